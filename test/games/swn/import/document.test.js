import { describe, expect, test } from "vitest";
import { parseInput, parseSingleActor, parseSources } from "../../../features/import/parse-helpers.js";

const STAT_LINE = "Silt Diver 3 14 +4 x2 1d8 15m 8 +2 14+";
const INLINE_VALUES = "HD 3, AC 14, Atk +4 x2, Dmg 1d8, Move 15m, ML 8, Skill +2, Save 14+";
const LABELLED_LINES = "HD: 3\nAC: 14\nAtk.: +4x2\nDmg.: 1d8\nMove: 15m\nML: 8\nSkills: +2\nSaves: 14+";
const YAML = "hit_dice: 3d8\nac: '14'\natk: +4 x2\ndmg: 1d8\nspeed: 15m\nml: 8\nskill: +2\nsave: 14+";
const HEADINGS = "HD | AC | Atk. | Dmg. | Move | ML | Skill | Save";
const CELLS = "3 | 14 | +4 x2 | 1d8 | 15m | 8 | +2 | 14+";

const getNames = (text) => parseInput(text).drafts.map(({ name }) => name);

test.each([
  ["a Markdown table", `| Name | ${HEADINGS} |\n| --- | --: |\n| **Silt Diver** | ${CELLS} |`],
  ["a table without outer pipes", `NPC | ${HEADINGS}\n-|-\n[Silt Diver](diver.md) | ${CELLS}`],
  ["a table with a wiki link", `| Name | ${HEADINGS} |\n|-|\n| [[npcs/diver|Silt Diver]] | ${CELLS} |`],
  ["a table under its name", `## Silt Diver\n\n| ${HEADINGS} |\n|:-:|\n| ${CELLS} |`],
  ["a table of two columns", `## Silt Diver\n\n${LABELLED_LINES.replace(/(.*):(.*)/g, "| $1 |$2 |")}`],
  ["one labelled line", `Silt Diver\n${INLINE_VALUES}`],
  ["a line that starts with the name", `Silt Diver: ${INLINE_VALUES}.`],
  ["values in parentheses", `Silt Diver (${INLINE_VALUES})`],
  ["values between bullets", `Silt Diver\n${INLINE_VALUES.replaceAll(",", " •")}`],
  ["values between spaces", `Silt Diver\n${INLINE_VALUES.replaceAll(",", "")}`],
  ["values between semicolons, in lower case", `Silt Diver\n${INLINE_VALUES.replaceAll(",", ";").toLowerCase()}`],
  ["one label on each line", `Silt Diver\r\n${LABELLED_LINES.replaceAll("\n", "\r\n\r\n")}`],
  ["a title above the name", `# Harbour folk\n\nSilt Diver\n${LABELLED_LINES}`],
  ["a Name label", `Name: Silt Diver\n${LABELLED_LINES}`],
  ["a list of bold labels", `### Silt Diver\n\n${LABELLED_LINES.replace(/(.*:)/g, "- **$1**")}`],
  ["a callout", `> [!info] Silt Diver\n${LABELLED_LINES.replace(/^/gm, "> ")}`],
  [
    "full labels",
    "Silt Diver\nArmor Class: 14\nHit Dice: 3\nAttack Bonus: +4\nNo. of Attacks: 2\nDamage: 1d8\nSaving Throw: 14+\nMovement: 15m\nMorale: 8\nSkill Bonus: +2",
  ],
  ["front matter", `---\nname: Silt Diver\n${YAML}\ntags: ~\n---\n`],
  ["front matter with a title", `\ufeff---\r\nTitle: Silt Diver\r\n${YAML}\r\n---`],
  ["front matter above a heading", `---\n${YAML}\n---\n# Silt Diver`],
  ["nested front matter", `---\nname: Silt Diver\nstats:\n${YAML.replace(/^/gm, "  - ")}\n---`],
  ["a block under front matter", `---\ntitle: Silt Diver\n---\n${INLINE_VALUES}`],
  ["a listed stat line", `- ${STAT_LINE}`],
])("%s gives the same NPC as its stat line", (_, text) => {
  expect(parseSingleActor(text).data).toEqual(parseSingleActor(STAT_LINE).data);
});

describe("a page of notes", () => {
  const { drafts, errors, warnings } = parseInput(
    [
      "# Harbour folk\nPrepared for session 4.",
      `## Silt Diver\n*Small & quick*\n${LABELLED_LINES}\nFaction: Guild\nAttack: bites twice`,
      "### Tactics\nIt hides under <piers>.",
      `## Net Mender\n${INLINE_VALUES}`,
      "## Rumours\nThe tide is late.",
      STAT_LINE.replace("Silt Diver", "Pilot"),
    ].join("\n\n"),
  );

  test("gives each NPC with its own text", () => {
    expect([drafts.map(({ name }) => name), errors]).toEqual([["Silt Diver", "Net Mender", "Pilot"], []]);
    expect(drafts[0].unmapped).toEqual(["Faction: Guild", "Attack: bites twice"]);
    expect(drafts[0].system.notes).toContain(
      "<p>Small &amp; quick</p><p>Tactics</p><p>It hides under &lt;piers&gt;.</p>",
    );
    expect(drafts[1].system.notes).toBe("");
  });

  test("reports the text of no NPC", () => {
    expect(warnings).toEqual([
      expect.stringContaining("lines 1 to 2 (Harbour folk): skipped"),
      expect.stringContaining("lines 23 to 24 (Rumours): skipped"),
    ]);
  });
});

test("a block does not take the values of the next, which has other labels", () => {
  const { drafts } = parseInput("Eel\nHD: 2\nAC: 12\nML: 7\nCrab\nHP: 9\nAtk: +1\nAC: 15");
  expect(drafts.map(({ name, summary }) => `${name}: ${summary}`)).toEqual([
    "Eel: HD 2, AC 12, ML 7",
    "Crab: AC 15, Atk 1",
  ]);
});

test("a note without a name takes that of its file, and pasted text is rejected", () => {
  const text = `---\n${YAML}\n---`;
  expect(parseSources([{ name: "Silt Diver.md", text, isFile: true }]).drafts[0].name).toBe("Silt Diver");
  expect(parseInput(text).errors).toEqual([expect.stringContaining("It has no name")]);
});

test("the values of an action in front matter are listed, not used as the NPC's", () => {
  const { system, unmapped } = parseSingleActor(
    "---\nname: Eel\nhd: 2\nac: 12\nactions:\n  - name: Bite\n    atk: +9\n---",
  );
  expect([system.attackBonus, unmapped[0]]).toEqual([0, "actions: name Bite, atk +9"]);
});

test.each(["hd: [2", "hd: 2\nhd: 3", "hd: *missing"])("invalid front matter is rejected by cause: %j", (yaml) => {
  expect(parseInput(`---\n${yaml}\n---`).errors).toEqual([expect.stringContaining("not valid YAML")]);
});

test("asterisks in values are not emphasis", () => {
  expect(parseSingleActor("Eel\nDmg 1d6*2, HD 3*, AC 12").unmapped).toEqual(
    expect.arrayContaining(["HD: 3*", "Dmg: 1d6*2"]),
  );
});

test("broken lines above the first stat line are rejected, not taken for titles", () => {
  const { drafts, errors } = parseInput(`Mud Shaman512+61d62/-30'84+213+\nEel Catcher, HD 1, AC 10\n${STAT_LINE}`);
  expect(drafts.map(({ name }) => name)).toEqual(["Silt Diver"]);
  expect(errors).toEqual([
    expect.stringMatching(/line 1 .*not a whole stat line/),
    expect.stringMatching(/line 2 .*at least 3 labelled/),
  ]);
});

test.each([
  ["drones", "Model\tCost\tFittings\tAC\tEnc\tHP\nGnat\t250\t1\t12\t2\t1"],
  ["vehicles", "| Vehicle | Speed | Armor | HP | Crew |\n|-|\n| Rover | 2 | 4 | 20 | 4 |"],
  ["weapons", "Name,Dmg,Shock\nKnife,1d4,1/15"],
  ["another game's creature", "Goblin\nArmor Class 15\nHit Points 7\nSpeed 30 ft.\nChallenge: 1/4"],
])("the values of %s are rejected", (_, text) => {
  expect(parseInput(text)).toMatchObject({ drafts: [], errors: [expect.stringContaining("does not describe NPCs")] });
});

describe("a number between the name and the hit dice", () => {
  const HEADER = "Name HD HP AC Atk Dmg Move ML Skill Save\n";

  test.each([
    ["Lookout 3 14 16 +4 1d8 10m 9 +2 14+", "Lookout", 3, 14, [expect.stringContaining("3 HD and 14 HP")]],
    [`${HEADER}Lookout 3 14 16 +4 1d8 10m 9 +2 12+`, "Lookout", 3, 14, []],
    ["Lookout 7 1 16 +4 1d8 10m 9 +2 15+", "Lookout 7", 1, 0, []],
    ["Lookout 3 2 16 +4 1d8 10m 9 +2 14+", "Lookout 3", 2, 0, [expect.stringContaining("3 as part of the name")]],
  ])("in %j", (text, name, hitDice, max, unmapped) => {
    expect(parseSingleActor(text)).toMatchObject({ name, system: { hitDice, hp: { max } }, unmapped });
  });
});

test.each([
  ["Sentry 2 13a +2 Wpn+1 Wpn+1 30' 8 3 +1 14+", { damageBonus: 1 }],
  ["Sentry 2 13a +2 By weapon+1 30' 8 3 +1 14+", { damageBonus: 1 }],
  ["Sentry 8 13 +8/+8 1d6/1d8 10m 8 +1 11+", { attackBonus: 8, attacks: 2 }],
  ["Sentry (1d6+2)d8 13 +2 1d6 10m 8 +1 13+", { hitDice: 5 }],
])("the stat line %s gives %j", (line, system) => {
  expect(parseSingleActor(line)).toMatchObject({ name: "Sentry", system });
});

describe("a CSV file", () => {
  test("with an unclosed quote keeps its later rows", () => {
    expect(getNames('Name,HD,AC,Notes\nEel,1,12,"Long\nCrab,2,15,Slow\nGull,1,13,"Loud, grey"')).toEqual([
      "Eel",
      "Crab",
      "Gull",
    ]);
  });

  test("rejects rows that a stray pair of quotes has joined", () => {
    const { drafts, errors } = parseInput('Name,HD,AC,Notes\nEel,1,12,"Long\nCrab,2,15,Is 6"\nGull,1,13,');
    expect([drafts.length, errors]).toEqual([1, [expect.stringMatching(/lines 2 to 3 \(Eel\).*open quote/)]]);
  });

  test("keeps the lines of a quoted cell", () => {
    const { system } = parseSingleActor('Name, HD, AC, Notes\nEel, 1, 12, "Long, thin\nand ""quick""" ');
    expect(system.notes).toMatch(/^<p>Long, thin<\/p><p>and "quick"<\/p>/);
  });

  test("takes the names from the heading that means them", () => {
    expect(getNames("Faction,NPC Type,HD,AC\nGuild,Porter,1,10\nGuild,Clerk,1,10")).toEqual(["Porter", "Clerk"]);
  });

  test("says which column it took if no heading means the names", () => {
    expect(parseSingleActor("Side,Role,HD,AC\nGuild,Porter,1,10").unmapped[0]).toContain("from column 1");
  });

  test("reports its titles, and rejects a row without values", () => {
    const { drafts, errors, warnings } = parseInput("Harbour folk\nName,HD,AC\nBeasts\nEel,1,12\nSource,my notes");
    expect([drafts.length, errors, warnings]).toEqual([
      1,
      [expect.stringMatching(/line 5 .*no number/)],
      [expect.stringContaining("lines 1 to 3 (Harbour folk)")],
    ]);
  });
});
