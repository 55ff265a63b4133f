import { expect, test } from "vitest";
import { clickSheetControl, closeWindow, submitDialog } from "../support/actions.js";
import { callApi } from "../support/client-api.js";
import { createKira, createZed } from "../support/fixtures/actors.js";
import { buildWorld } from "../support/fixtures/builders.js";
import { getCard, getDialog } from "../support/locators.js";
import { getMessageCount, getText, readCard } from "../support/page-queries.js";
import { startTestSession } from "../support/session-fixtures.js";
import { runInSidebarTab, setSetting } from "../support/sidebar-actions.js";

const startSettingsSession = () =>
  startTestSession({ world: buildWorld([createKira(), createZed()]) }, "Gamemaster", "Player1");

/** Returns the type that the Create Actor dialog preselects. */
async function getDefaultActorType(gm) {
  await runInSidebarTab(gm, "actors", (tab) => tab.locator(".create-entry").click());
  const typeSelect = gm.locator(".dialog [name=type]");
  const type = await typeSelect.inputValue();
  await closeWindow(typeSelect);
  return type;
}

test("the game setting determines the party, the default actor type and the rules of an ad hoc side, and changes no actor", async () => {
  const [session, gm] = await startSettingsSession();
  const actorsBefore = structuredClone(session.getWorld().actors);
  const getRequestedNames = async (skill) => {
    const id = await callApi(gm, "request", { skill });
    return (await callApi(gm, "status", `#${id}`)).sides.map(({ name }) => name);
  };
  const rollContestTotals = async (faces) => {
    await session.queueDice(gm, faces);
    const id = await callApi(gm, "contest", { sides: [{ name: "Cat" }, { name: "Dog" }] });
    return (await callApi(gm, "status", `#${id}`)).sides.map(({ total }) => total);
  };
  expect([await getRequestedNames("sneak"), await rollContestTotals([2, 3, 4, 5])]).toEqual([["Kira"], [5, 9]]);
  expect(await getDefaultActorType(gm)).toBe("swnCharacter");
  await setSetting(gm, "game", "osr");
  expect(await getDefaultActorType(gm)).toBe("osrHero");
  expect([await getRequestedNames("nature"), await rollContestTotals([2, 3])]).toEqual([["Zed"], [2, 3]]);

  await session.queueDice(gm, [6, 6]);
  expect(await callApi(gm, "check", "@Kira", { skill: "sneak" })).toMatchObject({ dice: [6, 6], total: 14 });
  expect(session.getWorld().actors).toEqual(actorsBefore);
});

test("`plainD6` disables explosions and criticals for later rolls, and `showDialog` is per user", async () => {
  const [session, gm, player] = await startSettingsSession();
  const rollNature = async (faces) => {
    await session.queueDice(player, faces);
    return callApi(player, "check", "@Zed", { skill: "nature", difficulty: 9 });
  };
  const earlierResult = await rollNature([6, 2]);
  await setSetting(gm, "plainD6", true);
  expect(await rollNature([6])).toMatchObject({ dice: [6], total: 14, outcome: "success" });
  expect(await rollNature([1])).toMatchObject({ dice: [1], total: 9, outcome: "success" });
  expect(await callApi(player, "odds", "@Zed", { skill: "nature", difficulty: 15 })).toBe(0);
  await session.reloadClient(player);
  expect(await readCard(getCard(player, earlierResult.message))).toMatchObject({
    totals: ["16"],
    verdicts: ["Critical success"],
  });

  await setSetting(player, "showDialog", false);
  await clickSheetControl(player, "Kira", "skill-sneak");
  expect([await getDialog(player).count(), await getMessageCount(player)]).toEqual([0, 4]);
  await clickSheetControl(player, "Kira", "skill-sneak", { modifiers: ["Shift"] });
  expect(await getText(getDialog(player).locator("h2"))).toBe("Dex/Sneak");
  await submitDialog(player, [3, 3]);
  await clickSheetControl(gm, "Kira", "skill-sneak");
  expect(await getText(getDialog(gm).locator("h2"))).toBe("Dex/Sneak");
});
