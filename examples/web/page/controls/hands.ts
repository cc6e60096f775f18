// All that is held down. A button is down while any key, finger or gamepad holds it.

import type { Live } from "../../generated/core.js";
import { buttons } from "../dom.ts";

export class Hands {
  readonly reach: () => Live | undefined;
  #byHolder = new Map<string, string[]>();
  #down = new Set<string>();

  constructor(reach: () => Live | undefined) {
    this.reach = reach;
  }

  /** Says all that `holder` holds now, by the names that the console knows. */
  hold(holder: string, keys: string[]): void {
    if (keys.length > 0) this.#byHolder.set(holder, keys);
    else if (!this.#byHolder.delete(holder)) return;
    this.#follow();
  }

  letGo(): void {
    this.#byHolder.clear();
    this.#follow();
  }

  #follow(): void {
    const [before, now] = [this.#down, new Set([...this.#byHolder.values()].flat())];
    this.#down = now;
    for (const key of before) if (!now.has(key)) this.reach()?.key(key, false);
    for (const key of now) if (!before.has(key)) this.reach()?.key(key, true);
    for (const button of buttons("[data-button]"))
      button.classList.toggle("down", now.has(button.dataset.button ?? ""));
  }
}
