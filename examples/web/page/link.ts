// The page's address, whose settings have the names and values of a script's first lines.

export type Settings = Record<string, string>;

/** These stay in the address bar. */
const BOARD = ["board", "panel", "round", "controls"];
/** These act once, so that a reload goes on with the game. */
const OPENING = ["game", "challenge", "seed", "language"];

/** In the order of `names`, in which a setting follows those that it needs. */
function pick(query: string, names: string[]): Settings {
  const given = new URLSearchParams(query);
  return Object.fromEntries(names.flatMap((name) => given.getAll(name).map((value) => [name, value])));
}

export function boardIn(query: string): Settings {
  return pick(query, BOARD);
}

export function openingIn(query: string): Settings {
  return pick(query, OPENING);
}

export function linkTo(settings: Settings): string {
  const url = new URL(location.pathname, location.origin);
  url.search = new URLSearchParams(settings).toString();
  return url.href;
}
