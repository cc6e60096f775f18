// `npm run pictures`: the manual's screenshot, and the page at other sizes in target/web-pictures/.

import { join } from "node:path";
import { type Handheld, PHONE, test } from "./support/handheld.ts";
import { ROOT } from "./support/host.ts";

const SIZES = {
  desktop: {},
  phone: PHONE,
  sideways: { ...PHONE, viewport: { width: 844, height: 360 } },
  tablet: { viewport: { width: 820, height: 1100 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
};
const LOOKS = [
  { colorScheme: "light", locale: "en-GB" },
  { colorScheme: "dark", locale: "zh-CN" },
] as const;
const BOARDS = {
  oled: "board=oled",
  round: "board=240x240&round&controls=encoder",
  touch: "board=320x240&controls=touch",
  tiny: "board=84x48&panel=mono&controls=three-buttons",
};

async function shoot({ page }: Handheld, name: string, fullPage = false): Promise<void> {
  await page.screenshot({ path: join(ROOT, `target/web-pictures/${name}.png`), fullPage, scale: "css" });
}

test("the manual's", async ({ handheld }) => {
  await handheld.start("slide", "&seed=150");
  await handheld.wait(500);
  await handheld.page.screenshot({ path: join(ROOT, "docs/gallery/web.png") });
});

for (const [size, device] of Object.entries(SIZES)) {
  for (const look of LOOKS) {
    const name = `${size}-${look.colorScheme}-${look.locale}`;
    test.describe(() => {
      test.use({ ...device, ...look });
      test(name, async ({ handheld }) => {
        await shoot(await handheld.open(), name);
        if (size !== "phone" && size !== "desktop") return;
        await handheld.drop("tune.txt", "tune:d=4:c,e,g");
        await handheld.drop("notes.txt", "tune:d=4:c,e,q");
        await handheld.tool("Remove");
        await shoot(handheld, `${name}-tools`, true);
        for (const [board, query] of Object.entries(BOARDS))
          await shoot(await handheld.open(`?${query}`), `${name}-${board}`);
      });
    });
  }
}
