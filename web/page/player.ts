// In a playable report this page lies in a frame, and plays one level.
import { byId } from "../../report/page/dom";
import { Work } from "../../studio/page/edit/work";
import { ask, connect } from "../../studio/page/engine";
import { Faces } from "../../studio/page/faces";
import { showGame } from "../../studio/page/play/screen";
import { carrierFor } from "./carrier";
import { Folder } from "./folder";
import { Pool } from "./pool";

export async function playFromReport(level: string, engine: WebAssembly.Module) {
  const source = { file: "level.json", part: "", draft: "" };
  const folder = new Folder("report", { copies: new Map([[source.file, new File([level], source.file)]]) });
  await folder.refresh();
  connect(carrierFor(new Pool(engine, folder), folder));
  const { document } = await ask("open", source);
  if (!document) throw new Error("the report does not hold this level");
  // The report's dialog does not hear the keys that are pressed in its frame.
  addEventListener(
    "keydown",
    ({ key }) => key === "Escape" && window.frameElement?.closest("dialog")?.close(),
  );
  const forGood = new AbortController().signal;
  byId("screen").replaceChildren(showGame(new Work(source, document), new Faces("report", []), forGood));
}
