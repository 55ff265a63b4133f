import { describe, expect, it } from "vitest";
import { ACT_COUNT, buildSceneCheck } from "../../../../src/games/osr/rules/scene-check.ts";
import { OSR_RULESET } from "../../../../src/games/osr/ruleset.ts";
import { calculateBonus } from "../../../../src/rules/check.ts";
import { createRange } from "../../../../src/rules/math.ts";
import { findThreshold } from "../../../../src/rules/thresholds.ts";
import { buildOsrCheck, createHero, STANDARD_RULES } from "../../../rules/fixtures.js";

const BANDS = ["poor", "average", "good", "exceptional", "extraordinary", "legendary"];

function expectBandMinimums(check, minimums) {
  const getBandName = (total) => findThreshold(OSR_RULESET.getResultBands(check), total).name;
  expect(minimums.map(getBandName)).toEqual(BANDS.slice(1));
  expect(minimums.map((minimum) => getBandName(minimum - 1))).toEqual(BANDS.slice(0, -1));
  expect([-9, 99].map(getBandName)).toEqual(["poor", "legendary"]);
}

describe("an OSR+ success check", () => {
  it("maps the total to a band", () => {
    expectBandMinimums(buildOsrCheck({}, { skill: "lore" }), [7, 11, 13, 17, 21]);
  });

  it("has no bands for an attack", () => {
    expect(OSR_RULESET.getResultBands({ ...buildOsrCheck({}, { skill: "edged" }), kind: "attack" })).toEqual([]);
  });
});

describe("an OSR+ scene check", () => {
  const buildPartyCheck = (options) => {
    const participants = {
      roller: createHero({ name: "Ash", deft: 6, wounds: 3, storyTags: [{ id: "t", name: "Oath", value: 2 }] }),
      attributeFrom: createHero({ name: "Bree", deft: 4, mighty: 2, wounds: 1, trained: ["nature"] }),
      skillFrom: createHero({ name: "Cole", deft: 5, wounds: 2, trained: ["lore"], specialized: ["lore"] }),
    };
    return buildSceneCheck(participants, options, STANDARD_RULES);
  };

  it.each([
    [undefined, false, [7, 11, 13, 17, 21]],
    [2, false, [11, 13, 17, 21, 25]],
    [3, false, [13, 17, 21, 25, 29]],
    [2, true, [13, 15, 19, 23, 27]],
  ])("in act %s, raised %s, has the band minimums %j", (act, raised, minimums) => {
    expectBandMinimums(buildPartyCheck({ skill: "lore", act, raised }), minimums);
  });

  it("has three acts, and a total of 13 is one band lower in each", () => {
    const bandNames = createRange(1, ACT_COUNT).map(
      (act) => findThreshold(OSR_RULESET.getResultBands(buildPartyCheck({ skill: "lore", act })), 13).name,
    );
    expect(bandNames).toEqual(["exceptional", "good", "average"]);
  });

  it("takes the attribute and wounds from one hero and the skill from another, and names them", () => {
    const check = buildPartyCheck({ skill: "lore", tag: "Oath" });
    expect(check).toMatchObject({ kind: "scene", act: 1, pool: { explodesOn: 6 } });
    expect(check.modifiers).toEqual([
      { kind: "attribute", value: 4, source: "Bree" },
      { kind: "skill", value: 2, source: "Cole" },
      { kind: "wounds", value: -1, source: "Bree" },
      { kind: "tag", value: 2, label: "Oath", isSingleUse: true },
    ]);
  });

  it("pairs any attribute with the skill, without a substitution", () => {
    const check = buildPartyCheck({ skill: "lore", attribute: "mighty" });
    expect([calculateBonus(check), check.substitution]).toEqual([3, undefined]);
  });

  it("adds nothing for a skill that its contributor lacks, or without a skill", () => {
    expect(calculateBonus(buildPartyCheck({ skill: "nature", attribute: "deft" }))).toBe(3);
    expect(calculateBonus(buildPartyCheck({ attribute: "deft" }))).toBe(3);
  });

  it("uses Mighty if neither an attribute nor a skill is named", () => {
    expect(buildPartyCheck({}).attribute).toBe("mighty");
  });
});
