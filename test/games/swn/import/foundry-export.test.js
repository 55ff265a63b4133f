import { describe, expect, test } from "vitest";
import {
  createItem,
  createSwnrCharacter,
  createSwnrNpc,
  toLegacyExport,
  createWwn1Character,
  createWwn1Npc,
  createWwn2Character,
  createWwn2Npc,
} from "../../../features/import/fixtures.js";
import { parseInput, parseSingleActor } from "../../../features/import/parse-helpers.js";

const parseSwnrCharacter = (system, items = []) => {
  const character = createSwnrCharacter();
  return parseSingleActor({ ...character, system: { ...character.system, ...system }, items });
};

describe("an swnr character", () => {
  const { type, data, system, items, summary, unmapped } = parseSingleActor(createSwnrCharacter());

  test("keeps its values, with boosts on the score and the bonus on the modifier", () => {
    expect([type, summary, data.img]).toEqual(["swnCharacter", "Level 3, HP 14", "portraits/ilsa.webp"]);
    expect(system).toMatchObject({
      attributes: { dex: { score: 14, bonus: 1 }, cha: { score: 7, bonus: 0 } },
      class: "expertPsychic",
      background: "Courier",
      xp: 7,
      hp: { value: 9, max: 14 },
      strain: { value: 2 },
      points: { any: 2 },
      credits: 340,
      effort: { max: null },
    });
  });

  test("keeps its learned skills, their dice and one of its own", () => {
    expect(Object.keys(system.skills)).toEqual(["shoot", "fix", "telepathy", "zeroGWelding"]);
    expect(system.skills).toMatchObject({
      shoot: { level: 1, dice: 2, attribute: "" },
      fix: { level: 2, dice: 3, attribute: "wis" },
      zeroGWelding: { level: 0, label: "Zero-G Welding", attribute: "dex" },
    });
  });

  test("keeps its items", () => {
    expect(items).toMatchObject({
      Specialist: { type: "focus", level: 1, dice: 2 },
      Hacker: { type: "focus", skills: "program", dice: 3, optional: true },
      "Rail Pistol": {
        type: "swnWeapon",
        skill: "shoot",
        formula: "1d8+1",
        hitBonus: 1,
        shock: { damage: 0 },
        ammo: { value: 4, max: 6 },
        range: "30/90",
      },
      "Weave Coat": { type: "swnArmor", ac: 13, location: "readied" },
      "Spare Plate": { ac: 16, location: "stowed", encumbrance: 2 },
      Flare: { type: "gear", quantity: 3, location: "elsewhere", notes: "<p>Red.</p>" },
      "Far Whisper": { type: "technique", commit: "day" },
    });
  });

  test("lists the rest, and keeps it in the notes", () => {
    expect(unmapped).toEqual(["employer: Tessaly Post"]);
    for (const text of ["<p>Owes a favour.</p>", ...unmapped]) expect(system.notes).toContain(text);
  });

  test("reads the same from before Foundry 10", () => {
    expect(parseSingleActor(toLegacyExport(createSwnrCharacter())).data).toEqual(data);
  });

  test("takes 1.x foci, powers and Effort", () => {
    const { system, items } = parseSwnrCharacter({ effort: { bonus: 1, scene: 1, day: 0 } }, [
      createItem("skill", "Biopsionics", { rank: 0 }),
      createItem("focus", "Specialist (Biopsionics)", { level: 1, level1: "<p>One.</p>", level2: "<p>Two.</p>" }),
      createItem("edge", "Hacker", {}),
      createItem("power", "Mend", { effort: "current" }),
    ]);
    expect(system.effort).toEqual({ max: 3, scene: 1, day: 0, torched: 0 });
    expect(items).toMatchObject({
      "Specialist (Biopsionics)": { skills: "biopsionics", dice: 3, notes: "<p>One.</p><p>Two.</p>" },
      Hacker: { dice: 2 },
      Mend: { commit: "held" },
    });
  });

  test.each([
    ["warrior", "warrior"],
    ["Warrior / Expert", "expertWarrior"],
    ["Partial Expert", ""],
    ["Expert/High Mage", ""],
  ])("of class %s is of class '%s'", (className, expected) => {
    const { system, unmapped } = parseSwnrCharacter({ class: className });
    expect(system.class).toBe(expected);
    expect(unmapped.some((note) => note.endsWith(className))).toBe(!expected);
  });

  test("has values out of range listed, not clamped", () => {
    const { system, unmapped } = parseSwnrCharacter({ ab: 6, stats: { str: { base: 18, boost: 1 } } }, [
      createItem("skill", "Fix", { rank: 7, pool: "1d6" }),
    ]);
    expect(system.attributes.str.score).toBe(10);
    expect(system.skills.fix).toMatchObject({ level: -1, dice: 2 });
    for (const value of [": 19", ": 7", ": 1d6", "was 6"]) expect(unmapped.join("\n")).toContain(value);
  });

  test("is told which skill a weapon without one was given", () => {
    const { items, unmapped } = parseSwnrCharacter({}, [
      createItem("weapon", "Club", { damage: "1d4", stat: "str", skill: "ask" }),
    ]);
    expect(items.Club.skill).toBe("stab");
    expect(unmapped.join()).toContain("Club names no skill");
  });
});

describe("a wwn character", () => {
  test("of 1.x", () => {
    const { system, items, unmapped } = parseSingleActor(createWwn1Character());
    expect(system).toMatchObject({
      attributes: { str: { score: 14, bonus: 1 }, dex: { score: 10, bonus: 0 } },
      class: "warrior",
      level: 4,
      xp: 13,
      hp: { value: 20, max: 25 },
      effort: { max: null },
      skills: { sail: { level: 1, dice: 4, label: "" }, stab: { level: 2 } },
    });
    expect(items).toMatchObject({
      "Gifted Chirurgeon": { level: 2, skills: "heal", dice: 3, optional: false },
      "Boat Hook": {
        skill: "stab",
        attribute: "str",
        shock: { damage: 2, ac: 13 },
        encumbrance: 2,
        location: "readied",
      },
      "Oak Shield": { ac: 14, shieldBonus: 2, location: "stowed" },
    });
    expect(unmapped).toEqual(["hp: hd 4d6", "currency: sp 40"]);
  });

  test("of 2.x, with dice on its focus and a modifier in an effect", () => {
    const { system, items, unmapped } = parseSingleActor(createWwn2Character());
    expect(system).toMatchObject({
      attributes: { dex: { score: 16, bonus: 1 }, int: { score: 14, bonus: 0 } },
      class: "expert",
      skills: { sneak: { level: 1, dice: 2 }, notice: { level: 0, dice: 3 } },
    });
    expect(items).toMatchObject({
      Specialist: { skills: "sneak", dice: 4 },
      Knuckles: { skill: "punch", attribute: "dex" },
      "Hide Vest": { ac: 12, shieldBonus: 0, location: "readied" },
    });
    expect(unmapped).toEqual([
      "Effect: Old curse, system.abilities.int.baseMod -1, disabled true",
      "classEdge: Full Expert",
      "Hide Vest: type light",
    ]);
  });
});

describe("an NPC", () => {
  const derivedSaves = { physical: null, evasion: null, mental: null };

  test("of swnr", () => {
    const { type, data, system, summary, unmapped } = parseSingleActor(createSwnrNpc());
    expect([type, summary, data.img, unmapped]).toEqual(["swnNpc", "HD 3, AC 15, Atk 4, Skill 2, ML 9", undefined, []]);
    expect(system).toMatchObject({ hp: { value: 11, max: 17 }, attacks: 2, damageBonus: 1, saves: derivedSaves });
  });

  test.each([
    [{ health: undefined }, { hp: { max: 0 } }],
    [{ health: { value: 10, max: 10 } }, { hp: { max: 0 } }],
    [
      { health: { value: 10, max: 10 }, hitDice: "2d8" },
      { hp: { max: 10 }, hitDice: 2, hpFormula: "" },
    ],
    [{ health: { max: 17 } }, { hp: { value: 17, max: 17 } }],
    [{ hitDice: 0 }, { hitDice: 0 }],
    [{ hitDice: "5 hp" }, { hitDice: 0, hp: { max: 5 } }],
    [{ hitDice: "10d8-10" }, { hitDice: 10, hpFormula: "10d8-10" }],
    [
      { saves: 0, attacks: { number: 0 } },
      { saves: derivedSaves, attacks: 1 },
    ],
    [{ saves: 9 }, { saves: { physical: 9, evasion: 9, mental: 9 } }],
  ])("of swnr with %j", (input, expected) => {
    expect(parseSingleActor(createSwnrNpc(input)).system).toMatchObject(expected);
  });

  test("of swnr lists a second AC and soak, and keeps an attack of its own", () => {
    const { system, items, unmapped } = parseSingleActor(
      createSwnrNpc({ meleeAc: 12, hitDice: "3+2", attacks: { damage: "2d4" } }),
    );
    expect([system.ac, system.hitDice, items.Attack.formula]).toEqual([15, 3, "2d4"]);
    expect(unmapped).toEqual(["HD: 3+2", "Melee AC: 12"]);
  });

  test.each(["1d6 + @str", "as weapon", "(".repeat(200)])(
    "keeps damage that cannot be rolled as text (%#)",
    (damage) => {
      const { system, items } = parseSingleActor(createSwnrNpc({}, [createItem("weapon", "Pike", { damage })]));
      expect(items.Pike.formula).toBe("");
      expect(system.notes).toContain(damage);
    },
  );

  test("of wwn 1.x", () => {
    const { system, summary, unmapped } = parseSingleActor(toLegacyExport(createWwn1Npc()));
    expect([summary, unmapped]).toEqual(["HD 4, AC 15, Atk -1, Skill 3, ML 8", ["instinct: 4"]]);
    expect(system).toMatchObject({
      hpFormula: "4d8+2",
      damageBonus: 2,
      move: "40'",
      saves: { ...derivedSaves, evasion: 11 },
    });
  });

  test("of wwn 2.x, whose armour sets its AC", () => {
    const { system, summary } = parseSingleActor(createWwn2Npc());
    expect([summary, system.move, system.saves.mental]).toEqual(["HD 2, AC 13, Atk 2, Skill 1, ML 7", "40", 15]);
    expect(
      parseSingleActor(createWwn2Npc([createItem("armor", "Barding", { ac: 16, equipped: true })])).system.ac,
    ).toBe(16);
  });
});

test("our own export comes back whole, without what tied it to its world", () => {
  const first = parseSingleActor(createSwnrCharacter());
  const effects = [{ name: "Blessed", description: "", changes: [{ key: "system.bonus.check", value: "1" }] }];
  const items = Object.entries(first.items).map(([name, { type, ...system }]) => ({ name, type, system }));
  const exported = { ...first.data, system: first.system, items, effects, prototypeToken: { width: 2 } };
  const reimported = parseSingleActor({ ...exported, _id: "bbbbbbbbbbbbbbbb", folder: "c", ownership: { default: 3 } });
  expect([reimported.system, reimported.items, reimported.unmapped]).toEqual([first.system, first.items, []]);
  expect(reimported.data).toMatchObject({ effects, prototypeToken: { width: 2 } });
  for (const key of ["_id", "folder", "ownership"]) expect(reimported.data).not.toHaveProperty(key);
});

test("HTML is cleaned, and names stay text", () => {
  const html = `<p onclick="x()">Hi</p><script>x()</script>`;
  const name = `<img src=x onerror="x()">`;
  const items = [createItem("item", name, { description: html }), createItem("spell", name, { description: html })];
  const draft = parseSingleActor({ ...createSwnrNpc({ biography: html }, items), name });
  expect([draft.name, draft.items[name].notes]).toEqual([name, "<p>Hi</p>"]);
  expect(draft.system.notes).toContain("spell: &lt;img");
  expect(draft.system.notes).not.toMatch(/<script|<img|onclick/);
});

test("bad entries are rejected by name and cause, and the good ones beside them are read", () => {
  const other = { name: "Wizard", type: "character", system: { abilities: { str: { value: 8 } } } };
  const ship = { name: "Gull", type: "ship", system: {} };
  const { drafts, errors } = parseInput([ship, createSwnrNpc(), other, null, { ...createSwnrNpc(), name: " " }]);
  expect(drafts.map(({ name }) => name)).toEqual(["Dock Warden"]);
  expect(errors).toEqual([
    expect.stringMatching(/Gull: .*"ship"/),
    expect.stringMatching(/Wizard: It is not an actor or item of/),
    expect.stringMatching(/entry 4: It is not an actor or item of/),
    expect.stringMatching(/entry 5: It has no name/),
  ]);
});

test("one actor on each line is parseInput, around a broken line", () => {
  const { drafts, errors } = parseInput(
    `\ufeff${JSON.stringify(createWwn1Npc())}\r\n\r\n{"name":\r\n${JSON.stringify(createWwn2Npc())}`,
  );
  expect(drafts.map(({ name }) => name)).toEqual(["Toll Captain", "Fen Hound"]);
  expect(errors).toEqual([expect.stringMatching(/line 3: This is not valid JSON/)]);
});

test("a file that was cut short is rejected once", () => {
  const { errors } = parseInput(JSON.stringify(createSwnrCharacter(), null, 2).slice(0, -20));
  expect(errors).toEqual([expect.stringMatching(/^file: This is not valid JSON/)]);
});

describe("the attacks per round of a wwn monster", () => {
  const createWeapon = (name, max) => createItem("weapon", name, { damage: "1d8", counter: { value: max, max } });

  test("are those of its weapon", () => {
    const { attackSummary, unmapped } = parseSingleActor(createWwn2Npc([createWeapon("Talon", 3)]));
    expect([attackSummary, unmapped]).toEqual(["Talon 1d8, Attacks 3", []]);
  });

  test("are the highest of several weapons, with a note", () => {
    const { system, unmapped } = parseSingleActor(createWwn2Npc([createWeapon("Claw", 2), createWeapon("Bite", 1)]));
    expect([system.attacks, unmapped]).toEqual([2, [expect.stringContaining("Claw 2, Bite 1")]]);
  });
});

test("a token keeps its disguise, size and picture, but not the other system's bars", () => {
  const prototypeToken = {
    name: "Porter",
    actorLink: true,
    width: 2,
    height: 2,
    texture: { src: "tokens/porter.webp" },
  };
  const { data, unmapped } = parseSingleActor({
    ...createSwnrNpc(),
    prototypeToken: { ...prototypeToken, bar1: { attribute: "health" } },
  });
  expect([data.prototypeToken, unmapped]).toEqual([prototypeToken, []]);
});

test("a token from before Foundry 10 is converted, and its other values are listed", () => {
  const { data, unmapped } = parseSingleActor({ ...createWwn1Npc(), token: { img: "a.png", scale: 2, dimSight: 30 } });
  expect(data.prototypeToken).toEqual({ texture: { src: "a.png", scaleX: 2, scaleY: 2 } });
  expect(unmapped).toContain("Token: dimSight 30");
});

test("a melee attack bonus is listed if it differs from the attack bonus", () => {
  expect(parseSingleActor(createSwnrNpc({ meleeAb: 6 })).unmapped).toEqual(["meleeAb: 6"]);
  expect(parseSingleActor(createSwnrNpc({ meleeAb: 4 })).unmapped).toEqual([]);
});

test("hit points that the hit dice replace are listed", () => {
  expect(parseSingleActor(createSwnrNpc({ hitDice: "5 hp" })).unmapped).toEqual(["HP: 17"]);
});

test("a wwn Warrior's damage bonus is named", () => {
  const character = createWwn1Character();
  character.system.warrior = true;
  expect(parseSingleActor(character).unmapped).toContainEqual(expect.stringContaining("Warrior's level"));
});

test("an attack bonus that wwn 2 derives from class items is compared with ours", () => {
  const character = createWwn2Character();
  character.system.details.level = 5;
  character.items = [
    createItem("classEdge", "Partial Warrior", { attackProgression: "partialWarrior" }),
    createItem("classEdge", "Partial Healer", { attackProgression: "mage" }),
  ];
  expect(parseSingleActor(character).unmapped).toContain("Its attack bonus was 4. Here its class and level give 2.");
});
