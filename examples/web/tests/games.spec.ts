// Each game played to its end in real time, and scripts that must end as they do on the desktop.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import { playOnDesktop } from "./support/desktop.ts";
import { type Handheld, test } from "./support/handheld.ts";
import { ROOT } from "./support/host.ts";
import { NEARLY_SOLVED, SLIDE_SOLUTION } from "./support/samples.ts";

async function repeatUntilOver(handheld: Handheld, game: string, ...keys: string[]): Promise<void> {
  while ((await handheld.where()) === `${game} playing`) await handheld.press(...keys);
  await handheld.reaches(`${game} over`);
}

test("slide is chosen from the menu and solved with the arrows", async ({ handheld }) => {
  await handheld.open("?seed=150");
  await handheld.press("Enter", "ArrowLeft", "ArrowDown", "ArrowLeft", "x");
  await handheld.wait(300);
  await handheld.press(...SLIDE_SOLUTION.slice(0, -1));
  expect(await handheld.where()).toBe("slide playing");
  await handheld.press(...SLIDE_SOLUTION.slice(-1));
  await handheld.reaches("slide over");
});

test("a dropped sudoku is won with a digit", async ({ handheld }) => {
  await handheld.open();
  await handheld.drop("mine.txt", NEARLY_SOLVED);
  await handheld.reaches("sudoku title");
  await handheld.press("x");
  await handheld.wait(400);
  await handheld.press("2");
  expect(await handheld.where()).toBe("sudoku playing");
  await handheld.press("1");
  await handheld.reaches("sudoku over");
});

test("gomoku's computer answers until the game is decided", async ({ handheld }) => {
  await handheld.start("gomoku", "&seed=1");
  await repeatUntilOver(handheld, "gomoku", "x", "ArrowUp", "ArrowLeft", "x", "ArrowDown", "ArrowDown");
});

test("blocks are dropped until the well is full", async ({ handheld }) => {
  await handheld.start("blocks", "&seed=1");
  await repeatUntilOver(handheld, "blocks", "ArrowUp");
});

test("the runner jumps, and runs until it hits something", async ({ handheld }) => {
  await handheld.start("runner", "&seed=1");
  // The air above the dinosaur.
  const air = async (): Promise<Buffer> => {
    const patch = new PNG({ width: 30, height: 20 });
    PNG.bitblt(await handheld.pixels(), patch, 15, 100, 30, 20);
    return patch.data;
  };
  const empty = await air();
  await handheld.wait(200);
  expect(await air()).toEqual(empty);
  await handheld.page.keyboard.down(" ");
  await expect.poll(air, { intervals: [10], timeout: 1500 }).not.toEqual(empty);
  await handheld.page.keyboard.up(" ");
  await handheld.reaches("runner over");
});

const recordings = join(ROOT, "tests/recordings");
const SCRIPTS: Record<string, () => string[]> = {
  "the manual's tour": () => [readFileSync(join(ROOT, "docs/tour.txt"), "utf8")],
  "release 1's recordings": () =>
    readdirSync(recordings)
      .filter((name) => /-(oled|arcade).txt$/.test(name))
      .map((name) => readFileSync(join(recordings, name), "utf8")),
  "today's boards": () => [
    "edition 2\nboard 240x240\nround\ncontrols encoder\nlanguage zh\nturn 3 200\nnone 300\nb 50\nnone 300\nb 50\nnone 900\nturn -2 99\nnone 2500",
    "edition 2\nboard 128x128\npanel grey\nchallenge slide-73519-4-4\nb 50\nnone 500\ntouch 60,90 50\nnone 1500",
    "edition 2\nboard 84x48\npanel mono\ngame runner\nseed 9\nb 50\nnone 1200\nb 200\nnone 1",
  ],
};

for (const [name, read] of Object.entries(SCRIPTS)) {
  test(`${name}: the last frame is the desktop's in every pixel`, async ({ handheld }) => {
    const { page } = await handheld.open();
    expect(read()).not.toEqual([]);
    for (const [index, script] of read().entries()) {
      await handheld.drop(`${index}.txt`, script);
      await page.getByText(`Playing ${index}.txt`).waitFor();
      await page.locator("#replay-skip").dispatchEvent("click");
      await page.getByText(`${index}.txt has ended`).waitFor();
      const { game, state, frame } = playOnDesktop(script);
      expect([await handheld.where(), await handheld.frame()]).toEqual([`${game} ${state}`, frame]);
    }
  });
}

test("a recording plays in real time, and leaves the player's game as it was", async ({ handheld }) => {
  await handheld.start("slide");
  await handheld.press("ArrowLeft", "p");
  const before = await handheld.download("Download save");
  await handheld.drop("run.txt", "game runner\nnone 1500\nb 50\nnone 60000");
  await handheld.reaches("runner title");
  await handheld.reaches("runner playing");
  await handheld.page.getByRole("button", { name: "Back to my game" }).click();
  await handheld.reaches("slide paused");
  expect(await handheld.download("Download save")).toEqual(before);
});
