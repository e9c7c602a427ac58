// Buttons and fields.
import { type Attributes, type Child, html } from "../../report/page/dom";

export function button(content: Child | Child[], action: () => unknown, attributes: Attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, ...[content].flat());
  element.addEventListener("click", () => action());
  return element;
}

/** A button that stays down. */
export const toggle = (
  content: Child | Child[],
  isOn: boolean,
  action: () => unknown,
  more: Attributes = {},
) => button(content, action, { "aria-pressed": String(isOn), ...more });

export const field = (name: string, control: HTMLElement) =>
  html("label", { class: "field" }, html("span", {}, name), control);

/** A number outside the range is brought into it. */
export function numberInput(
  id: string,
  value: number,
  [min, max]: number[],
  set: (value: number) => unknown,
) {
  const input = html("input", { id, type: "number", inputmode: "numeric", value, min, max });
  input.addEventListener("change", () => {
    const typed = Math.round(input.valueAsNumber);
    input.valueAsNumber = Number.isNaN(typed) ? value : Math.max(min, Math.min(max, typed));
    set(input.valueAsNumber);
  });
  return input;
}

export function textInput(id: string, value: string, set: (value: string) => unknown) {
  const input = html("input", { id, type: "text", value, spellcheck: "false", autocomplete: "off" });
  input.addEventListener("change", () => set(input.value));
  return input;
}

export function checkbox(id: string, isOn: boolean, set: (isOn: boolean) => unknown) {
  const input = html("input", { id, type: "checkbox", checked: isOn ? "" : undefined });
  input.addEventListener("change", () => set(input.checked));
  return input;
}

export function select<Value extends string>(
  id: string,
  values: readonly Value[],
  chosen: Value,
  set: (value: Value) => unknown,
) {
  const options = values.map((value) => html("option", { value }, value.replaceAll("_", " ")));
  const element = html("select", { id }, ...options);
  element.value = chosen;
  element.addEventListener("change", () => set(element.value as Value));
  return element;
}

/** Gives an element new children, and leaves the keyboard on the control of the same id. */
export function refill(element: HTMLElement, ...children: Child[]) {
  const focused = element.contains(document.activeElement) ? document.activeElement?.id : "";
  // A field that is removed while it has the keyboard reports its change in the middle of the removal.
  if (focused) (document.activeElement as HTMLElement).blur();
  element.replaceChildren(...children);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/**
 * Refills it only when `state` is no longer the same. A button that is replaced between a press and its release
 * loses the click.
 */
export function refiller(element: HTMLElement): (state: unknown, children: () => Child[]) => void {
  let shown = "";
  return (state, children) => {
    const now = JSON.stringify(state);
    if (now === shown) return;
    shown = now;
    refill(element, ...children());
  };
}

export function download(name: string, content: BlobPart) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
}

export const list = (items: Child[], attributes: Attributes = {}) =>
  html("ul", attributes, ...items.map((item) => html("li", {}, item)));

/** Whether a key is meant for a field or a dialog, and so is no shortcut. */
export const isTyping = ({ target }: KeyboardEvent) =>
  target instanceof Element && target.closest("input:not([type=checkbox]), select, dialog") !== null;
