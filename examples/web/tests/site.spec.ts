// The site as a whole: its size, its links, the picker, other languages and colours, and life without a network.

import { execFileSync } from "node:child_process";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { playOnDesktop } from "./support/desktop.ts";
import { Handheld, test } from "./support/handheld.ts";
import { ROOT } from "./support/host.ts";

const MOST_FIRST_LOAD_BYTES = 400_000;

test("a first visit loads at most 400 KB, and then the page works offline", async ({ handheld, page }) => {
  const { host } = await handheld.open();
  await page.evaluate(() => navigator.serviceWorker.ready);
  const bytes = [...host.asked].reduce((sum, name) => sum + gzipSync(host.files.get(name) ?? "").length, 0);
  console.log(`First load: ${bytes} bytes with gzip, in ${host.asked.size} files`);
  expect(bytes).toBeLessThanOrEqual(MOST_FIRST_LOAD_BYTES);

  host.isDown = true;
  await handheld.start("runner", "&board=oled");
  await handheld.open("index.html?game=slide");
  await handheld.reaches("slide title");
  await expect(handheld.warning).toHaveCount(0);
});

test("a new build takes the place of the one that was kept", async ({ handheld, page }) => {
  const { host } = await handheld.open();
  await page.evaluate(() => navigator.serviceWorker.ready);
  const edit = (name: string, from: RegExp, to: string): unknown =>
    host.files.set(name, Buffer.from(String(host.files.get(name)).replace(from, to)));
  edit("index.html", /<title>/, "<title>newer ");
  edit("offline.js", /"[0-9a-f]{12,16}"/, '"newer"');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringMatching(/newer$/)]);
  await handheld.open();
  await expect(page).toHaveTitle(/newer/);
});

test("a site that cannot be kept offline says so", async ({ handheld }) => {
  const { files, asked } = handheld.host;
  files.delete("icon.svg");
  await handheld.open();
  await expect(handheld.warning).toContainText("will not work offline");
  asked.delete("icon.svg");
});

test("a link carries the board, the game and the challenge", async ({ handheld, page, browser, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await handheld.start("slide", "&board=arcade&controls=five-way");
  await (await handheld.tool("Copy link")).click();
  await page.getByText("The link is copied").waitFor();
  const { search, searchParams } = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  expect(search).toMatch(/^\?board=arcade&controls=five-way&game=slide&challenge=slide-\d{5}-4-4$/);

  const friend = await new Handheld(await browser.newPage(), handheld.host).open(search);
  const script = `edition 2\n${[...searchParams].map((pair) => pair.join(" ")).join("\n")}\nnone 500`;
  await expect.poll(() => friend.frame()).toBe(playOnDesktop(script).frame);
  await friend.page.close();
});

test("a bad link says why, and keeps what it can", async ({ handheld }) => {
  await handheld.open("?board=oled&challenge=<i>chess");
  await expect(handheld.warning).toContainText("bad challenge `<i>chess`");
  expect(await handheld.frame()).toMatch(/^128x64 /);
  await handheld.open("?board=10x10");
  await expect(handheld.warning).toContainText("at least 64x32");
  expect(await handheld.frame()).toMatch(/^240x240 /);
  await handheld.open("?language=fr&game=slide&round=1&board=oled");
  await handheld.reaches("slide title");
  expect(await handheld.frame()).toMatch(/^128x64 /);
});

test("the picker shows the desktop's board, and Rust that compiles", async ({ handheld, page }) => {
  await handheld.open();
  const lines = async (): Promise<string> => (await page.locator("#rust").textContent()) ?? "";
  const programs = [await lines()];
  await page.getByLabel("Height").fill("70");
  await page.getByRole("combobox", { name: "Panel" }).selectOption("grey");
  await page.getByLabel("Round", { exact: true }).check();
  await expect(page.locator("#picker-error")).toContainText("if round, 128x128");
  await page.getByLabel("Height").fill("240");
  for (const controls of "gamepad dpad five-way three-buttons two-buttons encoder touch".split(" ")) {
    await page.getByLabel("Controls").selectOption(controls);
    const { frame } = playOnDesktop(`edition 2\npanel grey\nround\ncontrols ${controls}\nnone 1`);
    await expect.poll(() => handheld.frame()).toBe(frame);
    programs.push(await lines());
  }
  expect(new Set(programs).size).toBe(8);
  expect(await lines()).toContain("Screen::grey(240, 240).round();\nlet controls = Controls::TOUCH;");
  await expect(page.locator("[data-button]:visible")).toHaveCount(0);

  const functions = programs.map(
    (body, index) =>
      `pub fn board_${index}(seed: u64) -> Result<(), beepcade::SetupError> {\n${body}\ncore.repaint(); Ok(()) }`,
  );
  writeFileSync(test.info().outputPath("lib.rs"), `#![deny(warnings)]\n${functions.join("\n")}`);
  const library = `beepcade = { path = ${JSON.stringify(ROOT)}, default-features = false, features = ["runner"] }`;
  writeFileSync(
    test.info().outputPath("Cargo.toml"),
    `package = { name = "lines", edition = "2024" }\nlib.path = "lib.rs"\n[workspace]\n[dependencies]\n${library}`,
  );
  copyFileSync(join(ROOT, "Cargo.lock"), test.info().outputPath("Cargo.lock"));
  test.slow();
  execFileSync("cargo", ["check", "--quiet", "--offline", "--target-dir", join(ROOT, "target/web-build")], {
    cwd: test.info().outputPath(""),
  });
});

test.describe("in a Chinese browser with a dark scheme", () => {
  test.use({ locale: "zh-CN", colorScheme: "dark" });

  test("the page and the console follow", async ({ handheld, page }) => {
    await handheld.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await expect(page.locator("summary").first()).toHaveText("开发板");
    expect(await handheld.frame()).toBe(playOnDesktop("edition 2\nlanguage zh\nnone 1").frame);
    const red = (): Promise<number> =>
      page.evaluate(() => parseInt(getComputedStyle(document.body).backgroundColor.slice(4)));
    expect(await red()).toBeLessThan(64);
    await page.emulateMedia({ colorScheme: "light" });
    expect(await red()).toBeGreaterThan(192);
  });
});
