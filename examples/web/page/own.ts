// The player's own picture, sudokus and song. The browser keeps them, because a game in progress may need them.

import { createStore, get, update } from "idb-keyval";
import type { Plan } from "../generated/core.js";
import { cause, warn } from "./notices.ts";
import { shrunk } from "./picture.ts";
import { say } from "./words.ts";

export interface Own {
  picture?: { name: string; square: ImageData };
  puzzle?: { name: string; text: string };
  song?: { name: string; text: string };
}

export const OWN_KINDS = ["picture", "puzzle", "song"] as const;
export const database = createStore("beepcade", "files");

/** Throws the reader's message. Gives the picture as a BMP. */
export function giveTo(plan: Plan, { picture, puzzle, song }: Own): Uint8Array | undefined {
  if (puzzle) plan.usePuzzles(puzzle.text);
  if (song) plan.useSong(song.text);
  return picture && plan.usePicture(shrunk(picture.square, plan.pictureSide));
}

export async function recallOwn(): Promise<Own | undefined> {
  try {
    return await get<Own>("own", database);
  } catch (error) {
    warn("own", say("ownUnread", cause(error)));
    return undefined;
  }
}

/** What `change` does not name stays, though another tab may have put it there. */
export async function keepOwn(change: Own, name: string): Promise<void> {
  try {
    await update<Own>("own", (kept) => ({ ...kept, ...change }), database);
  } catch (error) {
    warn("own", say("ownNotKept", name, cause(error)));
  }
}
