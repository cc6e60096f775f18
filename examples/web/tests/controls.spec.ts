// Keys, gamepads, fingers and sound.

import { type CDPSession, expect, type Locator } from "@playwright/test";
import { playOnDesktop } from "./support/desktop.ts";
import { type Handheld, PHONE, test } from "./support/handheld.ts";

type Finger = { id: number; x: number; y: number };

async function fingerOn(target: Locator, id = 0): Promise<Finger> {
  const box = await target.boundingBox();
  if (!box) throw new Error("it is not shown");
  return { id, x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

function button({ page }: Handheld, name: string): Locator {
  return page.locator("#handheld").getByRole("button", { name, exact: true });
}

async function touch(
  glass: CDPSession,
  type: "touchStart" | "touchMove" | "touchEnd",
  ...touchPoints: Finger[]
): Promise<void> {
  await glass.send("Input.dispatchTouchEvent", { type, touchPoints });
}

test("a gamepad's stick and buttons play", async ({ handheld, page }) => {
  const hold = async (pressed: number[], axes = [0, 0]): Promise<void> => {
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: pressed.includes(index) }));
    await page.evaluate((pad) => Object.assign(navigator, { getGamepads: () => [null, pad] }), {
      buttons,
      axes,
    });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await page.evaluate(() => Object.assign(navigator, { getGamepads: () => [] }));
    await handheld.wait(150);
  };
  await handheld.open();
  await hold([], [0.3, 0.9]);
  await hold([13]);
  await hold([0]);
  await handheld.reaches("gomoku title");
  await hold([0]);
  await hold([9]);
  await handheld.reaches("gomoku paused");
});

test("the knob turns by its buttons and by the wheel", async ({ handheld, page }) => {
  await handheld.open("?controls=encoder");
  await button(handheld, "Turn clockwise").click();
  await page.mouse.wheel(0, 100);
  await handheld.wait(200);
  await button(handheld, "B: OK").click();
  await handheld.reaches("gomoku title");
});

test("every control has a name and a visible focus, and typing in a field does not play", async ({
  handheld,
  page,
}) => {
  await handheld.open();
  await handheld.tool("Copy link");
  const controls = page.locator(":is(button, input, select, textarea, summary, a, canvas):visible");
  for (const control of await controls.all()) {
    await page.keyboard.press("Tab");
    await expect(control).toBeFocused();
    await expect(control).toHaveAccessibleName(/\w/);
    const outline = await control.evaluate(
      (node) => getComputedStyle(node.closest("#glass") ?? node).outlineStyle,
    );
    expect(outline).toBe("solid");
  }
  await page.locator("textarea").pressSequentially("x x");
  await handheld.wait(200);
  expect(await handheld.where()).toBe("menu title");
  await button(handheld, "Down").press("Enter");
  await button(handheld, "B: OK").press(" ");
  await handheld.reaches("sudoku title");
});

test("sound begins at the first gesture, with the song's pitches, and stops when the tab is hidden", async ({
  handheld,
  page,
}) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      readonly ear = new AnalyserNode(this, { fftSize: 8192, smoothingTimeConstant: 0 });
      constructor() {
        super();
        this.ear.connect(super.destination);
        Object.defineProperty(this, "destination", { value: this.ear });
        Object.assign(window, { ear: this.ear });
      }
    };
  });
  const loudestHertz = (): Promise<number | undefined> =>
    page.evaluate(() => {
      const { ear } = window as { ear?: AnalyserNode };
      if (!ear) return undefined;
      const levels = new Float32Array(ear.frequencyBinCount);
      ear.getFloatFrequencyData(levels);
      const most = Math.max(...levels);
      return most < -80
        ? 0
        : Math.round((levels.indexOf(most) * ear.context.sampleRate) / ear.fftSize / 20) * 20;
    });
  await handheld.open();
  await handheld.drop("a.txt", "a:d=1,o=5,b=20:a");
  await page.getByText("Every game now plays a.txt").waitFor();
  expect(await loudestHertz()).toBeUndefined();
  // In gomoku, A turns the music on.
  await handheld.press("ArrowDown", "ArrowDown", "x", "x");
  await handheld.wait(300);
  await handheld.press("z");
  await expect.poll(loudestHertz).toBe(880);
  await handheld.hide();
  await expect.poll(loudestHertz).toBe(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const viewport of [PHONE.viewport, { width: 320, height: 568 }, { width: 844, height: 360 }]) {
    test(`${viewport.width}x${viewport.height} holds the whole handheld, in whole pixels`, async ({
      handheld,
      page,
    }) => {
      await page.setViewportSize(viewport);
      await handheld.open();
      await handheld.tool("Copy link");
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
      await expect(handheld.screen).toBeInViewport({ ratio: 1 });
      await expect(handheld.screen).toHaveCSS("image-rendering", "pixelated");
      const scale = (((await handheld.screen.boundingBox())?.width ?? 0) * PHONE.deviceScaleFactor) / 240;
      expect([3, 4]).toContain(scale);
      for (const name of ["Up", "Down", "Left", "Right", "A: back", "B: OK", "Select", "Start: pause"]) {
        await expect(button(handheld, name)).toBeInViewport({ ratio: 1 });
        expect((await button(handheld, name).boundingBox())?.height).toBeGreaterThanOrEqual(30);
      }
    });
  }

  test("two fingers hold A and B together, and a thumb rolls across the pad", async ({ handheld, page }) => {
    const glass = await page.context().newCDPSession(page);
    await handheld.start("slide", "&board=oled");
    await touch(
      glass,
      "touchStart",
      await fingerOn(button(handheld, "A: back")),
      await fingerOn(button(handheld, "B: OK"), 1),
    );
    await handheld.reaches("slide paused");
    await touch(glass, "touchEnd");
    await touch(glass, "touchStart", await fingerOn(button(handheld, "Left")));
    await touch(glass, "touchMove", await fingerOn(button(handheld, "Up")));
    await expect(page.locator(".down")).toHaveAccessibleName("Up");
    await touch(glass, "touchEnd");
    await expect(page.locator(".down")).toHaveCount(0);
  });

  test("a tap on the screen lands on its pixel", async ({ handheld }) => {
    await handheld.open("?board=320x240&controls=touch");
    const scale = ((await handheld.screen.boundingBox())?.width ?? 0) / 320;
    await handheld.screen.tap({ position: { x: 100.5 * scale, y: 120.5 * scale } });
    const { game, state, frame } = playOnDesktop(
      "edition 2\nboard 320x240\ncontrols touch\ntouch 100,120 50\nnone 900",
    );
    expect(game).toBe("gomoku");
    await handheld.reaches(`${game} ${state}`);
    await expect.poll(() => handheld.frame()).toBe(frame);
  });
});
