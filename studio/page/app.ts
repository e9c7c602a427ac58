// Shows the screen that the address names.
import { byId, html } from "../../report/page/dom";
import { Drafts, keyOf } from "./drafts";
import { ask, causeOf } from "./engine";
import { Faces } from "./faces";
import { forgetFiles, showFolder } from "./folder/screen";
import { LevelScreen } from "./level_screen";
import { sentence } from "./notices";
import { addressOf, folderAddress, type Host, routeOf, type Studio } from "./studio";

let life = new AbortController();
let listening = new AbortController();
let level: LevelScreen | undefined;

export function showFailure(error: unknown) {
  const back = html("a", { href: folderAddress }, "Back to the folder");
  byId("screen").replaceChildren(
    html("div", { id: "failure", class: "empty" }, html("p", {}, sentence(causeOf(error))), back),
  );
}

function endScreen() {
  life.abort();
  life = new AbortController();
  level = undefined;
  for (const old of document.querySelectorAll("#banners > :not(#stopped), dialog")) old.remove();
}

async function follow(studio: Studio) {
  const route = routeOf(location.hash);
  if (route && level && keyOf(level.work.source) === keyOf(route.source)) {
    level.show(route.isPlayed);
    return;
  }
  endScreen();
  const { signal } = life;
  // A new level's shortfall is told as it opens.
  if (!route?.source.draft) byId("toast").hidden = true;
  try {
    if (!route) return await showFolder(studio, signal);
    const opened = await LevelScreen.open(studio, route.source, signal);
    if (signal.aborted) return;
    level = opened;
    level?.show(route.isPlayed);
  } catch (error) {
    if (!signal.aborted) showFailure(error);
  }
}

async function start(host: Host) {
  const { signal } = listening;
  const listing = await ask("list", {});
  const studio = {
    host,
    listing,
    drafts: new Drafts(listing.id, host.isAnonymous),
    faces: new Faces(listing.id, listing.pictures),
  };
  if (!location.hash && listing.first_file) {
    const { count } = await ask("summarise", { file: listing.first_file, from: 1 }).catch(() => ({
      count: 0,
    }));
    if (count <= 1) history.replaceState(null, "", addressOf({ file: listing.first_file }));
  }
  addEventListener("hashchange", () => follow(studio), { signal });
  addEventListener("beforeunload", (event) => studio.drafts.isAtRisk && event.preventDefault(), { signal });
  await follow(studio);
}

/** On the folder that the engine has. */
export const openStudio = (host: Host = {}) => start(host).catch(showFailure);

/** So that it can be opened on another. */
export function closeStudio() {
  endScreen();
  listening.abort();
  listening = new AbortController();
  forgetFiles();
}
