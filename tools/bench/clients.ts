// Connects one client to its own sandbox, injects the benchmark script, and times runs in it.
import { fileURLToPath } from "node:url";
import type { JSHandle, Page } from "playwright-core";
import { build, type Rolldown } from "vite";
import { SYSTEM_ID } from "../system-directory.ts";
import { createEmptyWorld, startSession, type Session } from "../session.ts";
import type * as InPage from "./page/index.ts";

export type Scenario = keyof typeof InPage.scenarios;

export interface BenchClient {
  session: Session;
  page: Page;
  bench: JSHandle<typeof InPage>;
  /** Milliseconds from opening the page until it was ready and idle. */
  loadTime: number;
}

const entry = fileURLToPath(new URL("page/index.ts", import.meta.url));
const [bundle] = (await build({
  configFile: false,
  logLevel: "warn",
  build: { write: false, minify: false, target: "esnext", lib: { entry, formats: ["iife"], name: "bench" } },
})) as [Rolldown.RolldownOutput];

const sessions: Session[] = [];

export async function startClient(user = "Gamemaster", world = createEmptyWorld()): Promise<BenchClient> {
  const settings = { [`${SYSTEM_ID}.welcomed`]: true };
  const session = await startSession({ world: { ...world, settings } });
  sessions.push(session);
  const page = await session.connectClient(user);
  const loadTime = await page.evaluate(() => performance.now());
  await page.addScriptTag({ content: bundle.output[0].code });
  return { session, page, loadTime, bench: await page.evaluateHandle<typeof InPage>("bench") };
}

/** Throws if any page logged an error, since its measurements would then be invalid. */
export async function closeClients(): Promise<void> {
  await Promise.all(sessions.splice(0).map((session) => session.close()));
}

export async function prepareScenario(
  { bench }: BenchClient,
  scenario: Scenario,
  size = 0,
): Promise<() => Promise<number>> {
  const run = await bench.evaluateHandle(({ scenarios }, [name, size]) => scenarios[name](size), [
    scenario,
    size,
  ] as const);
  return () => run.evaluate((run) => run());
}

const getMedian = (times: number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1] ?? NaN;

/** Interleaves `runs`, so that CPU contention affects all equally. `roundCount / 3` warm-up rounds are discarded. */
export async function measureMedians(runs: (() => Promise<number>)[], roundCount: number): Promise<number[]> {
  const series = runs.map((run) => ({ run, times: [] as number[] }));
  for (let round = -Math.ceil(roundCount / 3); round < roundCount; round++) {
    for (const { run, times } of round % 2 ? series : series.toReversed()) {
      const time = await run();
      if (round >= 0) times.push(time);
    }
  }
  return series.map(({ times }) => getMedian(times));
}
