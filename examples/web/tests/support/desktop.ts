// The desktop program, which the page must agree with.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "@playwright/test";
import { PNG } from "pngjs";
import { ROOT } from "./host.ts";
import { digest } from "./handheld.ts";

export function desktop(flags: string[], input = ""): { stdout: string; stderr: string } {
  return spawnSync(join(ROOT, "target/debug/examples/desktop"), flags, {
    input,
    encoding: "utf8",
    stdio: "pipe",
  });
}

/** Where a script ends, with the digest of its last frame. */
export function playOnDesktop(
  script: string,
  ...flags: string[]
): { game: string; state: string; frame: string } {
  const file = test.info().outputPath("desktop.png");
  const summary = desktop(["--script", "-", "--screenshot", file, ...flags], script).stdout;
  const { game, state } = JSON.parse(summary) as { game: string; state: string };
  return { game, state, frame: digest(PNG.sync.read(readFileSync(file))) };
}
