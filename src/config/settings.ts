import { SYSTEM_ID } from "../foundry/constants.ts";
import { getAllActors } from "../foundry/tokens.ts";
import { applySkillOverrides, type SkillMap, type SkillOverrides } from "../rules/skills.ts";
import { type Ruleset, RULESETS } from "./rulesets.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "meet-or-beat.game": string;
    "meet-or-beat.houseSkills": Partial<Record<string, SkillOverrides>>;
    "meet-or-beat.showDialog": boolean;
  }
}

export const getSettingLabels = (key: string): { name: string; hint: string } => ({
  name: `MOB.Setting.${key}.name`,
  hint: `MOB.Setting.${key}.hint`,
});

/** Actors copy the world's skills during preparation, so a change of those skills needs a new preparation. */
export function refreshActors(): void {
  for (const actor of getAllActors()) {
    actor.reset();
    actor.render();
  }
}

export const getWorldRuleset = (): Ruleset => RULESETS.getEntry(game.settings.get(SYSTEM_ID, "game"));

/** `CONFIG.Actor.defaultType` is missing from the types. */
function setDefaultActorType(): void {
  Object.assign(CONFIG.Actor, { defaultType: getWorldRuleset().defaultActorType });
}

/** Call it after all rulesets are registered. The first of them is the default. */
export function registerSettings(): void {
  game.settings.register(SYSTEM_ID, "game", {
    ...getSettingLabels("game"),
    scope: "world",
    config: true,
    type: String,
    choices: Object.fromEntries(RULESETS.keys.map((id) => [id, `MOB.Game.${id}`])),
    default: RULESETS.keys[0],
    onChange: setDefaultActorType,
  });
  for (const ruleset of RULESETS.values) ruleset.registerSettings();
  game.settings.register(SYSTEM_ID, "showDialog", {
    ...getSettingLabels("showDialog"),
    scope: "client",
    config: true,
    type: Boolean,
    default: true,
  });
  game.settings.register(SYSTEM_ID, "houseSkills", {
    scope: "world",
    config: false,
    type: Object,
    default: {},
    onChange: refreshActors,
  });
  Hooks.once("setup", setDefaultActorType);
}

export const getSkillOverrides = ({ id }: Ruleset): SkillOverrides =>
  game.settings.get(SYSTEM_ID, "houseSkills")[id] ?? {};

export async function setSkillOverrides({ id }: Ruleset, overrides: SkillOverrides): Promise<void> {
  await game.settings.set(SYSTEM_ID, "houseSkills", {
    ...game.settings.get(SYSTEM_ID, "houseSkills"),
    [id]: overrides,
  });
}

export const getWorldSkills = (ruleset: Ruleset): SkillMap =>
  applySkillOverrides(ruleset.getBaseSkills(), getSkillOverrides(ruleset), ruleset.customSkillAttribute);
