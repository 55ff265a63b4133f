import { describe, expect, it, onTestFinished, vi } from "vitest";
import { addFateDie } from "../../../../src/games/osr/rules/base-check.ts";
import { revertSubstitution } from "../../../../src/games/osr/rules/skill-check.ts";
import { OSR_RULESET } from "../../../../src/games/osr/ruleset.ts";
import { calculateBonus, evaluateCheck, resolveModifiers } from "../../../../src/rules/check.ts";
import {
  buildLoreCheck,
  buildOsrCheck,
  captureUserError,
  getTotalAndOutcome,
  PLAIN_D6_RULES,
  STANDARD_RULES,
} from "../../../rules/fixtures.js";

/** The OSR+ ruleset reads its optional rules from the world's settings. */
function useStandardRules() {
  vi.stubGlobal("game", { settings: { get: (_, key) => STANDARD_RULES[key] } });
  onTestFinished(() => vi.unstubAllGlobals());
}

describe("an OSR+ check", () => {
  it("adds the skill's attribute, 2 for the skill and -1 for each wound", () => {
    const check = buildLoreCheck({}, { deft: 3, smart: 6, trained: ["lore", "culture"], wounds: 2 });
    expect(check).toMatchObject({
      kind: "skill",
      skill: "lore",
      attribute: "deft",
      skillLabel: undefined,
      poolModifiers: undefined,
    });
    expect(resolveModifiers(check)).toEqual([
      { kind: "attribute", value: 3 },
      { kind: "skill", value: 2 },
      { kind: "wounds", value: -2 },
    ]);
  });

  it("has no penalty for the unskilled, and can use only an attribute", () => {
    expect(calculateBonus(buildLoreCheck({}, { deft: 3 }))).toBe(3);
    const check = buildOsrCheck({ mighty: 7 }, { attribute: "Mighty" });
    expect([calculateBonus(check), check.substitution]).toEqual([7, undefined]);
    expect(captureUserError(() => buildOsrCheck({}, {}))).toEqual({ code: "nothingToRoll" });
  });

  it("can require training", () => {
    const skillOverrides = { lockpicking: { trainedOnly: true } };
    const options = { skill: "lockpicking" };
    expect(captureUserError(() => buildLoreCheck({ trainedOnly: true }))).toEqual({
      code: "trainingRequired",
      skill: "lore",
    });
    expect(captureUserError(() => buildOsrCheck({ skillOverrides }, options))).toEqual({
      code: "trainingRequired",
      skill: "Lockpicking",
    });
    expect(buildOsrCheck({ skillOverrides, trained: ["lockpicking"] }, options).skillLabel).toBe("Lockpicking");
  });

  it("names the TNs, and gives a tie to the acting side", () => {
    const difficulties = OSR_RULESET.difficulties.map(({ value, name }) => `${value} ${name}`).join(", ");
    expect(difficulties).toBe("5 easy, 7 average, 9 tricky, 11 hard, 13 stressful, 17 moonshot, 21 legendary");
    expect(OSR_RULESET.tieRule).toBe("acting");
  });

  it("explodes on 5 only for a specialized skill that is trained and is not a weapon skill", () => {
    const getExplosionFace = (skill, trained) =>
      buildOsrCheck({ trained, specialized: [skill] }, { skill }).pool.explodesOn;
    expect([
      getExplosionFace("lore", ["lore"]),
      getExplosionFace("lore", []),
      getExplosionFace("edged", ["edged"]),
    ]).toEqual([5, 6, 6]);
    expect(getTotalAndOutcome(buildLoreCheck({}, { trained: ["lore"], specialized: ["lore"] }), [5, 2], 9)).toEqual([
      9,
      "criticalSuccess",
    ]);
  });

  it("fails critically with or without a TN", () => {
    expect(evaluateCheck(buildLoreCheck(), [1, 1, 1], null)).toMatchObject({
      outcome: "criticalFailure",
      isCriticalFailure: true,
    });
    expect(getTotalAndOutcome(buildLoreCheck(), [6, 6, 1])).toEqual([13, null]);
  });

  it("on a plain d6 has no explosions and no criticals", () => {
    const check = buildLoreCheck({}, { trained: ["lore"], specialized: ["lore"] }, PLAIN_D6_RULES);
    expect(getTotalAndOutcome(check, [6, 6], 8)).toEqual([8, "success"]);
    expect(getTotalAndOutcome(check, [1, 1, 1], 3)).toEqual([3, "success"]);
    expect(getTotalAndOutcome(addFateDie(check), [2, 6, 6], 10)).toEqual([10, "success"]);
  });

  it("of an NPC with no statistics is an unmodified exploding d6", () => {
    useStandardRules();
    expect(getTotalAndOutcome(OSR_RULESET.buildAdHocCheck(0, {}), [6, 5, 3], 7)).toEqual([11, "criticalSuccess"]);
    expect(OSR_RULESET.buildAdHocCheck(3, {}).modifiers).toEqual([{ kind: "role", value: 3 }]);
    expect(getTotalAndOutcome(OSR_RULESET.buildAdHocCheck(3, {}), [5, 5])).toEqual([8, null]);
  });
});

describe("an OSR+ attribute substitution", () => {
  const zed = { deft: 1, smart: 6, mighty: 3, trained: ["lore", "lockpicking", "nature"] };
  const defaults = { defaultAttribute: "deft", defaultScore: 1 };

  function expectSubstitution(check, attribute, value, adjacentFields) {
    expect(check.attribute).toBe(attribute);
    expect(check.modifiers[0]).toEqual({ kind: "attribute", value });
    expect(check.substitution).toEqual({ ...defaults, ...adjacentFields });
  }

  it("names the adjacent skill, and adds the skill bonus once", () => {
    const check = buildLoreCheck({ adjacent: "lockpicking" }, zed);
    expectSubstitution(check, "smart", 6, { adjacentSkill: "lockpicking", adjacentLabel: "Lockpicking" });
    expectSubstitution(buildLoreCheck({ adjacent: "nature" }, zed), "smart", 6, { adjacentSkill: "nature" });
    expect(calculateBonus(check)).toBe(8);
  });

  it("reverts to the skill's default attribute when the GM disallows it", () => {
    const check = revertSubstitution(buildLoreCheck({ adjacent: "lockpicking" }, zed));
    expect(calculateBonus(check)).toBe(3);
    expect(check).toEqual(buildLoreCheck({}, zed));
  });

  it.each([
    [{ adjacent: "sorcery" }, { code: "adjacentUntrained", name: "sorcery" }],
    [{ skill: "reflexes", adjacent: "nature" }, { code: "adjacentUnavailable" }],
    [{ adjacent: "lore" }, { code: "adjacentUnavailable" }],
    [{ skill: undefined, attribute: "deft", adjacent: "nature" }, { code: "adjacentUnavailable" }],
  ])("requires training in two skills: %j", (options, error) => {
    expect(captureUserError(() => buildLoreCheck(options, zed))).toEqual(error);
  });

  it("uses the specialization of the rolled skill, not of the adjacent skill", () => {
    const getExplosionFace = (skill) =>
      buildLoreCheck({ adjacent: "nature" }, { ...zed, specialized: [skill] }).pool.explodesOn;
    expect(["lore", "nature"].map(getExplosionFace)).toEqual([5, 6]);
  });

  it("has no adjacentSkill for an unrelated attribute, and is absent for the default attribute", () => {
    expectSubstitution(buildLoreCheck({ attribute: "mighty" }, zed), "mighty", 3, {});
    expect(calculateBonus(buildLoreCheck({ attribute: "mighty" }, zed))).toBe(5);
    expect(buildLoreCheck({ attribute: "deft" }, zed).substitution).toBeUndefined();
  });

  it("uses the standing advantage of the substituted attribute", () => {
    const check = buildLoreCheck({ attribute: "mighty" }, { standing: { deft: 1, mighty: -1 } });
    expect(check.poolModifiers).toEqual([{ kind: "standing", value: -1 }]);
  });
});

it("check.attribute is the substituted attribute, if there is one", () => {
  expect(buildLoreCheck().attribute).toBe("deft");
  expect(buildLoreCheck({ attribute: "smart" }).attribute).toBe("smart");
});
