import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { STAT_LINES, TABLE } from "../../../features/import/fixtures.js";
import { parseInput, parseSingleActor } from "../../../features/import/parse-helpers.js";

const parseCreationData = (text) => {
  const { drafts, errors } = parseInput(text);
  return [drafts.map(({ data }) => data), errors];
};

describe("stat lines", () => {
  const [swn, wwn] = parseInput(STAT_LINES).drafts;

  test("of SWN", () => {
    expect([swn.name, swn.summary]).toEqual(["Dock Warden", "HD 3, AC 16, Atk 4, Skill 2, ML 9"]);
    expect(swn.system).toMatchObject({
      attacks: 2,
      damageBonus: 1,
      move: "10m",
      hp: { max: 0 },
      saves: { mental: null },
    });
    expect(swn.unmapped).toEqual(["AC: 16 (combat)", "It does damage by weapon: give it one."]);
  });

  test("of WWN", () => {
    expect([wwn.name, wwn.summary, wwn.system.move]).toEqual([
      "Toll Captain",
      "HD 4, AC 15, Atk 5, Skill 2, ML 9",
      "30'",
    ]);
    expect(wwn.items.Attack).toMatchObject({ formula: "1d8+2", shock: { damage: 2, ac: 15 } });
    expect(wwn.unmapped).toEqual(["AC: 15a", "Inst.: 2"]);
  });

  test.each([
    ["no header", STAT_LINES.replace(/.*\n/, "")],
    ["a title and blank lines", `Harbour folk, part 2\r\n\r\n${STAT_LINES.replaceAll("\n", "\r\n\r\n")}\r\n`],
    ["odd spaces", STAT_LINES.replaceAll(" ", "\u00a0 \u2009")],
    ["a times sign and a curly foot mark", STAT_LINES.replace("x2", "×2").replace("'", "’")],
    ["tabs in the header only", STAT_LINES.replace(/.*/, (header) => header.replaceAll(" ", "\t"))],
  ])("with %s read the same", (_, text) => {
    expect(parseCreationData(text)).toEqual(parseCreationData(STAT_LINES));
  });

  test.each([
    [
      "Mk 2 Sentry 1 HP 10 −1 1d2 5m 12 −1 15+",
      "Mk 2 Sentry",
      { hitDice: 0, hp: { max: 1 }, attackBonus: -1, skillBonus: -1 },
      [],
    ],
    ["Guard 2 1 10 +0 Unarmed 10m 6 +1 15+", "Guard 2", { hitDice: 1, ac: 10 }, ["Dmg: Unarmed"]],
    [
      "Mop Bot 1 14 N/A N/A 5m 8 +1 15+ 1,000",
      "Mop Bot",
      { attackBonus: 0 },
      ["Extra column: 1,000", expect.stringContaining("Atk")],
    ],
    [
      "Stinger 2 13 +2 1d8 stun 20m fly 7 +1 11+",
      "Stinger",
      { move: "20m fly", saves: { evasion: 11 } },
      ["Dmg: 1d8 stun"],
    ],
    [
      "Reeve 4 15 +5 Wpn+2 Wpn+2/- 30' 9 2 +2 13+",
      "Reeve",
      { damageBonus: 2 },
      [expect.any(String), "Shock: Wpn+2/-", "Inst.: 2"],
    ],
    ["Eel 1 12 +1 1d4 None 30' swim 7 5 +1 15+", "Eel", { morale: 7, move: "30' swim" }, ["Inst.: 5"]],
  ])("such as %s", (line, name, system, unmapped) => {
    expect(parseSingleActor(line)).toMatchObject({ name, system, unmapped });
  });

  test("that are broken are rejected by line", () => {
    const { drafts, errors } = parseInput(`${STAT_LINES}\nHalf A Line 3 14 +2`);
    expect(drafts).toHaveLength(2);
    expect(errors).toEqual([expect.stringContaining("line 4 (Half A Line 3 14 +2): It is not a whole stat line")]);
  });

  test("under a header in another order are rejected, not misread", () => {
    expect(parseCreationData(STAT_LINES.replace("HD AC", "AC HD"))).toEqual([
      [],
      [expect.stringContaining("books' order")],
    ]);
  });
});

describe("a table", () => {
  test("gives its values", () => {
    const [warden, rat] = parseInput(TABLE).drafts;
    expect([warden.name, warden.summary, warden.unmapped]).toEqual([
      "Warden, Dock",
      "HD 3, AC 16, Atk 4, Skill 2, ML 9",
      [],
    ]);
    expect([rat.summary, rat.system.saves.physical, rat.items.Attack.formula]).toEqual([
      "HD 1, AC 12, Atk -1, Skill 0, ML 6",
      12,
      "1d4",
    ]);
  });

  const replaceSeparator = (separator) => TABLE.replace(/,(?! )/g, separator);

  test.each([
    ["semicolons", replaceSeparator(";")],
    ["tabs", replaceSeparator("\t")],
    ["padded cells", replaceSeparator(" ; ").replace('" ;', '";')],
    ["title rows and empty rows", `\ufeff[Draft] NPCs; session 4\n,,,\n${TABLE.replaceAll("\n", "\r\n,,,\r\n\r\n")}\n`],
    ["other headings", TABLE.replace("Name,HD,AC,Atk", "Humans,hit dice,Armor Class,ATK.")],
    ["a code fence", `\`\`\`csv\r\n${TABLE}\r\n\`\`\``],
    ["full-width digits", TABLE.replace("16", "１６")],
    ["a repeated header", TABLE.replace("\nRat", `\n${TABLE.split("\n")[0]}\nRat`)],
    ["values as a spreadsheet writes them", TABLE.replace("3,16,+4", "3.0,16.00,'+4").replace("-1", "−1")],
  ])("with %s reads the same", (_, text) => {
    expect(parseCreationData(text)).toEqual(parseCreationData(TABLE));
  });

  test.each(["\t", ";", ","])("keep a quoted nickname in its cell, separated by %j", (separator) => {
    const rows = [
      ["Name", "HD", "AC", "Atk", "ML", "Notes"],
      ['"Lucky" Jim', 3, 14, "+2", 8, ""],
    ];
    const [jim] = parseInput(rows.map((row) => row.join(separator)).join("\n")).drafts;
    expect([jim.name, jim.system.ac, jim.system.morale]).toEqual(['"Lucky" Jim', 14, 8]);
  });

  test("list a range of damage, which is no formula", () => {
    const [rat] = parseInput("Name,HD,AC,Dmg\nRat,1,12,1-6").drafts;
    expect(rat.unmapped).toContain("Dmg: 1-6");
  });

  test("may have any columns in any order, and short rows", () => {
    const [first, second] = parseInput("ml;Notes;AC;name;HP;Faction\n13;a < b;12,5;Pike;6;Guild\n8;;11;Tern").drafts;
    expect(first.system).toMatchObject({
      hp: { max: 6 },
      ac: null,
      morale: 7,
      notes: expect.stringContaining("a &lt; b"),
    });
    expect(first.unmapped.slice(0, 3)).toEqual(["Faction: Guild", "AC: 12,5", "ML: 13"]);
    expect([second.name, second.summary]).toEqual(["Tern", "AC 11, ML 8"]);
    expect(second.unmapped).toEqual([expect.stringContaining("HD, Atk, Skill")]);
  });

  test("rejects a row of totals", () => {
    expect(parseInput(`${TABLE}\nTotal,4,28`).errors).toEqual([
      expect.stringContaining("line 4 (Total): It is a row of totals"),
    ]);
  });

  test("rejects a row whose cells are shifted", () => {
    const { drafts, errors } = parseInput(TABLE.replaceAll('"', ""));
    expect(drafts.map(({ name }) => name)).toEqual(["Rat King"]);
    expect(errors).toEqual([expect.stringContaining("line 2 (Warden): It has more cells than the header")]);
  });
});

test("the manual's examples import", () => {
  const manual = readFileSync("docs/import.md", "utf8");
  const examples = Array.from(manual.matchAll(/```(?:text|csv)\n([^`]+)```/g), ([, text]) => parseInput(text));
  expect(examples.map(({ drafts, errors }) => [drafts.length, errors])).toEqual([
    [2, []],
    [2, []],
    [2, []],
    [1, []],
  ]);
});
