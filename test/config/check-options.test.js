import { beforeAll, describe, expect, it } from "vitest";
import { applyConstraints, getSkillOptionReset, hasGmOnlyOption } from "../../src/config/check-options.ts";
import { captureUserError } from "../rules/fixtures.js";
import { fillRegistries } from "./fill-registries.js";

beforeAll(fillRegistries);

describe("a player's options under the GM's constraints", () => {
  const skills = [
    { skill: "fix", attribute: "int" },
    { skill: "pilot", attribute: "int", peripheral: true },
    { skill: "pilot", attribute: "dex" },
  ];

  it("must use a requested skill, if there is one", () => {
    expect(captureUserError(() => applyConstraints({ skills }, { skill: "talk" }))).toEqual({
      code: "skillNotRequested",
    });
    expect(applyConstraints({}, { skill: "talk" })).toEqual({ skill: "talk", circumstance: [] });
  });

  it("use the constraints of the matching skill option, or else of the first with that skill", () => {
    expect(applyConstraints({ skills }, { skill: "pilot", attribute: "dex" }).peripheral).toBeUndefined();
    expect(applyConstraints({ skills }, { skill: "pilot", attribute: undefined })).toMatchObject(skills[1]);
  });

  it("add their circumstances, modifier and advantage to the GM's", () => {
    const constraints = { circumstance: [-2], modifier: -1, advantage: 1 };
    const playerOptions = { circumstance: [1], modifier: 3, advantage: 1 };
    expect(applyConstraints(constraints, playerOptions)).toEqual({ circumstance: [-2, 1], modifier: 2, advantage: 2 });
    expect(applyConstraints(constraints, {})).toEqual(constraints);
    expect(applyConstraints({}, playerOptions)).toEqual(playerOptions);
  });

  it("cannot override the GM's values", () => {
    const constraints = {
      peripheral: true,
      trainedOnly: true,
      fitsRole: false,
      save: "mental",
      item: "a",
      roll: "morale",
    };
    const playerOptions = {
      peripheral: false,
      trainedOnly: false,
      fitsRole: true,
      save: "evasion",
      item: "b",
      roll: "reaction",
    };
    expect(applyConstraints(constraints, playerOptions)).toMatchObject(constraints);
    const scene = { uncapped: false, act: 3, raised: true };
    expect(applyConstraints(scene, { uncapped: true, act: 1, raised: false })).toMatchObject(scene);
  });

  it("do not clear a constraint with undefined", () => {
    expect(applyConstraints({ dice: 3 }, { dice: undefined }).dice).toBe(3);
  });

  it("apply where the GM set no value", () => {
    const playerOptions = {
      peripheral: true,
      trainedOnly: true,
      fitsRole: false,
      dice: 3,
      uncapped: true,
      act: 2,
      raised: true,
    };
    expect(applyConstraints({}, playerOptions)).toMatchObject(playerOptions);
  });
});

it("only an explicit trainedOnly: false requires a GM, for all skills or for one", () => {
  const requests = [{ trainedOnly: false }, { skills: [{ skill: "fix" }, { skill: "heal", trainedOnly: false }] }];
  expect([...requests, {}, { trainedOnly: true, skills: [{ skill: "fix" }] }].map(hasGmOnlyOption)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

it("a change of skill clears the options that belong to the previous skill", () => {
  const previousOptions = { attribute: "dex", adjacent: "lore", dice: 3, modifier: 1 };
  expect({ ...previousOptions, ...getSkillOptionReset() }).toEqual({ modifier: 1 });
});
