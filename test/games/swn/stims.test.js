import { expect, test } from "vitest";
import { callApiAndSync, clickControl, openSheet } from "../../support/actions.js";
import { buildActor, buildWorld } from "../../support/fixtures/builders.js";
import { getLastCard } from "../../support/locators.js";
import { getText } from "../../support/page-queries.js";
import { startTestSession } from "../../support/session-fixtures.js";
import { setTargets } from "../../support/sidebar-actions.js";
import { buildPackItem } from "./focus/fixtures.js";

test("an NPC's Lift heals 1d8 plus its skill bonus, and adds 1 System Strain", async () => {
  const actors = [
    buildActor("Ada", "swnCharacter", { hp: { value: 1, max: 20 } }),
    buildActor("Medic", "swnNpc", { skillBonus: 2 }, { items: [buildPackItem("Lift")] }),
  ];
  const [session, gm] = await startTestSession({ world: buildWorld(actors, { tokens: ["Ada"] }) }, "Gamemaster");
  expect(await getText(await openSheet(gm, "Medic"))).toContain("heals 1d8 + Heal");
  await setTargets(gm, "Ada");
  await callApiAndSync(gm, [5], "roll", "@Medic", { item: "Lift", dialog: false });
  await clickControl(getLastCard(gm), "apply");
  expect(session.getWorld().actors[0].system).toMatchObject({ hp: { value: 8 }, strain: { value: 1 } });
});
