// The worked cases of both games, rolled from the sheet and verified in the GM's and the player's page.
import { expect, test } from "vitest";
import { openRollDialog, submitWithEnter } from "../support/actions.js";
import { callApi } from "../support/client-api.js";
import { createKira, createZed } from "../support/fixtures/actors.js";
import { buildActor, buildScores, buildWorld, PLAYER_OWNED } from "../support/fixtures/builders.js";
import { getChip, getControl, getDialog, getLastCard } from "../support/locators.js";
import { readCard } from "../support/page-queries.js";
import { startTestSession } from "../support/session-fixtures.js";

const SWN_CASES = [
  {
    roll: ["Kira", "sneak"],
    labelsByGroup: { Difficulty: "8" },
    card: { heading: "Dex/Sneak", faces: [3, 3], terms: ["Dex +1", "Sneak +1"] },
    result: { totals: ["8"], difficulties: ["vs 8"], verdicts: ["Success"] },
  },
  {
    roll: ["Kira", "shoot"],
    labelsByGroup: { Difficulty: "8" },
    card: { heading: "Dex/Shoot", faces: [3, 4], terms: ["Dex +1", "Unskilled −1"] },
    result: { totals: ["7"], difficulties: ["vs 8"], verdicts: ["Failure"] },
  },
  {
    roll: ["Kira", "pilot"],
    labelsByGroup: { Attribute: "Int +0", Applies: "Peripheral skill", Difficulty: "8" },
    card: { heading: "Int/Pilot", faces: [3, 4], terms: ["Int +0", "Pilot +2", "Peripheral: difficulty +2"] },
    result: { totals: ["9"], difficulties: ["vs 10"], verdicts: ["Failure"] },
  },
  {
    roll: ["Kira", "notice"],
    labelsByGroup: { Difficulty: "10" },
    card: { heading: "Wis/Notice", faces: [1, 5, 5], terms: ["Wis −1", "Notice +1", "best 2 of 3d6"] },
    result: { totals: ["10"], difficulties: ["vs 10"], verdicts: ["Success"] },
  },
  {
    roll: ["Kira", "sneak"],
    labelsByGroup: {},
    card: { heading: "Dex/Sneak", faces: [4, 5], terms: ["Dex +1", "Sneak +1"] },
    result: { totals: ["11"], difficulties: [], verdicts: ["Reaches 10, expert"] },
  },
];

const OSR_CASES = [
  {
    roll: ["Zed", "reflexes"],
    labelsByGroup: { "Adjacent skill": "Lockpicking", Difficulty: "11" },
    card: { heading: "Smart/Reflexes", faces: [2], terms: ["Smart +6", "Reflexes +2", "Adjacent skill: Lockpicking"] },
    result: { totals: ["10"], difficulties: ["vs 11"], verdicts: ["Failure"] },
  },
  {
    roll: ["Zed", "perception"],
    labelsByGroup: { Difficulty: "11" },
    card: { heading: "Deft/Perception", faces: [6, 2], terms: ["Deft +3"] },
    result: { totals: ["11"], difficulties: ["vs 11"], verdicts: ["Critical success"] },
  },
  {
    roll: ["Ox", "perception"],
    labelsByGroup: { Difficulty: "9" },
    card: { heading: "Deft/Perception", faces: [6, 1], terms: ["Deft +0"] },
    result: { totals: ["7"], difficulties: ["vs 9"], verdicts: ["Failure"] },
  },
  {
    roll: ["Zed", "nature"],
    labelsByGroup: { Difficulty: "7" },
    card: { heading: "Smart/Nature", faces: [1, 1, 1], terms: ["Smart +6", "Nature +2"] },
    result: { totals: ["9"], difficulties: ["vs 7"], verdicts: ["Critical failure"] },
  },
  {
    roll: ["Zed", "nature"],
    labelsByGroup: { Difficulty: "7" },
    card: { heading: "Smart/Nature", faces: [1, 1, 4], terms: ["Smart +6", "Nature +2"] },
    result: { totals: ["9"], difficulties: ["vs 7"], verdicts: ["Success"] },
  },
  {
    roll: ["Zed", "nature"],
    labelsByGroup: {},
    card: { heading: "Smart/Nature", faces: [3], terms: ["Smart +6", "Nature +2"] },
    result: { totals: ["11"], difficulties: [], verdicts: ["Good"] },
  },
];

async function runWorkedCase(gm, player, { roll, labelsByGroup, card, result }) {
  const form = await openRollDialog(player, ...roll);
  for (const [groupName, label] of Object.entries(labelsByGroup)) await getChip(form, groupName, label).click();
  await submitWithEnter(player, card.faces);
  for (const page of [gm, player])
    expect(await readCard(getLastCard(page))).toEqual({ ...card, names: [roll[0]], ...result });
  expect(await player.evaluate(() => sandbox.getQueuedDice())).toEqual([]);
}

test("Stars Without Number", async () => {
  const helpers = ["Ana", "Bo"].map((name) => buildActor(name, "swnCharacter"));
  const world = buildWorld([createKira(), ...helpers]);
  const [session, gm, player] = await startTestSession({ world }, "Gamemaster", "Player1");
  for (const workedCase of SWN_CASES) await runWorkedCase(gm, player, workedCase);

  // Circumstances of +2 and +1 are capped at +2, and two successful helpers give +1 in total.
  const pendingResult = callApi(player, "check", "@Kira", { skill: "exert", circumstance: [2, 1], dialog: true });
  await getChip(getDialog(player), "Difficulty", "10").click();
  await getControl(getDialog(player), "aid").click();
  const { message } = await pendingResult;
  await session.waitUntilIdle();
  await session.queueDice(gm, [6, 6, 6, 5]);
  for (const { name } of helpers) await callApi(gm, "aid", `#${message}`, `@${name}`, { skill: "exert" });
  await session.queueDice(player, [3, 4]);
  await getLastCard(player).getByRole("button", { name: /^Roll/ }).click();
  await session.waitUntilIdle();
  for (const page of [gm, player]) {
    const cardContent = await readCard(getLastCard(page));
    expect(cardContent).toMatchObject({
      faces: [3, 4],
      totals: ["10"],
      difficulties: ["vs 10"],
      verdicts: ["Success"],
    });
    expect(cardContent.terms.sort()).toEqual(["Aid +1", "Circumstances +2", "Exert +0", "Str +0"]);
  }
});

test("OSR+", async () => {
  const world = buildWorld(
    [createZed(), buildActor("Ox", "osrHero", { attributes: buildScores({ deft: 0 }) }, PLAYER_OWNED)],
    {
      ruleset: "osr",
    },
  );
  const [, gm, player] = await startTestSession({ world }, "Gamemaster", "Player1");
  for (const workedCase of OSR_CASES) await runWorkedCase(gm, player, workedCase);

  const faces = await gm.locator("#chat .face").evaluateAll((elements) => elements.map((face) => face.ariaLabel));
  expect(faces.slice(1, 3)).toEqual(["Rolled 6, exploded", "Rolled 2"]);
  expect(faces.slice(8, 11)).toEqual(["Rolled 1", "Rolled 1 to confirm, not added", "Rolled 4 to confirm, not added"]);
});
