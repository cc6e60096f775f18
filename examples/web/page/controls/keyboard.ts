// The desktop program's keys, but for Select: on a page, Tab moves the focus.

import type { Hands } from "./hands.ts";

const BY_LABEL: Record<string, string> = {
  arrowup: "up",
  arrowdown: "down",
  arrowleft: "left",
  arrowright: "right",
  z: "a",
  a: "a",
  backspace: "a",
  x: "b",
  b: "b",
  " ": "b",
  p: "start",
  s: "select",
  enter: "enter",
  delete: "0",
};
/** For layouts without Latin letters, or with Z and X elsewhere. */
const BY_POSITION: Record<string, string> = { KeyZ: "a", KeyX: "b", KeyP: "start", KeyS: "select" };

function meaning({ key, code, target }: KeyboardEvent): string | undefined {
  const focus = target instanceof HTMLElement ? target : document.body;
  if (focus.matches("input, select, textarea")) return undefined;
  // These two work whatever has the focus, which may be one of the handheld's own buttons.
  if ((key === "Enter" || key === " ") && focus.matches("button, summary, a")) return focus.dataset.button;
  return /^\d$/.test(key) ? key : (BY_LABEL[key.toLowerCase()] ?? BY_POSITION[code]);
}

export function listenToKeyboard(hands: Hands): void {
  addEventListener("keydown", (event) => {
    const key = event.ctrlKey || event.metaKey || event.altKey ? undefined : meaning(event);
    if (key === undefined) return;
    event.preventDefault();
    if (!event.repeat) hands.hold(event.code, [key]);
  });
  addEventListener("keyup", (event) => hands.hold(event.code, []));
}
