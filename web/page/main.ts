// The studio as one file. Its engine runs in workers, on the files that the designer hands to the page.
import { byId, present } from "../../report/page/dom";
import { closeStudio, openStudio, showFailure } from "../../studio/page/app";
import { button } from "../../studio/page/controls";
import { connect } from "../../studio/page/engine";
import { banner, complain } from "../../studio/page/notices";
import { carrierFor } from "./carrier";
import { takeDrops } from "./choosing";
import type { Folder } from "./folder";
import { playFromReport } from "./player";
import { compileEngine, Pool } from "./pool";
import { lastFolder } from "./remembered";
import { hiddenNames, welcome } from "./welcome";

const alone =
  "Only these files are read. If they rely on a tileproof.yaml, a tileset or an adapter, open their folder instead.";
const unsettled =
  "This folder has no tileproof.yaml. If one above it gives these levels' rules, open that folder instead, or the verdicts may be wrong.";

let current: { folder: Folder; pool: Pool } | undefined;

function caveatsOf(folder: Folder): string[] {
  if (folder.isLooseFiles) return [alone];
  const hasNone =
    folder.files.size > 0 && !["tileproof.yaml", "manifest.json"].some((name) => folder.files.has(name));
  return present([hasNone && unsettled, folder.id !== undefined && hiddenNames]);
}

async function open(folder: Folder, engine: WebAssembly.Module) {
  await folder.refresh();
  closeStudio();
  // The address is of a level in the folder before.
  if (current) history.replaceState(null, "", "#");
  current?.pool.close();
  current = { folder, pool: new Pool(engine, folder) };
  // A tab keeps its name when it is reloaded.
  window.name = folder.id ?? "";
  connect(carrierFor(current.pool, folder));
  const another = () => button("Open…", () => showWelcome(engine), { id: "open-another" });
  await openStudio({ folderActions: () => [another()], caveats: caveatsOf(folder), isAnonymous: !folder.id });
  // One file is opened at once, with no folder's screen to say this.
  if (folder.isLooseFiles && folder.files.size === 1)
    banner(
      "alone",
      alone,
      button("OK", () => banner("alone")),
    );
}

async function showWelcome(engine: WebAssembly.Module) {
  closeStudio();
  const take = (choice: Promise<Folder | undefined>) =>
    choice.then((folder) => folder && open(folder, engine)).catch(complain);
  takeDrops(take, () => document.querySelector("#welcome, #open-another") !== null);
  const last = await lastFolder(window.name);
  // A page that is reloaded in the middle of work goes on with it, if the browser still allows.
  if (!current && location.hash && last?.id === window.name && (await last.isAllowed()))
    return take(last.open());
  byId("screen").replaceChildren(welcome(take, last, current?.folder));
}

async function start() {
  const engine = await compileEngine();
  const level = window.frameElement?.getAttribute("data-level");
  await (level ? playFromReport(level, engine) : showWelcome(engine));
}

start().catch(showFailure);
