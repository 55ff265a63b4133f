import { describe, expect, it } from "vitest";
import { OSR_RULESET } from "../../../../src/games/osr/ruleset.ts";
import { calculateBonus, evaluateCheck } from "../../../../src/rules/check.ts";
import { buildLoreCheck, captureUserError, getTotalAndOutcome } from "../../../rules/fixtures.js";

describe("OSR+ advantage and help", () => {
  it.each([
    [3, 3, 5],
    [2, 3, 5],
    [1, 2, 4],
    [0, 1, 3],
    [-1, 2, 3],
    [-2, 3, 2],
    [-3, 3, 2],
  ])("a net advantage of %i rolls %i dice and keeps the %i", (advantage, count, kept) => {
    const { dice, total } = evaluateCheck(buildLoreCheck({ advantage }), [3, 4, advantage > 0 ? 5 : 2, 5], null);
    expect([dice.length, total]).toEqual([count, kept]);
  });

  it("sources cancel one for one", () => {
    expect(buildLoreCheck({ advantage: -1 }, { standing: { deft: 1 } }).pool).toEqual({
      count: 1,
      sides: 6,
      keep: 1,
      explodesOn: 6,
    });
    const check = buildLoreCheck({ help: "advantage", advantage: -1 }, { standing: { deft: 1 } });
    expect(check.poolModifiers.map(({ kind }) => kind)).toEqual(["standing", "help", "other"]);
    expect(getTotalAndOutcome(check, [2, 4, 5])).toEqual([4, null]);
  });

  it("help is +1 for each helper up to +2, and helpers do not roll", () => {
    expect(OSR_RULESET.aidRequiresRoll).toBe(false);
    expect([0, 1, 2, 3].map((help) => calculateBonus(buildLoreCheck({ help })))).toEqual([0, 1, 2, 2]);
    expect(
      [0, 1, 2, 3].map(
        (helperCount) => OSR_RULESET.getAidModifiers(helperCount, buildLoreCheck({}, { deft: 3 }))[0]?.value ?? 0,
      ),
    ).toEqual([0, 1, 2, 2]);
    expect(OSR_RULESET.contestAidDifficulty).toBeNull();
  });

  it("help never exceeds +2, and does not combine with advantage from help", () => {
    expect(OSR_RULESET.getAidModifiers(3, buildLoreCheck({ help: 1, advantage: 1 }))).toEqual([
      { kind: "help", value: 1 },
    ]);
    expect(OSR_RULESET.getAidModifiers(1, buildLoreCheck({ help: 2 }))).toEqual([]);
    expect(OSR_RULESET.getAidModifiers(2, buildLoreCheck({ help: "advantage", advantage: 1 }))).toEqual([]);
  });
});

describe("OSR+ story tags and fate points", () => {
  const storyTags = [
    { id: "a", name: "Sworn to the Crown", value: 2 },
    { id: "b", name: "Reckless", value: -2 },
  ];

  it.each([
    ["a", { value: 2, label: "Sworn to the Crown" }],
    ["Reckless", { value: -2, label: "Reckless" }],
    [-2, { value: -2 }],
  ])("the tag %s adds %j", (tag, modifier) => {
    expect(buildLoreCheck({ tag }, { storyTags }).modifiers.slice(1)).toEqual([
      { kind: "tag", isSingleUse: true, ...modifier },
    ]);
  });

  it("a tag that the hero lacks is rejected", () => {
    expect(captureUserError(() => buildLoreCheck({ tag: "Brave" }, { storyTags }))).toEqual({
      code: "unknownTag",
      name: "Brave",
    });
  });

  it.each([
    ["adds a d6, which does not make a success critical", [3, 4], 7, "success"],
    ["makes a success critical if its die explodes", [3, 6, 2], 11, "criticalSuccess"],
    ["leaves a natural explosion critical", [6, 1, 2], 9, "criticalSuccess"],
    ["counts an unconfirmed 1 as 1", [5, 1, 1, 2], 6, "failure"],
    ["can fail critically", [6, 5, 1, 1, 1], 12, "criticalFailure"],
    ["does not undo a critical failure", [1, 1, 1, 6, 5], 12, "criticalFailure"],
  ])("a fate point %s", (_, faces, total, outcome) => {
    expect(getTotalAndOutcome(buildLoreCheck({ fate: true }), faces, 7)).toEqual([total, outcome]);
  });

  it("a fate die ignores advantage, and explodes only on 6", () => {
    const check = buildLoreCheck({ fate: true, advantage: 1 }, { trained: ["lore"], specialized: ["lore"] });
    expect(getTotalAndOutcome(check, [2, 3, 5, 6], 7)).toEqual([10, "success"]);
  });
});
