// Gamepads, by the places that the standard mapping gives their buttons.

import type { Hands } from "./hands.ts";

const BUTTONS: Record<number, string> = {
  0: "b",
  1: "a",
  2: "a",
  3: "b",
  8: "select",
  9: "start",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
};
const DEAD_ZONE = 0.5;

function held({ buttons, axes: [x = 0, y = 0] }: Gamepad): string[] {
  const pressed = buttons.flatMap((button, index) => (button.pressed && BUTTONS[index]) || []);
  // One direction at a time, so that a slanted push to the side never drops a piece.
  const direction = Math.abs(x) > Math.abs(y) ? (x < 0 ? "left" : "right") : y < 0 ? "up" : "down";
  return Math.hypot(x, y) > DEAD_ZONE ? [...pressed, direction] : pressed;
}

/** A gamepad sends no events, so each frame asks. A page that is not secure may have none to ask. */
export function readGamepads(hands: Hands): void {
  const pads = document.hasFocus() ? (navigator.getGamepads?.() ?? []) : [];
  hands.hold(
    "gamepads",
    pads.flatMap((pad) => (pad ? held(pad) : [])),
  );
}
