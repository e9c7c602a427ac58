// A report that was made with --playable holds the studio as one file, which plays its levels in a frame.
import { dataOf } from "./data";
import { byId, html } from "./dom";
import type { Level } from "./level";

function play(name: string, level: string) {
  const frame = html("iframe", { title: name, "data-level": level, srcdoc: dataOf<string>("player") });
  const leave = html("button", { id: "stop-playing", type: "button" }, "Back to the report");
  const dialog = html(
    "dialog",
    { id: "playing", "aria-label": name },
    html("p", {}, html("b", {}, name), leave),
    frame,
  );
  leave.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  frame.addEventListener("load", () => frame.focus());
  document.body.append(dialog);
  dialog.showModal();
}

export function offerPlay({ name, index }: Level): void {
  const level = dataOf<string>(`playable-${index}`);
  const button = byId("play");
  button.hidden = level === undefined;
  button.onclick = () => level && play(name, level);
}
