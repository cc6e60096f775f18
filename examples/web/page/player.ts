// The frame loop, which plays the player's console or a recording in its place.

import type { Hardware, Host, Live, Replay } from "../generated/large.js";
import { allowLegendAgain, core, followLegend } from "./builds.ts";
import { byId } from "./dom.ts";
import type { Machine } from "./machine.ts";
import { canvas, describe, dress, show } from "./screen.ts";
import { hush, sound } from "./speaker.ts";
import { say } from "./words.ts";

/** Thought that needs longer goes on in the next frame, so the page never stalls. */
const TURN_MILLIS = 10;
/** After a longer stall, the game goes on from where it was. */
const MOST_CATCH_UP_MILLIS = 100;
const ALL_MILLIS = 2 ** 32 - 1;

const bar = byId("replay", HTMLElement);
const caption = byId("replay-state", HTMLElement);
const skip = byId("replay-skip", HTMLButtonElement);

export class Player {
  #machine: Machine;
  #playedTo = 0;
  #showing: { replay: Replay; name: string; isSkipping: boolean; hasEnded: boolean } | undefined;

  constructor(machine: Machine) {
    this.#machine = machine;
    machine.addEventListener("change", () => this.#begin(machine.current.hardware));
    skip.addEventListener("click", () => {
      if (this.#showing) this.#showing.isSkipping = true;
    });
    byId("replay-leave", HTMLElement).addEventListener("click", () => machine.rebuild({}));
    addEventListener("online", allowLegendAgain);
    this.#begin(machine.current.hardware);
  }

  /** The console that the player's hands reach: none during a recording. */
  get live(): Live | undefined {
    return this.#showing ? undefined : this.#machine.current.live;
  }

  replay(replay: Replay, hardware: Hardware, name: string): void {
    this.pause();
    this.#begin(hardware);
    this.#showing = { replay, name, isSkipping: false, hasEnded: false };
    caption.textContent = say("replaying", name);
    bar.hidden = skip.disabled = false;
  }

  pause(): void {
    hush();
    this.#machine.current.live.pause();
    this.#machine.store();
  }

  /** Plays up to `now`, the time of an animation frame. */
  frame(now: number): void {
    this.#playedTo = Math.max(this.#playedTo, now - MOST_CATCH_UP_MILLIS);
    const millis = Math.floor(now - this.#playedTo);
    this.#playedTo += millis;
    const deadline = performance.now() + TURN_MILLIS;
    const host: Host = { show, describe, sound, hasTime: () => performance.now() < deadline };
    const showing = this.#showing;
    if (!showing) {
      const [{ live }, stateBefore] = [this.#machine.current, canvas.dataset.state];
      live.turn(millis, host);
      if (canvas.dataset.state !== stateBefore) allowLegendAgain();
      followLegend(this.#takeUpLegend);
      if (live.isSaveDue) this.#machine.store();
    } else if (!showing.hasEnded) {
      if (showing.isSkipping) host.sound = hush;
      // On the desktop no time passes while the network comes.
      host.hasTime = () => !followLegend(this.#takeUpLegend) && performance.now() < deadline;
      if (showing.replay.turn(showing.isSkipping ? ALL_MILLIS : millis, host)) return;
      hush();
      showing.hasEnded = skip.disabled = true;
      caption.textContent = say("replayed", showing.name);
    }
  }

  /** Moves the game to the build that has Legend's engine. It comes up paused, and Enter goes on. */
  #takeUpLegend = (): void => {
    if (this.#showing || this.#machine.current.live.constructor === core.Live) return;
    // A hidden tab has no frames, which would have told of its pause.
    const wasPlaying = canvas.dataset.state === "playing" && !document.hidden;
    this.#machine.rebuild({});
    if (wasPlaying) for (const isDown of [true, false]) this.#machine.current.live.key("enter", isDown);
  };

  #begin(hardware: Hardware): void {
    hush();
    this.#showing?.replay.free();
    this.#showing = undefined;
    bar.hidden = true;
    dress(hardware);
  }
}
