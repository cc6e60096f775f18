// `npm run speed`: frames a second in an action game. It needs a computer that is doing nothing else.

import { expect } from "@playwright/test";
import { PHONE, test } from "./support/handheld.ts";

const SECONDS = 3;

for (const [name, device] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(() => {
    test.use(device);
    test(`the runner on a ${name}`, async ({ handheld }) => {
      await handheld.start("runner", "&seed=1");
      const { frames, pictures, busyMillis } = await handheld.timeFrames(SECONDS);
      expect(await handheld.where()).toBe("runner playing");
      const mean = busyMillis.reduce((sum, millis) => sum + millis) / frames;
      const rate = (count: number): string => (count / SECONDS).toFixed(1);
      console.log(
        `${name}: ${rate(frames)} frames and ${rate(pictures)} new pictures a second, ${mean.toFixed(2)} ms of script a frame`,
      );
      expect(pictures / SECONDS).toBeGreaterThan(57);
    });
  });
}
