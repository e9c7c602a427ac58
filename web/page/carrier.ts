// Carries the studio's calls to the workers, and does for them what touches the designer's real files.
import type { Carrier } from "../../studio/page/transport";
import type { Folder } from "./folder";
import type { Pool } from "./pool";

const answeredHere: Record<string, object> = {
  // A search is cancelled by its signal.
  cancel: {},
  // Unsaved work stays in the browser, which would otherwise ask for leave to write at the first stroke.
  drafts: { drafts: [] },
  keep_draft: { error: "drafts are kept in the browser alone" },
};

async function save(pool: Pool, folder: Folder, question: string): Promise<string> {
  const { file }: { file: string } = JSON.parse(question);
  const path = file
    .split("/")
    .filter((step) => step && step !== ".")
    .join("/");
  await folder.prepareToWrite(path);
  const { answer, written, seen } = await pool.ask({ name: "save", question, writes: path });
  if (!written) return answer;
  await folder.write(path, written, seen.get(path));
  const saved: { remarks: string[] } = JSON.parse(answer);
  if (!folder.isOnDisk(path))
    saved.remarks.push("It is among your downloads: put it with your other levels.");
  return JSON.stringify(saved);
}

export const carrierFor =
  (pool: Pool, folder: Folder): Carrier =>
  async (name, question, signal) => {
    if (name in answeredHere) return JSON.stringify(answeredHere[name]);
    if (name === "save") return save(pool, folder, question);
    if (name === "list" || name === "open") await folder.refresh();
    return (await pool.ask({ name, question }, signal)).answer;
  };
