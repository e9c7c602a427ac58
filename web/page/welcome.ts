// The first screen, which asks for levels.
import { aside, html, present, say } from "../../report/page/dom";
import { button } from "../../studio/page/controls";
import { canSaveInPlace, pickCopyOfFolder, pickFiles, pickFolder, type Taker } from "./choosing";
import { Folder } from "./folder";
import type { LastFolder } from "./remembered";

/** A folder's handle leaves these out, and nothing tells the page that it has. */
const hiddenNames = (take: Taker) =>
  aside(
    'This browser hides files whose names hold any of : ? * " < > |. If yours do, ',
    button("open a copy of the folder…", () => take(pickCopyOfFolder()), { id: "open-copy" }),
  );

export function welcome(take: Taker, last?: LastFolder): HTMLElement {
  document.title = "tileproof studio";
  const startEmpty = () => take(Promise.resolve(new Folder("New levels", {})));
  const choices = present([
    last && button(`Reopen ${last.name}`, () => take(last.open()), { id: "reopen" }),
    button("Open a folder…", () => take(pickFolder()), { id: "open-folder", class: "primary" }),
    button("Open files…", () => take(pickFiles()), { id: "open-files" }),
    button("Start with none", startEmpty, { id: "start-empty" }),
  ]);
  return html(
    "main",
    { id: "welcome" },
    html("h1", {}, "tileproof studio"),
    say("Drop a folder of levels here, or some level files, to draw, prove, grade and play them."),
    html("p", { class: "row" }, ...choices),
    aside(
      "Nothing leaves this computer. ",
      canSaveInPlace
        ? "Saving changes your files, once the browser has asked you."
        : "This browser lets no page change your files, so each level that you save is downloaded.",
    ),
    ...present([canSaveInPlace && hiddenNames(take)]),
  );
}
