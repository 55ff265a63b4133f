import { expect, test } from "vitest";
import { runSimulation } from "./simulate.js";

test("ten users acting concurrently stay consistent, with no lost roll, incorrect pool or leaked secret", async () => {
  const options = {
    actionCount: 90,
    actionsPerRound: 45,
    maxDelayMs: 1000,
    renderedLogCount: 2,
    seed: 1,
    foundry: 13,
  };
  const { errors, changeCounts, faultCounts, secretCheckCount } = await runSimulation(options);
  expect(errors).toEqual([]);
  expect(faultCounts).toMatchObject({ demoted: 1, noGm: 1 });
  expect(changeCounts.spends).toBeGreaterThan(0);
  expect(changeCounts.hitsAndHeals).toBeGreaterThan(0);
  expect(secretCheckCount).toBeGreaterThan(10);
});
