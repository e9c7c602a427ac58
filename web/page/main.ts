// The studio as one file. Its engine runs in workers, on the files that the designer hands to the page.
import { byId } from "../../report/page/dom";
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
import { welcome } from "./welcome";

const alone =
  "Only these files are read. If they rely on a tileproof.yaml, a tileset or an adapter, open their folder instead.";

let pool: Pool | undefined;

async function open(folder: Folder, engine: WebAssembly.Module) {
  await folder.refresh();
  closeStudio();
  // The address is of a level in the folder before.
  if (pool) history.replaceState(null, "", "#");
  pool?.close();
  pool = new Pool(engine, folder);
  connect(carrierFor(pool, folder));
  const another = () => button("Open…", () => showWelcome(engine), { id: "open-another" });
  await openStudio({ folderActions: () => [another()] });
  if (folder.isLooseFiles)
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
  takeDrops(take);
  const last = await lastFolder();
  // A page that is reloaded in the middle of work goes on with it, if the browser still allows.
  if (!pool && location.hash && (await last?.isAllowed()))
    return take(last?.open() ?? Promise.resolve(undefined));
  byId("screen").replaceChildren(welcome(take, last));
}

async function start() {
  const engine = await compileEngine();
  const level = window.frameElement?.getAttribute("data-level");
  await (level ? playFromReport(level, engine) : showWelcome(engine));
}

start().catch(showFailure);
