// The player's own picture, sudoku and song.

import { readFileSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import { desktop, playOnDesktop } from "./support/desktop.ts";
import { test } from "./support/handheld.ts";
import { NEARLY_SOLVED } from "./support/samples.ts";

/** No two parts of it are alike, and its top rows are transparent. */
function drawing(width: number, height: number): Buffer {
  const png = new PNG({ width, height });
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [at % width, Math.floor(at / width)];
    png.data.set([(255 * x) / width, (255 * y) / height, 90, y < 10 ? 0 : 255], 4 * at);
  }
  return PNG.sync.write(png);
}

function onDisk(name: string, content: string | Buffer): string {
  const path = test.info().outputPath(name);
  writeFileSync(path, content);
  return path;
}

test("a dropped picture is the desktop's, on the screen and as a BMP, and is there after a reload", async ({
  handheld,
  page,
}) => {
  const path = onDisk("wide.png", drawing(301, 192));
  await handheld.open();
  await handheld.drop("wide.png", readFileSync(path), "image/png");
  await expect
    .poll(() => handheld.frame())
    .toBe(playOnDesktop("edition 2\ngame slide\nnone 500", "--picture", path).frame);
  desktop(["--picture", path, "--export-picture", `${path}.bmp`]);
  await page.reload();
  expect(await handheld.download("Download BMP")).toEqual(readFileSync(`${path}.bmp`));

  await (await handheld.tool("OLED")).click();
  const small = await handheld.download("Download BMP");
  expect([small.readInt32LE(18), small.readInt32LE(22), small.length]).toEqual([64, 64, 66 + 2 * 64 * 64]);
  await (await handheld.tool("Remove")).click();
  await handheld.open();
  await expect(await handheld.tool("Download BMP")).toHaveCount(0);
});

test("a bad file gets the desktop's message, as text, and the game goes on", async ({ handheld, page }) => {
  await handheld.start("slide");
  const name = "<img src=x onerror=alert(1)>.txt";
  const cases = [
    ["--song", "Song", "tune:d=4:c,e,q"],
    ["--puzzle", "Sudoku", "1...\n....\n....\n....\n"],
    ["--script", "Recording", "none 5\n<b>jump</b> 50"],
  ] as const;
  for (const [flag, kind, text] of cases) {
    const message = desktop([flag, "-", "--no-save"], text)
      .stderr.replace("desktop: standard input: ", "")
      .trim();
    expect(message).toMatch(/^line \d/);
    await handheld.drop(name, text);
    await expect(handheld.warning).toContainText(`${kind}: ${message}`);
    await expect(handheld.warning).toContainText(name);
  }
  await handheld.drop("cut.png", drawing(99, 99).subarray(0, 200), "image/png");
  await expect(handheld.warning).toContainText("cut.png cannot be used. The picture is damaged");
  await handheld.drop("run.txt", "song mine.txt\nb 50");
  await expect(handheld.warning).toContainText("it names a song");
  await expect(page.locator("#notices :is(img, b)")).toHaveCount(0);
  expect(await handheld.where()).toBe("slide playing");
});

test("text comes by paste, by the box, and from a file as Notepad saves it", async ({
  handheld,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-write"]);
  await handheld.open();
  await page.evaluate(() => navigator.clipboard.writeText("rise:d=8,o=5,b=140:c,e,g"));
  await page.keyboard.press("ControlOrMeta+v");
  await expect(page.locator("#own")).toContainText("Song: Pasted text");

  const use = await handheld.tool("Use this text");
  await page.locator("textarea").fill(NEARLY_SOLVED);
  await use.click();
  await expect(page.locator("#own")).toContainText("Sudoku: Pasted text");

  const chooser = page.waitForEvent("filechooser");
  await (await handheld.tool("Sudoku…")).click();
  const utf16 = Buffer.from(`\uFEFF${NEARLY_SOLVED.replaceAll("\n", "\r\n")}`, "utf16le");
  await (await chooser).setFiles(onDisk("数独.txt", utf16));
  await expect(page.locator("#own")).toContainText("Sudoku: 数独.txt");
});

test("cells from a spreadsheet are a sudoku, though a picture of them comes too", async ({
  handheld,
  page,
}) => {
  await handheld.open();
  const paste = (text: string): Promise<void> =>
    page.evaluate(
      ([words, png]) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", words);
        clipboardData.items.add(new File([Uint8Array.from(png)], "image.png", { type: "image/png" }));
        document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
      },
      [text, [...drawing(99, 99)]] as const,
    );
  await paste(NEARLY_SOLVED);
  await handheld.reaches("sudoku title");
  await expect(page.locator("#own")).not.toContainText("Picture");
  await paste("image.png");
  await expect(page.locator("#own")).toContainText("Picture: image.png");
});
