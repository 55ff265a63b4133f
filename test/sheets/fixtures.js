import { createKira, createZed } from "../support/fixtures/actors.js";
import { buildScores, buildSkillLevels } from "../support/fixtures/builders.js";

export const createCleverKira = (system, options) =>
  createKira(
    {
      attributes: buildScores({ dex: 14, int: 18 }),
      skills: buildSkillLevels({ sneak: 1 }),
      hp: { value: 6, max: 8 },
      ...system,
    },
    options,
  );

export const createUntrainedZed = () =>
  createZed({ attributes: buildScores({ mighty: 2, deft: 3, smart: 6 }), skills: {} });
