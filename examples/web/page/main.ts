// Starts the console and joins the page's parts to it.

import { loadFirst } from "./builds.ts";
import { readGamepads } from "./controls/gamepads.ts";
import { Hands } from "./controls/hands.ts";
import { listenToKeyboard } from "./controls/keyboard.ts";
import { listenToPointers } from "./controls/pointers.ts";
import { boardIn, openingIn } from "./link.ts";
import { type Build, build, Machine } from "./machine.ts";
import { cause, warn } from "./notices.ts";
import { type Own, recallOwn } from "./own.ts";
import { Player } from "./player.ts";
import { SAVE_KEY, Saves } from "./saves.ts";
import { canvas } from "./screen.ts";
import { wake } from "./speaker.ts";
import { Intake, offerIntake } from "./tools/intake.ts";
import { offerPicker } from "./tools/picker.ts";
import { offerSharing } from "./tools/share.ts";
import { offerShelves } from "./tools/shelves.ts";
import { say, translatePage } from "./words.ts";

/** With as much of the link as works. */
function firstBuild(own: Own, save: Uint8Array): Build {
  const from = (query: string[][]): Build => {
    const search = new URLSearchParams(query).toString();
    return build({ board: boardIn(search), own, opening: openingIn(search) }, save);
  };
  const settings = Object.entries({ ...boardIn(location.search), ...openingIn(location.search) });
  try {
    return from(settings);
  } catch (error) {
    warn("link", say("badLink", cause(error)));
  }
  const good: string[][] = [];
  for (const setting of settings) {
    try {
      from([...good, setting]).live.free();
      good.push(setting);
    } catch {
      // The first cause has been told.
    }
  }
  return from(good);
}

/** Only a secure page has service workers. */
async function keepOffline(): Promise<void> {
  const registration = await navigator.serviceWorker?.register("offline.js");
  const worker = registration?.installing;
  await new Promise((_, reject) =>
    worker?.addEventListener("statechange", () => {
      if (worker.state === "redundant" && !registration.active) reject(new Error(say("notKept")));
    }),
  );
}

function followTheTab(machine: Machine, player: Player, hands: Hands): void {
  const leave = (): void => {
    hands.letGo();
    player.pause();
  };
  addEventListener("blur", leave);
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : void machine.catchUp()));
  addEventListener("storage", ({ key }) => {
    if (key === SAVE_KEY && !document.hidden) void machine.catchUp();
  });
}

/** After a click on a button or a list, the keys are for the game again. Whoever uses Tab keeps their place. */
function returnFocusToScreen(): void {
  let isPointing = false;
  addEventListener("pointerdown", () => (isPointing = true));
  addEventListener("keydown", () => (isPointing = false));
  for (const [type, done] of [
    ["click", "button, summary"],
    ["change", "select, [type=checkbox]"],
  ] as const) {
    addEventListener(type, ({ target }) => {
      if (isPointing && target instanceof Element && target.matches(done))
        canvas.focus({ preventScroll: true });
    });
  }
}

async function start(): Promise<void> {
  const [own] = await Promise.all([recallOwn(), loadFirst()]);
  const saves = new Saves();
  const machine = new Machine(saves, firstBuild(own ?? {}, saves.read()));
  const player = new Player(machine);
  const hands = new Hands(() => player.live);
  const intake = new Intake(machine, player);

  listenToKeyboard(hands);
  listenToPointers(hands);
  for (const gesture of ["keydown", "pointerdown", "pointerup", "gamepadconnected"])
    addEventListener(gesture, wake);
  followTheTab(machine, player, hands);
  returnFocusToScreen();
  offerPicker(machine);
  offerIntake(intake);
  offerShelves(machine, intake);
  offerSharing(machine);

  requestAnimationFrame(function frame(now: number): void {
    requestAnimationFrame(frame);
    readGamepads(hands);
    player.frame(now);
  });
  keepOffline().catch((error: unknown) => {
    if (navigator.onLine) warn("page", say("notOffline", cause(error)));
  });
}

translatePage();
addEventListener("error", ({ message }) => warn("page", say("failed", message)));
addEventListener("unhandledrejection", ({ reason }) => warn("page", say("failed", cause(reason))));
start().catch((error: unknown) => warn("page", say("cannotStart", cause(error))));
