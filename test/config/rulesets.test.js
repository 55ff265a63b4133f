import { beforeAll, describe, expect, it } from "vitest";
import { RULESETS } from "../../src/config/rulesets.ts";
import { OSR_RULESET } from "../../src/games/osr/ruleset.ts";
import { SWN_RULESET } from "../../src/games/swn/ruleset.ts";
import { fillRegistries } from "./fill-registries.js";

beforeAll(fillRegistries);

it("only SWN has saves and peripheral skills", () => {
  expect([SWN_RULESET.saves, SWN_RULESET.skillConstraints]).toEqual([
    ["physical", "evasion", "mental"],
    ["peripheral", "trainedOnly"],
  ]);
  expect([OSR_RULESET.saves, OSR_RULESET.skillConstraints]).toEqual([[], ["trainedOnly"]]);
});

describe("opposing a finished roll", () => {
  it.each(["swn", "osr"])("in %s requests the same skill or attribute, and the opponent acts", (id) => {
    const ruleset = RULESETS.getEntry(id);
    const [attribute] = ruleset.attributes;
    const skill = { swn: "exert", osr: "athletics" }[id];
    expect(ruleset.getOpposition({ kind: "skill", skill, attribute })).toEqual({
      request: { skills: [{ skill }] },
      isActing: true,
    });
    expect(ruleset.getOpposition({ kind: "skill", attribute })).toEqual({ request: { attribute }, isActing: true });
  });

  it("in OSR+ requests defense against an attack and the Arcana skill against a spell, and the attacker acts", () => {
    const getOsrOpposition = (kind, skill) => OSR_RULESET.getOpposition({ kind, skill });
    expect(getOsrOpposition("attack", "edged")).toEqual({ request: { roll: "defense" }, isActing: false });
    expect(getOsrOpposition("spell", "sorcery")).toEqual({
      request: { skills: [{ skill: "sorcery" }] },
      isActing: false,
    });
  });

  it.each([
    ["swn", "attack"],
    ["swn", "save"],
    ["osr", "scene"],
  ])("in %s is not possible against a roll of kind %s", (id, kind) => {
    expect(RULESETS.getEntry(id).getOpposition({ kind })).toBeNull();
  });
});
