// The page as a player meets it. Every test also fails on an exception, or on a request for anything but the site.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { PNG } from "pngjs";
import { type Host, serve } from "./host.ts";

export const PHONE = {
  viewport: { width: 390, height: 700 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

export function digest({ width, height, data }: PNG): string {
  return `${width}x${height} ${createHash("sha256").update(data).digest("hex")}`;
}

export class Handheld {
  readonly page: Page;
  readonly host: Host;
  readonly screen: Locator;
  readonly warning: Locator;

  constructor(page: Page, host: Host) {
    this.page = page;
    this.host = host;
    this.screen = page.locator("#screen");
    this.warning = page.locator("#notices [role=alert]");
  }

  async open(query = ""): Promise<this> {
    await this.page.goto(this.host.url + query);
    await expect(this.screen).toHaveAttribute("data-state");
    return this;
  }

  async inNewTab(query = ""): Promise<Handheld> {
    return new Handheld(await this.page.context().newPage(), this.host).open(query);
  }

  /** Such as `slide playing`. */
  where(): Promise<string> {
    return this.screen.evaluate(({ dataset }) => `${dataset.game} ${dataset.state}`);
  }

  async reaches(where: string): Promise<void> {
    await expect.poll(() => this.where(), { intervals: [50] }).toBe(where);
  }

  /** Waits on the console's clock, which counts at most 100 ms of a frame however busy the computer is. */
  async wait(millis: number): Promise<void> {
    await this.page.evaluate(async (left) => {
      for (let last = await new Promise(requestAnimationFrame); left > 0;) {
        const now = await new Promise(requestAnimationFrame);
        [left, last] = [left - Math.min(now - last, 100), now];
      }
    }, millis);
  }

  /** Strikes each key, with no frame between its press and its release. */
  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.wait(120);
    }
  }

  async start(game: string, query = ""): Promise<void> {
    await this.open(`?game=${game}${query}`);
    await this.press("x");
    await this.reaches(`${game} playing`);
  }

  /** A browser under test keeps every tab visible, so this says what it would on a change of tab. */
  async hide(hidden = true): Promise<void> {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  /** Counts the page's frames and the console's new pictures, and times the script of each frame. */
  timeFrames(seconds: number): Promise<{ frames: number; pictures: number; busyMillis: number[] }> {
    return this.page.evaluate(async (millis) => {
      const [request, canvas] = [requestAnimationFrame, CanvasRenderingContext2D.prototype];
      const busyMillis: number[] = [];
      let pictures = 0;
      const put = canvas.putImageData;
      canvas.putImageData = new Proxy(put, { apply: (...call) => (pictures++, Reflect.apply(...call)) });
      window.requestAnimationFrame = (frame) =>
        request((now) => {
          const start = performance.now();
          frame(now);
          busyMillis.push(performance.now() - start);
        });
      await new Promise((resolve) => setTimeout(resolve, millis));
      [window.requestAnimationFrame, canvas.putImageData] = [request, put];
      return { frames: busyMillis.length, pictures, busyMillis };
    }, 1000 * seconds);
  }

  async pixels(): Promise<PNG> {
    const address = await this.screen.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    return PNG.sync.read(Buffer.from(address.replace(/.*,/, ""), "base64"));
  }

  async frame(): Promise<string> {
    return digest(await this.pixels());
  }

  async drop(name: string, content: string | Buffer, type = ""): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      (file) => {
        const data = new DataTransfer();
        data.items.add(
          new File([Uint8Array.from(atob(file.bytes), (byte) => byte.charCodeAt(0))], file.name, file),
        );
        return data;
      },
      { name, type, bytes: Buffer.from(content).toString("base64") },
    );
    await this.page.dispatchEvent("#stage", "drop", { dataTransfer });
  }

  /** A button of the tools, whose section is opened first. */
  async tool(name: string): Promise<Locator> {
    await this.page
      .locator("details")
      .evaluateAll((all) => all.forEach((one) => one.setAttribute("open", "")));
    return this.page.locator("#tools").getByRole("button", { name, exact: true });
  }

  async download(button: string): Promise<Buffer> {
    const download = this.page.waitForEvent("download");
    await (await this.tool(button)).first().click();
    return readFileSync(await (await download).path());
  }
}

export const test = base.extend<{ handheld: Handheld }>({
  handheld: async ({ page, context }, use) => {
    const host = await serve();
    const faults: string[] = [];
    context.on("weberror", (fault) => faults.push(fault.error().message));
    context.on("request", (request) => {
      if (!request.url().startsWith(host.url)) faults.push(`a request for ${request.url()}`);
    });
    await use(new Handheld(page, host));
    host.close();
    expect(faults).toEqual([]);
    expect([...host.asked].filter((name) => !host.files.has(name))).toEqual([]);
  },
});
