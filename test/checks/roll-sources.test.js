import { describe, expect, test } from "vitest";
import { callApiAndSync, clickWithShift, runAndSync } from "../support/actions.js";
import { callApi, updateActor } from "../support/client-api.js";
import { createGuard, createMara, createZed } from "../support/fixtures/actors.js";
import { buildItem, buildScores, buildWorld, getIdForName, getTokenId } from "../support/fixtures/builders.js";
import { getHotbarSlot } from "../support/locators.js";
import { getLastCardStatus } from "../support/page-queries.js";
import { useSession } from "../support/session-fixtures.js";

const actors = [
  createMara(
    { skills: { sneak: { level: 1 }, skill: { label: "Взлом", level: 0 } } },
    {
      items: [
        buildItem("Specialist", "focus", { skills: "Sneak, Взлом", bonus: 2 }),
        buildItem("Rifle", "swnWeapon", { formula: "1d6 + @skills.shot.level" }),
      ],
    },
  ),
  createZed(
    { attributes: buildScores({ deft: 1, smart: 3 }), skills: { thaumaturgy: { trained: true } } },
    {
      items: [
        buildItem("Maleficence", "spell", { against: "defense", formula: "1d6" }),
        buildItem("Heavy Eyelids", "spell", { cost: 0 }),
      ],
    },
  ),
  createGuard(),
];
const context = useSession({ world: buildWorld(actors, { tokens: ["Guard", "Guard", "Guard"] }) }, [
  "Gamemaster",
  "Player1",
]);

test("any Arcana skill adds +2 to a maleficence, but not to another spell", async () => {
  const castSpell = (item) => callApiAndSync(context.player1, [2], "check", "@Zed", { item });
  expect(await castSpell("Maleficence")).toMatchObject({ attribute: "smart", skill: "thaumaturgy", total: 7 });
  expect(await castSpell("Heavy Eyelids")).toMatchObject({ attribute: "smart", skill: "sorcery", total: 5 });
});

test("a focus still applies after each rename of a custom skill", async () => {
  const { player1 } = context;
  for (const label of ["Hacking", "Cracking, quietly"]) {
    await runAndSync(player1, () => updateActor(player1, "Mara", { "system.skills.skill.label": label }));
    expect(await callApiAndSync(player1, [1, 1], "check", "@Mara", { skill: label })).toMatchObject({ total: 4 });
  }
});

describe("a formula's path", () => {
  const setFormula = (isOwned, formula) =>
    context.gm.evaluate(
      async ([isOwned, formula]) => {
        const data = { name: "Knife", type: "swnWeapon" };
        const [item] = await (isOwned
          ? game.actors.getName("Mara").createEmbeddedDocuments("Item", [data])
          : Item.createDocuments([data]));
        await item.update({ "system.formula": formula });
        return item.system.formula === formula;
      },
      [isOwned, formula],
    );

  test.each([
    [true, "skills.shot.level"],
    [true, "attributes.dex"],
    [true, "hitDice"],
    [false, "skills.shot.level"],
  ])("is rejected where it is typed (owned item: %s): @%s", async (isOwned, path) => {
    expect(await setFormula(isOwned, `1d6 + @${path}`)).toBe(false);
    expect(await context.session.takeNotifications(context.gm)).toEqual([expect.stringContaining(`“@${path}”`)]);
  });

  test.each([
    [true, "attributes.dex.mod"],
    [false, "hitDice"],
  ])("is accepted if it is a number (owned item: %s): @%s", async (isOwned, path) => {
    expect(await setFormula(isOwned, `1d6 + @${path}`)).toBe(true);
  });

  test("is named when a stored formula is rolled", async () => {
    await expect(callApi(context.player1, "check", "@Mara", { item: "Rifle" })).rejects.toThrow("“@skills.shot.level”");
  });
});

describe("a hotbar macro", () => {
  test("skips the dialog on Shift-click", async () => {
    const { player1 } = context;
    const data = {
      type: "meetOrBeat",
      uuid: `Actor.${getIdForName("Mara")}`,
      name: "Wis",
      options: { attribute: "wis" },
    };
    await runAndSync(player1, () => player1.evaluate((data) => Hooks.call("hotbarDrop", {}, data, 1), data));
    await clickWithShift(getHotbarSlot(player1, 1).locator("button"), [6, 5]);
    expect((await getLastCardStatus(player1)).sides).toMatchObject([{ name: "Mara", total: 11 }]);
  });

  test.each([
    ["Actor.a1B2c3D4e5F6g7H8", { skill: "sneak" }, "That actor no longer exists."],
    ["Scene.a1B2c3D4e5F6g7H8.Token.a1B2c3D4e5F6g7H8.Actor.a1B2c3D4e5F6g7H8", {}, "That actor no longer exists."],
    ["@Mara", { item: "a1B2c3D4e5F6g7H8" }, "Mara does not have that item."],
    ["@Mara", { skill: "zeroGWelding" }, "no skill called “Zero G Welding”"],
    ["@Mara", { skill: "skill18rhuhf" }, "That skill is not on the sheet."],
  ])("for deleted %s %j shows no identifier", async (actor, options, message) => {
    await expect(callApi(context.player1, "roll", actor, options)).rejects.toThrow(message);
  });
});

test("tokens of one name are numbered, and a hidden one does not affect the visible numbers", async () => {
  const { gm } = context;
  const getUuid = (index) => `Scene.${getIdForName("Scene")}.Token.${getTokenId(index)}.Actor.${getIdForName("Guard")}`;
  const getNames = async () => {
    await callApiAndSync(gm, [], "request", { actors: [0, 1, 2].map(getUuid), skill: "notice" });
    return (await getLastCardStatus(gm)).sides.map(({ name }) => name);
  };
  expect(await getNames()).toEqual(["Guard", "Guard #2", "Guard #3"]);
  await gm.evaluate(async (id) => void (await canvas.tokens.get(id).document.update({ hidden: true })), getTokenId(0));
  expect(await getNames()).toEqual(["Guard #3", "Guard", "Guard #2"]);
});
