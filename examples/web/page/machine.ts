// The player's console, which is built again around its save whenever the board or the content changes.

import type { Hardware, Live } from "../generated/core.js";
import { core } from "./builds.ts";
import type { Settings } from "./link.ts";
import { tell, warn } from "./notices.ts";
import { giveTo, type Own, recallOwn } from "./own.ts";
import { downloadSave, type Saves } from "./saves.ts";
import { LANGUAGE, say } from "./words.ts";

export interface Recipe {
  board: Settings;
  own: Own;
  /** Where it opens, if not where the save left off. */
  opening?: Settings;
}

export interface Build extends Recipe {
  live: Live;
  hardware: Hardware;
  rustLines: string;
  bmp: Uint8Array | undefined;
  save: Uint8Array;
}

/** Throws the console's reason if the recipe is no good. */
export function build({ board, own, opening }: Recipe, save: Uint8Array): Build {
  const [seed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  const plan = new core.Plan(LANGUAGE, seed);
  for (const [name, value] of Object.entries({ ...board, ...opening })) plan.set(name, value);
  const bmp = giveTo(plan, own);
  const { hardware, rustLines } = plan;
  return { board, own, hardware, rustLines, bmp, save, live: new core.Live(plan, save) };
}

/** It sends `change` when it has a new build. */
export class Machine extends EventTarget {
  readonly saves: Saves;
  #build: Build;
  #isCatchingUp = false;
  /** Whether the build left something out of its save, which has not been set aside yet. */
  #owesACopy = false;

  /** `first` starts from what `saves` read. */
  constructor(saves: Saves, first: Build) {
    super();
    this.saves = saves;
    this.#build = first;
    saves.noteRestored(first.live.restored);
    this.#keepWhatIsLeftOut(first);
    this.store();
  }

  get current(): Build {
    return this.#build;
  }

  /** If this throws, nothing has changed. */
  rebuild(change: Partial<Recipe>): void {
    this.#switchTo(build({ ...this.#build, ...change }, this.snapshot()));
  }

  /** If this throws, nothing has changed. */
  load(save: Uint8Array): void {
    if (save.length === 0) throw new Error(say("emptySave"));
    const next = build(this.#build, save);
    if (next.live.refusal) throw new Error(next.live.refusal);
    this.saves.setAside(this.snapshot());
    this.#switchTo(next);
  }

  /** The save, for another use than storing. The console takes any save for stored, so it is told otherwise. */
  snapshot(): Uint8Array {
    const bytes = this.#build.live.save();
    this.#build.live.retrySave();
    return bytes;
  }

  store(): void {
    if (this.saves.isChangedElsewhere()) return void this.catchUp();
    const bytes = this.#build.live.save();
    if (this.#owesACopy && !this.saves.isStored(bytes)) this.#keepWhatIsLeftOut(this.#build);
    if (!this.saves.write(bytes, () => this.snapshot())) this.#build.live.retrySave();
  }

  /** Takes up what another tab has saved. */
  async catchUp(): Promise<void> {
    if (this.#isCatchingUp || !this.saves.isChangedElsewhere()) return;
    // At once, since this tab may be closing.
    const isAhead = !this.saves.isStored(this.snapshot());
    if (isAhead) this.saves.setAside(this.snapshot());
    this.#isCatchingUp = true;
    const own = (await recallOwn()) ?? this.#build.own;
    this.#isCatchingUp = false;
    const next = build({ board: this.#build.board, own }, this.saves.read());
    if (next.live.refusal) {
      this.#keepWhatIsLeftOut(next);
      next.live.free();
      return this.store();
    }
    // Nothing is written until someone plays here, since the other tab may have a game that this board drops.
    this.saves.noteRestored(next.live.restored);
    this.#replaceWith(next);
    this.#owesACopy = next.live.hasDroppedAGame;
    if (isAhead) warn("copy", say("bothTabs"));
    else tell("tab", say("otherTab"));
  }

  #replaceWith(next: Build): void {
    this.#build.live.free();
    this.#build = next;
    this.dispatchEvent(new Event("change"));
  }

  #switchTo(next: Build): void {
    if (this.#owesACopy) this.#keepWhatIsLeftOut(this.#build);
    this.#replaceWith(next);
    this.#keepWhatIsLeftOut(next);
    this.store();
  }

  #keepWhatIsLeftOut({ live, save }: Build): void {
    this.#owesACopy &&= live !== this.#build.live;
    if (!live.refusal && !live.hasDroppedAGame) return;
    this.saves.setAside(save);
    const text = live.refusal ? say("damaged", live.refusal) : say("dropped");
    warn("copy", text, [say("download"), () => downloadSave(save)]);
    // It is to be replaced, or each visit would tell of it.
    if (live.refusal) this.saves.noteRestored(save);
  }
}
