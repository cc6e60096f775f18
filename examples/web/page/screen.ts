// The handheld as it is seen: its screen, and the controls that the board has.

import type { Hardware } from "../generated/core.js";
import { buttons, byId } from "./dom.ts";
import { say, sayNamed } from "./words.ts";

export const canvas = byId("screen", HTMLCanvasElement);
const well = byId("well", HTMLElement);
const glass = byId("glass", HTMLElement);
const context = canvas.getContext("2d", { alpha: false });

/** Gives each of the panel's pixels a whole number of the device's, unless the panel is too large for that. */
function fit(): void {
  const rim = 2 * glass.clientLeft;
  const most = Math.min((well.clientWidth - rim) / canvas.width, (well.clientHeight - rim) / canvas.height);
  const whole = Math.floor(most * devicePixelRatio) / devicePixelRatio;
  canvas.style.width = `${canvas.width * (whole || most)}px`;
  canvas.style.height = `${canvas.height * (whole || most)}px`;
  canvas.style.imageRendering = whole ? "pixelated" : "auto";
}

function fitAtEachDensity(): void {
  fit();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", fitAtEachDensity, {
    once: true,
  });
}

new ResizeObserver(fit).observe(well);
fitAtEachDensity();

export function dress(hardware: Hardware): void {
  [canvas.width, canvas.height] = [hardware.width, hardware.height];
  const present = hardware.buttons.split("+");
  for (const button of buttons("[data-button]"))
    button.hidden = !present.includes(button.dataset.button ?? "");
  byId("pad", HTMLElement).hidden = !present.includes("left");
  byId("dial", HTMLElement).hidden = !hardware.hasDial;
  const { classList } = byId("handheld", HTMLElement);
  classList.toggle("round", hardware.isRound);
  classList.toggle("touch", hardware.hasTouch);
  classList.toggle("bare", !present.includes("b"));
  fit();
}

export function show(rgba: Uint8ClampedArray<ArrayBuffer>): void {
  context?.putImageData(new ImageData(rgba, canvas.width), 0, 0);
}

export function describe(game: string, state: "title" | "playing" | "paused" | "over"): void {
  Object.assign(canvas.dataset, { game, state });
  byId("spoken", HTMLElement).textContent = say(state, sayNamed(game));
}

/** The panel's pixel under a pointer. */
export function pixelAt({ clientX, clientY }: PointerEvent): [x: number, y: number] {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return [
    Math.floor(((clientX - left) / width) * canvas.width),
    Math.floor(((clientY - top) / height) * canvas.height),
  ];
}
