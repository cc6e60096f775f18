// Progress: kept, moved to and from the desktop, and never lost without a word.

import { readFileSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { playOnDesktop } from "./support/desktop.ts";
import { type Handheld, test } from "./support/handheld.ts";

const SAVE_KEY = "beepcade.save";

/** What the desktop shows when it starts from this save. */
function onDesktop(save: Buffer): ReturnType<typeof playOnDesktop> {
  const path = test.info().outputPath("progress.sav");
  writeFileSync(path, save);
  return playOnDesktop("edition 2\nnone 500", "--save", path);
}

function fillStorage({ page }: Handheld): Promise<void> {
  return page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      const key = size > 1024 ? `filler ${size}` : "filler";
      try {
        localStorage.setItem(key, (localStorage.getItem(key) ?? "") + "x".repeat(size));
      } catch {
        // The next is half as long.
      }
    }
  });
}

test("a game goes on after a reload, and after its tab was closed in the middle of play", async ({
  handheld,
  page,
}) => {
  await handheld.start("slide", "&seed=150");
  await handheld.press("ArrowLeft", "ArrowUp", "ArrowRight");
  await handheld.wait(300);
  // Without the header, which has the clock.
  const tray = async (): Promise<Buffer> =>
    (await handheld.pixels()).data.subarray(4 * 240 * 30, 4 * 240 * 215);
  const before = await tray();
  await page.reload();
  await handheld.reaches("slide paused");
  await handheld.press("x");
  await expect.poll(async () => (await tray()).equals(before)).toBe(true);

  await handheld.start("blocks");
  await page.close({ runBeforeUnload: true });
  await (await handheld.inNewTab()).reaches("blocks paused");
});

test("a hidden tab pauses", async ({ handheld }) => {
  await handheld.start("blocks");
  await handheld.hide();
  await handheld.hide(false);
  await handheld.reaches("blocks paused");
});

test("the save file goes to the desktop and comes from it", async ({ handheld }) => {
  await handheld.start("sudoku");
  await handheld.wait(500);
  await handheld.press("p");
  const own = await handheld.download("Download save");
  expect(onDesktop(own)).toMatchObject({ game: "sudoku", state: "paused" });

  const path = test.info().outputPath("desk.sav");
  playOnDesktop("edition 2\ngame gomoku\nb 50\nnone 300\nb 50\nnone 3000", "--save", path);
  await handheld.drop("desk.sav", readFileSync(path));
  await handheld.reaches("gomoku paused");
  expect(await handheld.download("Download save")).toEqual(readFileSync(path));
  expect(await handheld.download("Download")).toEqual(own);

  for (const [index, bad] of [
    readFileSync(path).subarray(0, 30),
    Buffer.alloc(64),
    Buffer.alloc(0),
  ].entries()) {
    await handheld.drop(`${index}.sav`, bad);
    await expect(handheld.warning).toContainText(`${index}.sav cannot be used`);
  }
  await (await handheld.open()).reaches("gomoku paused");
  await (await handheld.tool("Load")).click();
  await handheld.reaches("sudoku paused");
});

test("a damaged save is told of and set aside, even when the storage is full", async ({ handheld, page }) => {
  const damaged = "a save that was cut sh";
  await handheld.open();
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVE_KEY, damaged] as const);
  await fillStorage(handheld);
  await handheld.open();
  await expect(handheld.warning).toContainText([/could not be used/, /not being saved/]);
  expect(await page.evaluate((key) => localStorage.getItem(key), SAVE_KEY)).toBe(damaged);

  await page.evaluate(() => localStorage.removeItem(`filler ${1 << 22}`));
  await expect(handheld.warning).toHaveCount(1);
  await handheld.open();
  await expect(handheld.warning).toHaveCount(0);
  expect(String(await handheld.download("Download"))).toBe(damaged);
});

test("full storage is told of, offers the save, and is tried again", async ({ handheld, page }) => {
  await handheld.start("slide");
  await fillStorage(handheld);
  await handheld.press("p");
  await expect(handheld.warning).toContainText("Progress is not being saved");
  const download = page.waitForEvent("download");
  await handheld.warning.getByRole("button", { name: "Download save" }).click();
  expect(onDesktop(readFileSync(await (await download).path())).game).toBe("slide");

  await page.evaluate(() => localStorage.removeItem(`filler ${1 << 22}`));
  await expect(handheld.warning).toHaveCount(0);
  await (await handheld.inNewTab()).reaches("slide paused");
});

test("a tab catches up with another, and keeps a copy of what it had not saved", async ({ handheld }) => {
  await handheld.open();
  const other = await handheld.inNewTab("?game=gomoku");
  await other.press("x", "p");
  await handheld.reaches("gomoku paused");
  await expect(handheld.page.locator("#notices")).toContainText("another tab");
  await expect(handheld.warning).toHaveCount(0);

  await handheld.hide();
  await other.start("blocks");
  await other.press("p");
  await handheld.hide(false);
  await handheld.reaches("blocks paused");

  await handheld.press("x");
  await handheld.wait(1800);
  await handheld.press("ArrowUp");
  await other.start("slide");
  await other.press("p");
  await handheld.reaches("slide paused");
  await expect(handheld.warning).toContainText("Another tab saved first");
  expect(onDesktop(await handheld.download("Download")).game).toBe("blocks");
});

test("a game that another board must drop is set aside", async ({ handheld }) => {
  await handheld.open("?challenge=slide-73519-8-8");
  await handheld.press("x");
  await handheld.reaches("slide playing");
  await handheld.open("?board=64x32");
  await expect(handheld.warning).toContainText("cannot go on with this board");
  expect(onDesktop(await handheld.download("Download"))).toMatchObject({ game: "slide", state: "paused" });
});

test("a finished game is no dropped one", async ({ handheld, page }) => {
  await handheld.start("runner", "&seed=1");
  await handheld.reaches("runner over");
  await handheld.wait(500);
  await page.reload();
  await handheld.wait(200);
  await expect(handheld.warning).toHaveCount(0);
  await expect(await handheld.tool("Download")).toHaveCount(0);
});

test("an idle tab leaves alone another's game that its own board would drop", async ({ handheld }) => {
  await handheld.open("?board=64x32");
  const other = await handheld.inNewTab("?challenge=slide-73519-8-8");
  await other.press("x", "p");
  await expect(handheld.page.locator("#notices")).toContainText("another tab");
  await other.wait(500);
  expect(await other.where()).toBe("slide paused");
  await expect(await handheld.tool("Download")).toHaveCount(0);

  await handheld.press("ArrowUp", "ArrowUp", "x", "x", "p");
  await expect(handheld.warning).toContainText("cannot go on with this board");
  expect(onDesktop(await handheld.download("Download"))).toMatchObject({ game: "slide", state: "paused" });
});

test("a damaged save from another tab does not end this one's game", async ({ handheld }) => {
  await handheld.start("slide");
  await handheld.press("p");
  const other = (await handheld.inNewTab()).page;
  await other.evaluate((key) => localStorage.setItem(key, "rubbish"), SAVE_KEY);
  await expect(handheld.warning).toContainText("could not be used");
  await other.close();
  await (await handheld.open()).reaches("slide paused");
  expect(String(await handheld.download("Download"))).toBe("rubbish");
});
