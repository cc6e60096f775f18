// Fingers and the mouse: on the handheld's buttons, on its screen and on its knob.

import { buttons, byId } from "../dom.ts";
import { canvas, pixelAt } from "../screen.ts";
import type { Hands } from "./hands.ts";

const DETENT_DEGREES = 24;
/** How far a touchpad scrolls for one detent. */
const DETENT_PIXELS = 40;
const CLICK_MILLIS = 60;

/** Follows each pointer that comes down on `node` until it goes up. */
function drag(
  node: HTMLElement,
  move: (event: PointerEvent, isNew: boolean) => void,
  end: (event: PointerEvent) => void,
): void {
  const down = new Set<number>();
  node.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    event.preventDefault();
    canvas.focus({ preventScroll: true });
    node.setPointerCapture(event.pointerId);
    down.add(event.pointerId);
    move(event, true);
  });
  node.addEventListener("pointermove", (event) => {
    if (down.has(event.pointerId)) move(event, false);
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    node.addEventListener(type, (event) => {
      if (down.delete(event.pointerId)) end(event);
    });
  }
  // A long press is a hold, not a call for the browser's menu.
  node.addEventListener("contextmenu", (event) => event.preventDefault());
}

function listenToButtons(hands: Hands): void {
  // A thumb rolls from one button to the next without lifting.
  const roll = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    const name = document.elementFromPoint(clientX, clientY)?.closest("button")?.dataset.button;
    if (name) hands.hold(`pointer ${pointerId}`, [name]);
  };
  for (const button of buttons("[data-button]")) {
    const name = button.dataset.button ?? "";
    const move = (event: PointerEvent, isNew: boolean): void =>
      isNew ? hands.hold(`pointer ${event.pointerId}`, [name]) : roll(event);
    drag(button, move, ({ pointerId }) => hands.hold(`pointer ${pointerId}`, []));
    // A screen reader or a voice clicks with no pointer.
    button.addEventListener("click", (event) => {
      if (event.detail > 0) return;
      hands.hold(name, [name]);
      setTimeout(() => hands.hold(name, []), CLICK_MILLIS);
    });
  }
}

/** The panel feels one finger: the first. */
function listenToScreen(hands: Hands): void {
  let finger: number | undefined;
  drag(
    canvas,
    (event, isNew) => {
      if (isNew) finger ??= event.pointerId;
      if (finger === event.pointerId) hands.reach()?.touch(...pixelAt(event));
    },
    (event) => {
      if (finger !== event.pointerId) return;
      finger = undefined;
      hands.reach()?.lift();
    },
  );
}

function listenToKnob(hands: Hands): void {
  const knob = byId("knob", HTMLElement);
  let [turned, grip] = [0, 0];
  const turn = (detents: number): void => {
    const whole = Math.round(turned + detents) - Math.round(turned);
    turned += detents;
    knob.style.rotate = `${Math.round(turned) * DETENT_DEGREES}deg`;
    if (whole !== 0) hands.reach()?.dial(whole);
  };
  const twist = ({ clientX, clientY }: PointerEvent, isNew: boolean): void => {
    const { x, y, width, height } = knob.getBoundingClientRect();
    const angle = (Math.atan2(clientY - y - height / 2, clientX - x - width / 2) * 180) / Math.PI;
    if (!isNew) turn((((angle - grip + 540) % 360) - 180) / DETENT_DEGREES);
    grip = angle;
  };
  drag(knob, twist, () => (turned = Math.round(turned)));
  for (const button of buttons("[data-detents]")) {
    button.addEventListener("click", () => turn(Number(button.dataset.detents)));
  }
  const scroll = (event: WheelEvent): void => {
    if (byId("dial", HTMLElement).hidden) return;
    event.preventDefault();
    turn(Math.max(-1, Math.min(1, event.deltaY / DETENT_PIXELS)));
  };
  byId("handheld", HTMLElement).addEventListener("wheel", scroll, { passive: false });
}

export function listenToPointers(hands: Hands): void {
  listenToButtons(hands);
  listenToScreen(hands);
  listenToKnob(hands);
}
