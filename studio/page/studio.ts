// What all the screens share, and the address of each.
import type { Listing } from "./calls";
import type { Drafts, Source } from "./drafts";
import type { Faces } from "./faces";

/** What the page round the studio adds to it. */
export interface Host {
  folderActions?(): HTMLElement[];
  /** What the folder's screen should warn of. */
  caveats?: string[];
  /** The listing's id may also be another folder's. */
  isAnonymous?: boolean;
}

export interface Studio {
  host: Host;
  listing: Listing;
  drafts: Drafts;
  faces: Faces;
}

export const folderAddress = "#folder";

export function addressOf(source: Partial<Source>, isPlayed = false): string {
  const parts = Object.entries({ ...source, play: isPlayed ? "1" : "" }).filter(([, value]) => value);
  return `#${new URLSearchParams(parts)}`;
}

/** Nothing for the folder. */
export function routeOf(address: string): { source: Source; isPlayed: boolean } | undefined {
  const parts = new URLSearchParams(address.slice(1));
  const [file, part, draft] = ["file", "part", "draft"].map((key) => parts.get(key) ?? "");
  return file || draft ? { source: { file, part, draft }, isPlayed: parts.has("play") } : undefined;
}
