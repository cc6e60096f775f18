// A link to the board, the game and the challenge that are showing.

import { byId } from "../dom.ts";
import { linkTo } from "../link.ts";
import type { Machine } from "../machine.ts";
import { tell } from "../notices.ts";
import { say } from "../words.ts";

async function copyLink({ current: { board, live } }: Machine): Promise<void> {
  const { game, challenge } = live;
  const box = byId("link", HTMLInputElement);
  box.value = linkTo({ ...board, ...(game && { game }), ...(challenge && { challenge }) });
  box.hidden = false;
  try {
    await navigator.clipboard.writeText(box.value);
    tell("link", say("copied"));
  } catch {
    tell("link", say("copyByHand"));
  }
}

export function offerSharing(machine: Machine): void {
  byId("copy-link", HTMLElement).addEventListener("click", () => void copyLink(machine));
}
