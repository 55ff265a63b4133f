import { afterEach, describe, expect, test } from "vitest";
import { clickAndSync, clickControl, confirmDialog, openSheet, runAndSync } from "../support/actions.js";
import { updateActor } from "../support/client-api.js";
import { createGuard, createIdris, createKira, createZed } from "../support/fixtures/actors.js";
import { buildActor, buildItem, buildWorld, getIdForName } from "../support/fixtures/builders.js";
import { getChip, getControl, getDialog, getLastCard } from "../support/locators.js";
import { getLastCardStatus, getMessageCount, getText, getTexts, readCard } from "../support/page-queries.js";
import { getStoredSystem } from "../support/server-state.js";
import { useSession } from "../support/session-fixtures.js";
import { openTool, selectTokens } from "../support/sidebar-actions.js";

const LATENCY_MS = 150;
const WITH_SHIFT = { modifiers: ["Shift"] };

let delayMs = 0;
const actors = [
  createKira({ credits: -30 }, { items: [buildItem("Rifle", "swnWeapon", { ammo: { value: 0, max: 6 } })] }),
  createZed(),
  createIdris(),
  createGuard(),
  buildActor("Stray", "swnCharacter"),
];
const world = buildWorld(actors, { tokens: ["Guard"], settings: { welcomed: false } });
const context = useSession({ world, delay: () => delayMs }, ["Gamemaster", "Player1"]);

/** Delays every frame that is sent during `action`, and then waits until the session is idle. */
const runWithLatency = (page, action, faces) =>
  runAndSync(
    page,
    async () => {
      delayMs = LATENCY_MS;
      await action().finally(() => (delayMs = 0));
    },
    faces,
  );

const writeSetting = (key, value) =>
  runAndSync(context.gm, (gm) =>
    gm.evaluate(([key, value]) => game.settings.set("meet-or-beat", key, value), [key, value]),
  );

async function openWorldSkills() {
  await clickAndSync(context.gm.locator("#sidebar-tabs [data-tab=settings]"));
  await clickAndSync(context.gm.locator("#settings button").filter({ hasText: /skills/i }));
  await clickAndSync(context.gm.locator("#sidebar-tabs [data-tab=chat]"));
  return getDialog(context.gm);
}

afterEach(async () => {
  for (const page of [context.gm, context.player1]) {
    await page.evaluate(async () => {
      for (const application of [...foundry.applications.instances.values()]) await application.close();
    });
  }
  await context.session.takeNotifications(context.gm);
});

describe("an action waits for pending edits", () => {
  test.each([
    ["Kira", "attributes.con.score", "18", "attribute-con", [3, 3], "8"],
    ["Zed", "wounds", "2", "attribute-deft", [3], "4"],
  ])("%s rolls with the value just typed in %s", async (name, inputKey, text, buttonKey, faces, expectedTotal) => {
    const { player1 } = context;
    const sheet = await openSheet(player1, name);
    await clickControl(sheet, "edit");
    const typeAndRoll = async () => {
      await getControl(sheet, inputKey).fill(text);
      await getControl(sheet, buttonKey).click(WITH_SHIFT);
    };
    await runWithLatency(player1, typeAndRoll, faces);
    expect((await readCard(getLastCard(player1))).totals).toEqual([expectedTotal]);
  });

  test("two skills that are raised within one round trip are each paid for", async () => {
    const { session, player1 } = context;
    await updateActor(player1, "Kira", { "system.points.any": 3 });
    const sheet = await openSheet(player1, "Kira");
    await clickControl(sheet, "edit");
    await runWithLatency(player1, async () => {
      for (const key of ["buy-heal", "buy-fix", "buy-fix"]) await getControl(sheet, key).click();
    });
    const skills = { heal: { level: 0 }, fix: { level: 0 } };
    expect(getStoredSystem(session, "Kira")).toMatchObject({ points: { any: 1 }, skills });
  });

  test("signed changes to a negative counter add up, and = sets it", async () => {
    const { session, player1 } = context;
    const sheet = await openSheet(player1, "Kira");
    await clickControl(sheet, "tab-gear");
    const enterCredits = async (...texts) => {
      await runWithLatency(player1, async () => {
        for (const text of texts) {
          await getControl(sheet, "credits").fill(text);
          await getControl(sheet, "credits").press("Enter");
        }
      });
      return getStoredSystem(session, "Kira").credits;
    };
    expect(await enterCredits("+50")).toBe(20);
    expect(await enterCredits("=-5", "-10", "+1")).toBe(-14);
    expect(await getControl(sheet, "credits").inputValue()).toBe("-14");
  });

  test("Reload uses the magazine size that was just typed on the item's sheet", async () => {
    const { player1 } = context;
    const sheet = await openSheet(player1, "Kira");
    await clickControl(sheet, "tab-gear");
    const itemSheet = await openSheet(player1, `Actor.${getIdForName("Kira")}.Item.${getIdForName("Rifle")}`);
    const reloadButton = getControl(sheet, `toggle-${getIdForName("Rifle")}-0`);
    await runWithLatency(player1, async () => {
      await getControl(itemSheet, "ammo.max").fill("30");
      await reloadButton.click();
    });
    expect(await getText(reloadButton)).toContain("30/30");
  });

  test("World skills keeps a typed skill and two quick ticks", async () => {
    const form = await openWorldSkills();
    await runWithLatency(context.gm, async () => {
      await getControl(form, "add").fill("Secret");
      for (const key of ["trainedOnly-fix", "trainedOnly-heal"]) await getControl(form, key).click();
    });
    expect(context.session.getWorld().settings["meet-or-beat.houseSkills"].swn).toEqual({
      secret: { label: "Secret" },
      fix: { trainedOnly: true },
      heal: { trainedOnly: true },
    });
    await writeSetting("houseSkills", {});
  });
});

describe("an action runs once", () => {
  test.each([
    ["Kira", "yes"],
    ["Zed", "ok"],
  ])("Level up gives %s one level, whether it is pressed twice or by two owners", async (name, confirmAction) => {
    const { session, gm, player1 } = context;
    for (const page of [player1, gm]) {
      const sheet = await openSheet(page, name);
      await clickControl(sheet, "edit");
      await clickControl(sheet, "levelUp");
      await clickControl(sheet, "levelUp");
      expect(await page.locator(".dialog").count()).toBe(1);
    }
    for (const page of [player1, gm]) await confirmDialog(page, confirmAction);
    expect(getStoredSystem(session, name).level).toBe(2);
    expect(await session.takeNotifications(gm)).toEqual([`${name} is already level 2, so nothing was changed.`]);
  });

  test("Save as macro fills one slot", async () => {
    const { gm } = context;
    const dialog = await openTool(gm, "Request");
    await clickAndSync(getChip(dialog, "Skill", "Sneak"));
    await runWithLatency(gm, async () => {
      await getControl(dialog, "macro").click();
      await getControl(dialog, "macro").click();
    });
    await clickControl(dialog, "macro");
    expect(await gm.evaluate(() => [game.macros.size, Object.keys(game.user.hotbar).length])).toEqual([1, 1]);
  });
});

describe("the contest dialog", () => {
  async function openContestWithTypedNpc() {
    await selectTokens(context.gm);
    const dialog = await openTool(context.gm, "Contest");
    await clickAndSync(getChip(dialog, "Skill", "Sneak"));
    await getControl(dialog, "name").fill("Lookout");
    return dialog;
  }

  test.each(["[data-key=rollAll]", "[type=submit]"])(
    "%s includes an NPC that was typed but not added",
    async (selector) => {
      const dialog = await openContestWithTypedNpc();
      await clickAndSync(dialog.locator(selector));
      expect((await getLastCardStatus(context.gm)).sides.map(({ name }) => name)).toEqual(["Kira", "Lookout"]);
    },
  );

  test.each([
    ["macro", () => game.macros.contents.at(-1).command],
    ["link", () => navigator.clipboard.readText()],
  ])("a %s includes an NPC that was typed but not added", async (key, readResult) => {
    await clickControl(await openContestWithTypedNpc(), key);
    expect(await context.gm.evaluate(readResult)).toContain("Lookout");
  });

  test("sets the party against a single selected NPC, and drops a side whose actor is deleted", async () => {
    const { gm } = context;
    await selectTokens(gm, 0);
    const names = (await openTool(gm, "Contest")).locator(".contest-side strong");
    expect(await getTexts(names)).toEqual(["Kira", "Guard"]);
    await runAndSync(gm, () => gm.evaluate(async () => void (await canvas.tokens.controlled[0].document.delete())));
    expect(await getTexts(names)).toEqual(["Kira"]);
  });
});

describe("open windows follow the world", () => {
  test("the party view lists a new skill, keeps it apart from its own controls, and names unowned PCs", async () => {
    const { gm } = context;
    const view = await openTool(gm, "Party");
    expect(await getText(view.locator(".callout"))).toContain("no player owns them: Stray.");
    await writeSetting("houseSkills", { swn: { secret: { label: "Secret" } } });
    expect(await getText(getControl(view, "skill-secret"))).toBe("Secret");
    const messageCount = await getMessageCount(gm);
    await clickControl(view, "secret");
    expect([await getControl(view, "secret").isChecked(), await getMessageCount(gm)]).toEqual([true, messageCount]);
  });

  test("a request forgets a selected skill that the world no longer has", async () => {
    await writeSetting("houseSkills", { swn: { secret: { label: "Secret" } } });
    const dialog = await openTool(context.gm, "Request");
    for (const label of ["Secret", "Sneak"]) await clickAndSync(getChip(dialog, "Skill", label));
    await writeSetting("houseSkills", {});
    await clickAndSync(dialog.locator("[type=submit]"));
    expect((await readCard(getLastCard(context.gm))).heading).toBe("Sneak");
  });

  test("every dialog and the welcome card follow the skill list and the game", async () => {
    const { gm } = context;
    await openWorldSkills();
    for (const label of ["Party", "Request"]) await openTool(gm, label);
    const countDialogsWith = (skill) => gm.locator(".mob-form", { hasText: skill }).count();
    await writeSetting("skillList", "worlds");
    expect(await countDialogsWith("Convince")).toBe(3);

    await writeSetting("game", "osr");
    expect(await countDialogsWith("Athletics")).toBe(3);
    await openTool(gm, "Import");
    expect(await gm.locator(".mob-form.mob-osr").count()).toBe(4);
    expect(await getControl(gm.locator("#chat .card.mob-osr"), "osr").getAttribute("aria-pressed")).toBe("true");
  });

  test("the welcome card adds the samples of the game just chosen, once", async () => {
    const { session, gm } = context;
    await writeSetting("game", "osr");
    await runWithLatency(gm, async () => {
      for (const key of ["swn", "samples", "samples"]) await getControl(gm.locator("#chat"), key).click();
    });
    const samples = session.getWorld().actors.slice(actors.length);
    expect(samples.map(({ type }) => type.slice(0, 3))).toEqual(["swn", "swn", "swn", "swn"]);
  });
});
