import { expect, test } from "vitest";
import { clickControl } from "../../support/actions.js";
import { buildWorld, getIdForName } from "../../support/fixtures/builders.js";
import { getChip, getControl, getLastCard } from "../../support/locators.js";
import { getLastCardStatus, getMessageCount, getText, getTexts } from "../../support/page-queries.js";
import { startPartySession, startTestSession } from "../../support/session-fixtures.js";
import { openTool } from "../../support/sidebar-actions.js";

test("the party view compares the characters' skills, and posts requests", async () => {
  const [session, gm, player] = await startPartySession({}, "Gamemaster", "Player1", "Player2");
  const view = await openTool(gm, "Party");
  const getSkillRow = async (skill) => {
    await session.waitUntilIdle();
    return getTexts(view.locator("tr", { has: getControl(gm, `skill-${skill}`) }).locator("td"));
  };
  const getRequestedNames = async () => (await getLastCardStatus(gm)).sides.map(({ name }) => name);

  expect(await getSkillRow("sneak")).toEqual(["★ +2 72.2%", "−1 27.8%"]);
  expect(await getSkillRow("talk")).toEqual(["−1 27.8%", "★ +1 58.3%"]);
  expect(await getSkillRow("heal")).toEqual(["−1 27.8%", "−1 27.8%"]);
  expect(await getSkillRow("telepathy")).toEqual(["barred", "barred"]);
  expect(await view.locator(".party th[scope=col]").allTextContents()).toEqual(["Skill", "Mara", "Idris"]);
  await getChip(view, "Difficulty", "10").click();
  expect(await getSkillRow("sneak")).toEqual(["★ +2 41.7%", "−1 8.3%"]);

  await player.evaluate(async () => {
    await game.user.character.update({ name: "<i>Mara</i>", "system.skills.heal.level": 0 });
  });
  expect(await getSkillRow("heal")).toEqual(["★ +0 16.7%", "−1 8.3%"]);

  await clickControl(view, "skill-sneak");
  expect(await getRequestedNames()).toEqual(["<i>Mara</i>", "Idris"]);
  expect(await getText(getLastCard(player))).toContain("10");
  await getControl(view, "secret").setChecked(true);
  await clickControl(view, `cell-talk-${getIdForName("Idris")}`);
  expect(await getRequestedNames()).toEqual(["Idris"]);
  expect(await getText(getLastCard(player))).not.toContain("10");

  await getControl(view, "difficulty").fill("1o");
  await clickControl(view, "skill-sneak");
  expect(await session.takeNotifications(gm)).toEqual([await getText(view.locator(".error"))]);
  expect(await getMessageCount(gm)).toBe(2);
  expect(await player.locator(".mob-tools").count()).toBe(0);
});

test("an empty party view shows instructions, and updates when a character is created", async () => {
  const [session, gm] = await startTestSession({ world: buildWorld([], { ruleset: "osr" }) }, "Gamemaster");
  const view = await openTool(gm, "Party");
  expect(await getText(view.locator(".callout"))).toContain("Create or import one");
  await gm.evaluate(() => Actor.create({ name: "Borin", type: "osrHero" }).then(Boolean));
  await session.waitUntilIdle();
  expect(await view.locator(".party th[scope=col]").allTextContents()).toEqual(["Skill", "Borin"]);
  expect(await getControl(view, "skill-athletics").count()).toBe(1);
});
