// The choice of board, with the Rust that builds it.

import { buttons, byId } from "../dom.ts";
import { boardIn, linkTo, type Settings } from "../link.ts";
import type { Machine } from "../machine.ts";
import { cause } from "../notices.ts";
import { say } from "../words.ts";

const width = byId("width", HTMLInputElement);
const height = byId("height", HTMLInputElement);
const panel = byId("panel", HTMLSelectElement);
const round = byId("round", HTMLInputElement);
const controls = byId("controls", HTMLSelectElement);
const problem = byId("picker-error", HTMLElement);
const presets = buttons("#presets button");

function follow({ current: { board, hardware, rustLines } }: Machine): void {
  [width.valueAsNumber, height.valueAsNumber] = [hardware.width, hardware.height];
  [panel.value, round.checked] = [hardware.panel, hardware.isRound];
  controls.value = board.controls?.toLowerCase() ?? "";
  for (const preset of presets) {
    preset.setAttribute("aria-pressed", String(linkTo(boardIn(preset.value)) === linkTo(board)));
  }
  byId("rust", HTMLElement).textContent = rustLines;
  problem.textContent = "";
  history.replaceState(null, "", linkTo(board));
}

function chosen({ current: { board, hardware } }: Machine): Settings {
  const size = `${width.value}x${height.value}`;
  // A named board has buttons of its own, which it keeps until its size changes.
  const isSameSize = size === `${hardware.width}x${hardware.height}`;
  return {
    board: (isSameSize && board.board) || size,
    panel: panel.value,
    ...(round.checked && { round: "" }),
    ...(controls.value && { controls: controls.value }),
  };
}

export function offerPicker(machine: Machine): void {
  const choose = (board: Settings): void => {
    try {
      machine.rebuild({ board });
    } catch (error) {
      problem.textContent = say("badBoard", cause(error));
    }
  };
  for (const preset of presets) preset.addEventListener("click", () => choose(boardIn(preset.value)));
  byId("picker", HTMLFormElement).addEventListener("change", () => choose(chosen(machine)));
  machine.addEventListener("change", () => follow(machine));
  follow(machine);
}
