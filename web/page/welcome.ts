// The first screen, which asks for levels.
import { aside, html, present, say } from "../../report/page/dom";
import { button } from "../../studio/page/controls";
import { canSaveInPlace, pickCopyOfFolder, pickFiles, pickFolder, type Taker } from "./choosing";
import { Folder } from "./folder";
import type { LastFolder } from "./remembered";

/** A folder's handle leaves these out, and nothing tells the page that it has. */
export const hiddenNames =
  "This browser hides links, and files and folders whose names Windows would not allow, such as those with a colon or a space at the end.";

const offerCopy = (take: Taker) =>
  aside(
    `${hiddenNames} If you have any, `,
    button("open a copy of the folder…", () => take(pickCopyOfFolder()), { id: "open-copy" }),
  );

export function welcome(take: Taker, last?: LastFolder, current?: Folder): HTMLElement {
  document.title = "tileproof studio";
  const startEmpty = () => take(Promise.resolve(new Folder("New levels", {})));
  const choices = present([
    current && button(`Back to ${current.name}`, () => take(Promise.resolve(current)), { id: "back" }),
    last && !current && button(`Reopen ${last.name}`, () => take(last.open()), { id: "reopen" }),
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
    ...present([canSaveInPlace && offerCopy(take)]),
  );
}
