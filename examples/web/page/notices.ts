// What the player is told. A topic has one notice at a time.

import { type Action, byId, item } from "./dom.ts";
import { say } from "./words.ts";

type Topic = "page" | "link" | "own" | "file" | "storage" | "copy" | "tab" | "network";

const NEWS_MILLIS = 8000;
const shown = new Map<Topic, HTMLElement>();

export function withdraw(topic: Topic): void {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

function show(topic: Topic, role: "alert" | "status", text: string, actions: Action[]): HTMLElement {
  withdraw(topic);
  const notice = item("div", text, [...actions, [say("dismiss"), () => withdraw(topic)]]);
  notice.setAttribute("role", role);
  shown.set(topic, notice);
  return byId("notices", HTMLElement).appendChild(notice);
}

/** It stays until it is dismissed. */
export function warn(topic: Topic, text: string, ...actions: Action[]): void {
  show(topic, "alert", text, actions);
}

/** It goes by itself. */
export function tell(topic: Topic, text: string): void {
  const notice = show(topic, "status", text, []);
  setTimeout(() => notice.remove(), NEWS_MILLIS);
}

export function cause(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
