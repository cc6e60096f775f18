// Gomoku's Legend, whose engine and network are fetched only for a game against it.

import { expect } from "@playwright/test";
import { playOnDesktop } from "./support/desktop.ts";
import { type Handheld, test } from "./support/handheld.ts";

/** The level's list wraps round from the seventh rung. */
const TO_LEGEND = ["down", ...Array<string>(7).fill("left")];

function lateFiles({ host }: Handheld): string[] {
  return [...host.asked].filter((name) => /^(large|network)/.test(name));
}

async function chooseLegend(handheld: Handheld): Promise<void> {
  await handheld.open("?game=gomoku");
  await handheld.press(...TO_LEGEND.map((way) => (way === "down" ? "ArrowDown" : "ArrowLeft")));
}

/** How many pixels of the board are as light as a white stone. */
async function whiteness(handheld: Handheld): Promise<number> {
  const board = (await handheld.pixels()).data.subarray(4 * 240 * 60, 4 * 240 * 180);
  return board.filter((value, index) => index % 4 === 2 && value > 200).length;
}

/** Places a stone, and waits for the white one that answers it. */
async function isAnswered(handheld: Handheld, meanwhile: () => Promise<void>): Promise<void> {
  await handheld.reaches("gomoku playing");
  await handheld.wait(300);
  const before = await whiteness(handheld);
  await handheld.press("x");
  await meanwhile();
  await expect.poll(() => whiteness(handheld), { timeout: 60_000 }).toBeGreaterThan(before + 20);
}

test("Legend comes only for its game, thinks between frames, and then plays offline", async ({
  handheld,
  page,
}) => {
  test.slow();
  await chooseLegend(handheld);
  await page.evaluate(() => navigator.serviceWorker.ready);
  expect(lateFiles(handheld)).toEqual([]);
  await handheld.press("x");
  await expect.poll(() => lateFiles(handheld)).toHaveLength(2);
  await handheld.wait(1000);
  const timing = handheld.timeFrames(3);
  await isAnswered(handheld, async () => {
    const { frames, busyMillis } = await timing;
    const [longest, all] = [Math.max(...busyMillis), busyMillis.reduce((sum, millis) => sum + millis)];
    console.log(
      `While Legend thinks: ${frames} frames in 3 s, the longest with ${longest.toFixed(0)} ms of script`,
    );
    // A share, so that a busy computer does not sway it.
    expect(longest).toBeLessThan(all / 3);
  });

  handheld.host.isDown = true;
  await handheld.open();
  await handheld.press("x", "ArrowLeft", "ArrowLeft", "ArrowLeft");
  await handheld.wait(1000);
  await handheld.press("ArrowUp", "ArrowUp");
  await isAnswered(handheld, () => expect(handheld.warning).toHaveCount(0));
});

test("a network that comes damaged is told of, and can be asked for again", async ({ handheld }) => {
  test.slow();
  const [name, whole] = [...handheld.host.files].find(([file]) => file.startsWith("network")) ?? [
    "",
    Buffer.of(),
  ];
  handheld.host.files.set(name, whole.subarray(0, 1000));
  await chooseLegend(handheld);
  await handheld.press("x");
  await expect(handheld.warning).toContainText("Legend cannot move");
  await isAnswered(handheld, async () => {
    handheld.host.files.set(name, whole);
    await handheld.warning.getByRole("button", { name: "Try again" }).click();
  });
});

test("a page that is older than its site says so, and asks again after a pause", async ({ handheld }) => {
  test.slow();
  const { files } = handheld.host;
  const late = [...files].filter(([name]) => name.startsWith("large"));
  await chooseLegend(handheld);
  for (const [name] of late) files.delete(name);
  await handheld.press("x");
  await expect(handheld.warning).toContainText("reload the page");
  await handheld.warning.getByRole("button", { name: "Dismiss" }).click();
  for (const [name, bytes] of late) files.set(name, bytes);
  await handheld.press("p", "p");
  await expect.poll(() => lateFiles(handheld)).toHaveLength(2);
});

test("Legend's move is the desktop's", async ({ handheld, page }) => {
  test.slow();
  const script = `edition 2\ngame gomoku\n${[...TO_LEGEND, "b", "b"].map((key) => `${key} 40\nnone 260\n`).join("")}none 2500`;
  await handheld.open();
  await handheld.drop("legend.txt", script);
  await page.getByRole("button", { name: "Skip to the end" }).click();
  await page.getByText("legend.txt has ended").waitFor();
  expect(lateFiles(handheld)).toHaveLength(2);
  expect(await handheld.frame()).toBe(playOnDesktop(script).frame);
});
