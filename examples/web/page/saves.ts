// The save in the browser's storage, and the copies that are set aside so that none is ever overwritten unread.
// It is localStorage because only that can be written while a tab closes.

import { download } from "./dom.ts";
import { cause, warn, withdraw } from "./notices.ts";
import { say } from "./words.ts";

export const SAVE_KEY = "beepcade.save";
const COPY_PREFIX = "beepcade.copy.";

/** One character a byte, so that any text reads back and the console alone judges it. */
function asText(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

function asBytes(text: string): Uint8Array {
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

export function downloadSave(bytes: Uint8Array): void {
  download("progress.sav", bytes);
}

export class Saves extends EventTarget {
  /** What the storage held when this tab last read or wrote it. */
  #seen: string | undefined;
  /** A save equal to this need not be written. */
  #stored = "";
  /** Copies for which the storage has had no room. */
  #waiting = new Map<string, string>();
  #isFailing = false;

  /** Storage that the browser forbids reads as empty, and the first write tells of it. */
  #entries(prefix: string): Map<string, string> {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
      return new Map(keys.map((key) => [key, localStorage.getItem(key) ?? ""]));
    } catch {
      return new Map();
    }
  }

  read(): Uint8Array {
    this.#seen = this.#entries(SAVE_KEY).get(SAVE_KEY);
    return asBytes(this.#seen ?? "");
  }

  /** Says what the console made of the save that was read. */
  noteRestored(bytes: Uint8Array): void {
    this.#stored = asText(bytes);
  }

  isStored(bytes: Uint8Array): boolean {
    return asText(bytes) === this.#stored;
  }

  isChangedElsewhere(): boolean {
    return (this.#entries(SAVE_KEY).get(SAVE_KEY) ?? this.#seen) !== this.#seen;
  }

  /** Returns whether it is stored. Of a row of failures only the first is told, with `latest` to download. */
  write(bytes: Uint8Array, latest: () => Uint8Array): boolean {
    const text = asText(bytes);
    const wasCleared = this.#seen !== undefined && !this.#entries(SAVE_KEY).has(SAVE_KEY);
    try {
      // The save that is about to be replaced may be the only other place that holds one of these.
      this.#storeCopies();
      if (text !== this.#stored || wasCleared) {
        localStorage.setItem(SAVE_KEY, text);
        this.#seen = this.#stored = text;
      }
      withdraw("storage");
      this.#isFailing = false;
    } catch (error) {
      if (!this.#isFailing) {
        warn("storage", say("notSaved", cause(error)), [say("downloadSave"), () => downloadSave(latest())]);
      }
      this.#isFailing = true;
    }
    return !this.#isFailing;
  }

  #storeCopies(): void {
    for (const [key, copy] of this.#waiting) {
      localStorage.setItem(key, copy);
      this.#waiting.delete(key);
    }
  }

  setAside(bytes: Uint8Array): void {
    const copies = this.copies();
    if (copies.some((copy) => asText(copy.bytes) === asText(bytes))) return;
    const time = Math.max(Date.now(), (copies[0]?.time ?? 0) + 1);
    this.#waiting.set(COPY_PREFIX + time, asText(bytes));
    try {
      this.#storeCopies();
    } catch {
      // The next write tries again, and tells the player.
    }
    this.dispatchEvent(new Event("change"));
  }

  /** The newest first. */
  copies(): { time: number; bytes: Uint8Array }[] {
    return [...this.#entries(COPY_PREFIX), ...this.#waiting]

      .map(([key, text]) => ({ time: Number(key.slice(COPY_PREFIX.length)), bytes: asBytes(text) }))
      .toSorted((one, other) => other.time - one.time);
  }

  removeCopy(time: number): void {
    if (!this.#waiting.delete(COPY_PREFIX + time)) localStorage.removeItem(COPY_PREFIX + time);
    this.dispatchEvent(new Event("change"));
  }
}
