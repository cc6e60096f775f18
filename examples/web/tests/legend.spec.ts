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
  await isAnswered(handheld, async () => {
    const { frames, busyMillis } = await handheld.timeFrames(1.5);
    const median = busyMillis.toSorted((one, other) => one - other)[frames >> 1];
    console.log(
      `While Legend thinks: ${frames} frames in 1.5 s, with a median of ${median?.toFixed(0)} ms of script`,
    );
    // This allows for a busy computer. The whole thought takes seconds.
    expect(median).toBeLessThan(120);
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
