import { describe, expect, test } from "vitest";
import { callApiAndSync, clickControl, closeWindow, openSheet, runAndSync, selectOption } from "../support/actions.js";
import { callApi } from "../support/client-api.js";
import { createBorin, createGuard, createIdris, createMara, createZed } from "../support/fixtures/actors.js";
import { buildItem, buildScores, buildWorld, getIdForName } from "../support/fixtures/builders.js";
import { getCard, getControl, getDialog } from "../support/locators.js";
import { getCardText, getSideRows, getText, getTexts } from "../support/page-queries.js";
import { getStoredMessages, getStoredSystem } from "../support/server-state.js";
import { useSession } from "../support/session-fixtures.js";

const createLocks = (base) => ({ base, label: "Locks", trained: true });
const FOCUS_ID = getIdForName("Cyberdoc");

// Version 0.1.0 gave the key `skill` to every name without Latin letters.
const actors = [
  createMara(
    { skills: { sneak: { level: 1 }, skill: { label: "Взлом", level: 2 }, telepathy: { level: 0 } } },
    {
      items: [
        buildItem("Cyberdoc", "focus", { skills: "Sneak", bonus: 2, optional: true }),
        buildItem("Rifle", "swnWeapon"),
      ],
    },
  ),
  createIdris({ skills: { skill: { label: "Магия", level: 3 } } }),
  createGuard(),
  createZed(
    {
      attributes: buildScores({ smart: 2 }),
      skills: { locks: createLocks("domainKnowledge"), locks2: createLocks("crafting") },
      fate: { value: 3 },
    },
    { items: [buildItem("Brave", "storyTag")] },
  ),
  createBorin({ skills: { locks: createLocks("crafting") } }),
];
const context = useSession({ world: buildWorld(actors) }, ["Gamemaster", "Player1", "Player2"]);
const postRequest = (input) => callApiAndSync(context.gm, [], "request", input);
const GUARD = { name: "Guard", bonus: 1 };

describe("the GM's terms", () => {
  test.each([
    ["@Zed", { skill: "lore", tag: -2 }, { tag: 2 }, [3], 1],
    ["@Zed", { skill: "lore", tag: -2 }, { tag: "Brave" }, [3], 1],
    ["@Zed", { skill: "lore", help: 1 }, { help: 2 }, [3], 4],
    ["@Mara", { skill: "sneak", dice: 2 }, { dice: 4 }, [1, 1], 4],
    ["@Mara", { skill: "sneak", switches: { [FOCUS_ID]: false } }, { switches: { [FOCUS_ID]: true } }, [1, 1], 4],
    ["@Mara", { skill: "sneak", switches: { other: false } }, { switches: { [FOCUS_ID]: true } }, [1, 1], 6],
  ])("for %s, %j answered with %j stand", async (actor, terms, options, dice, total) => {
    const id = await postRequest({ actors: [actor], ...terms });
    expect(await callApiAndSync(context.player1, dice, "answer", `#${id}`, actor, options)).toMatchObject({
      dice,
      total,
    });
  });

  test("have no control in the player's dialog", async () => {
    const id = await postRequest({ actors: ["@Zed"], skill: "lore", tag: -2 });
    await clickControl(getCard(context.player1, id), "choose-0");
    const text = await getText(getDialog(context.player1));
    expect(text).toContain("Help");
    expect(text).not.toContain("Brave");
    await closeWindow(getDialog(context.player1));
  });
});

describe("only an owner spends", () => {
  test.each([{ fate: true }, { tag: "Brave" }])("a request with %j is rejected", async (options) => {
    await expect(postRequest({ actors: ["@Zed"], skill: "lore", ...options })).rejects.toThrow("spent by their owner");
  });

  test("a request for an item names it, since the roll pays its cost", async () => {
    const id = await postRequest({ actors: ["@Mara"], item: getIdForName("Rifle") });
    expect(await getCardText(context.player1, id, ".title")).toBe("Rifle");
  });

  test("a contest with a story tag is rejected, also with rollAll and fate: false", async () => {
    const sides = [{ actor: "@Zed", skill: "lore", tag: "Brave", fate: false }, GUARD];
    await expect(callApi(context.gm, "contest", { sides, rollAll: true })).rejects.toThrow("spent by their owner");
  });

  test("a stored request for a fate point and a story tag spends neither", async () => {
    const { gm, player1, session } = context;
    const templateId = await postRequest({ actors: ["@Zed"], skill: "lore" });
    const data = structuredClone(getStoredMessages(session).find(({ _id }) => _id === templateId));
    delete data._id;
    Object.assign(data.system.data.sides[0].request, { fate: true, tag: "Brave" });
    const id = await runAndSync(gm, () => gm.evaluate(async (data) => (await ChatMessage.create(data)).id, data));
    await clickControl(getCard(player1, id), "roll-0", [3]);
    expect((await callApi(gm, "status", `#${id}`)).sides[0].total).toBe(3);
    expect(getStoredSystem(session, "Zed").fate.value).toBe(3);
  });
});

describe("custom skills with one key", () => {
  test("a request for one is not rolled with the other, and the row says why", async () => {
    const id = await postRequest({ actors: ["@Mara", "@Idris"], skill: "Взлом" });
    expect(await getCardText(context.player2, id, ".card")).toContain("Взлом is not on this character's sheet.");
    await callApiAndSync(context.player1, [1, 1], "answer", `#${id}`, "@Mara");
    const { done, sides } = await callApi(context.gm, "status", `#${id}`);
    expect([done, ...sides.map(({ total }) => total)]).toEqual([true, 4, null]);
  });

  test.each(["aid", "oppose"])("%s does not use the other", async (verb) => {
    const { message } = await callApiAndSync(context.player1, [1, 1], "check", "@Mara", { skill: "Взлом" });
    expect(await callApiAndSync(context.player2, [1, 1], verb, `#${message}`, "@Idris")).toMatchObject({
      skill: null,
      total: 2,
    });
  });

  test("specialties of two skills differ on the sheet, on a card and in a request", async () => {
    const { player1, player2 } = context;
    const sheet = await openSheet(player1, "Zed");
    expect(await getText(getControl(sheet, "skill-locks"))).toContain("Domain Knowledge (Locks)");
    expect(await getText(getControl(sheet, "skill-locks2"))).toContain("Crafting (Locks)");
    await closeWindow(sheet);
    const id = await postRequest({ actors: ["@Zed", "@Borin"], skill: "Domain Knowledge (Locks)" });
    await callApiAndSync(player1, [3], "answer", `#${id}`, "@Zed");
    await callApiAndSync(player2, [3], "answer", `#${id}`, "@Borin");
    expect(await getTexts(getCard(player1, id).locator(".side-name"))).toEqual([
      "Zed Smart/Domain Knowledge (Locks)",
      "Borin Smart/Domain Knowledge",
    ]);
  });
});

describe("a contest", () => {
  test("offers a hero's specialty, as a request does", async () => {
    const input = { skill: "domainKnowledge", sides: [{ actor: "@Zed" }, GUARD] };
    const id = await callApiAndSync(context.gm, [2], "contest", input);
    expect(await callApiAndSync(context.player1, [3], "answer", `#${id}`, "@Zed", { skill: "locks" })).toMatchObject({
      skill: "locks",
      total: 7,
    });
  });

  test("is decided without a PC who cannot roll, whose row says why", async () => {
    const input = { skill: "telepathy", rollAll: true, sides: [{ actor: "@Mara" }, { actor: "@Idris" }, GUARD] };
    const id = await callApiAndSync(context.gm, [6, 6, 1, 1], "contest", input);
    expect(await getCardText(context.player2, id, ".card")).toContain("Telepathy cannot be attempted without training");
    expect((await getSideRows(context.player2, id))[0]).toBe("Mara 12 Won");
  });

  test("names the PC who cannot roll if no contest remains", async () => {
    const input = { skill: "telepathy", sides: [{ actor: "@Idris" }, GUARD] };
    await expect(callApi(context.gm, "contest", input)).rejects.toThrow("Idris cannot roll. Telepathy cannot be");
  });

  test("lets an NPC roll its flat bonus against a PC's custom skill", async () => {
    const input = { skill: "Взлом", rollAll: true, sides: [{ actor: "@Mara" }, { actor: "@Guard" }] };
    const id = await callApiAndSync(context.gm, [1, 1, 1, 1], "contest", input);
    expect(await getSideRows(context.gm, id)).toEqual(["Mara 4 Won", "Guard 3 Lost"]);
  });
});

test("the attribute that was clicked stays when a skill is chosen in the dialog", async () => {
  const { player1 } = context;
  const sheet = await openSheet(player1, "Mara");
  await clickControl(sheet, "attribute-wis");
  await selectOption(getDialog(player1), "skill", "Sneak +1");
  expect(await getText(getDialog(player1))).toContain("Wis/Sneak");
});
