// The console's two builds, and the network of gomoku's Legend. Only the first build comes with the page.
// The others are fetched when they are needed, and then kept in the browser.

import { get, set } from "idb-keyval";
import networkAddress from "../../../src/games/gomoku/engine/search/large/network.bin";
import * as first from "../generated/core.js";
import firstAddress from "../generated/core_bg.wasm";
import * as large from "../generated/large.js";
import largeAddress from "../generated/large_bg.wasm";
import { cause, warn, withdraw } from "./notices.ts";
import { database } from "./own.ts";
import { say } from "./words.ts";

/** The best build that has been loaded. */
export let core: Pick<typeof first, "Live" | "Plan" | "wasNetworkWanted"> = first;
let loadingLarge: Promise<unknown> | undefined;
let legend: "unasked" | "coming" | "failed" | "here" = "unasked";

/** A file is kept only once `use` has taken it. Its address holds a hash, which tells whether it is this site's. */
async function fetchOnce(
  key: string,
  address: string,
  use: (bytes: Uint8Array<ArrayBuffer>) => unknown,
): Promise<void> {
  const kept = await get<{ address: string; bytes: Uint8Array<ArrayBuffer> }>(key, database).catch(
    () => undefined,
  );
  if (kept?.address === address) return void (await use(kept.bytes));
  const response = await fetch(address);
  // The page may be the kept copy of a build that the host no longer has.
  if (!response.ok) throw new Error(response.status === 404 ? say("outdated") : `HTTP ${response.status}`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  await use(bytes);
  await set(key, { address, bytes }, database).catch((error: unknown) =>
    warn("page", say("largeNotKept", cause(error))),
  );
}

export async function loadFirst(): Promise<void> {
  await first.default({ module_or_path: firstAddress });
}

export async function loadLarge(): Promise<typeof large> {
  loadingLarge ??= fetchOnce("large", largeAddress, (bytes) => large.default({ module_or_path: bytes }));
  await loadingLarge.catch((error: unknown) => {
    loadingLarge = undefined;
    throw error;
  });
  core = large;
  return large;
}

async function requestLegend(onArrival: () => void): Promise<void> {
  legend = "coming";
  withdraw("network");
  try {
    await fetchOnce("network", networkAddress, (await loadLarge()).supplyNetwork);
  } catch (error) {
    legend = "failed";
    return warn("network", say("noLegend", cause(error)), [say("tryAgain"), () => requestLegend(onArrival)]);
  }
  legend = "here";
  onArrival();
}

/** After a failure, lets a game that wants Legend send for it again. */
export function allowLegendAgain(): void {
  if (legend === "failed") legend = "unasked";
}

/** Sends for Legend if a game wants it. Returns whether it is on its way. */
export function followLegend(onArrival: () => void): boolean {
  const isWanted = [first, core].map((build) => build.wasNetworkWanted()).includes(true);
  if (legend === "unasked" && isWanted) void requestLegend(onArrival);
  return legend === "coming";
}
