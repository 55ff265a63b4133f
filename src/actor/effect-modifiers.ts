// How Active Effects appear in a check.
import { CHECK_KINDS } from "../config/check-kinds.ts";
import { addModifiers, type Check } from "../rules/check.ts";
import { roundEffectResult } from "../rules/effect-changes.ts";
import { formatSigned, sumValues } from "../rules/math.ts";
import { getAppliedEffects } from "./active-effect.ts";
import type { ModifierSource } from "./modifiers.ts";

/** The paths below `system` that affect one check, apart from its bonus paths. */
export interface EffectPaths {
  /** The paths that determine the value of a modifier, by modifier kind. */
  modifiers: Partial<Record<string, string[]>>;
  /** The paths that change the dice or the target number. Their effects are shown as a tag. */
  tags: string[];
}

interface EffectBonus {
  id: string;
  name: string;
  value: number;
}

/** Returns the joined names of `actor`'s effects that change any of `paths`, or undefined if there are none. */
export function getEffectNames(actor: Actor, paths: readonly string[]): string | undefined {
  const effects = getAppliedEffects(actor).filter((effect) => effect.getChangeValues(paths).length);
  return [...new Set(effects.map(({ name }) => name))].join(", ") || undefined;
}

/** The copies of an item have effects with the same id, so each copy after the first adds its item's id. */
function getEffectSwitchId(actor: Actor, effect: ActiveEffect): string {
  const id = effect.id ?? effect.name;
  const isFirstCopy = actor.appliedEffects.find((candidate) => candidate.id === effect.id) === effect;
  return isFirstCopy ? id : `${effect.parent?.id ?? ""}-${id}`;
}

/** Foundry has already calculated the value at `path`. It is split by effect only if the changes simply add up to it. */
function getEffectBonuses(actor: Actor, path: string): EffectBonus[] {
  const total = roundEffectResult(foundry.utils.getProperty(actor.system, path));
  const bonuses = getAppliedEffects(actor).flatMap((effect) =>
    effect
      .getChangeValues([path])
      .map((value) => ({ id: getEffectSwitchId(actor, effect), name: effect.name, value: roundEffectResult(value) })),
  );
  if (sumValues(bonuses.map(({ value }) => value)) === total) return bonuses;
  if (!total) return [];
  return [{ id: path.replaceAll(".", "-"), name: getEffectNames(actor, [path]) ?? "", value: total }];
}

export function getEffectModifierSources(actor: Actor, { kind, skill }: Check): ModifierSource[] {
  if (!actor.appliedEffects.length) return [];
  const { bonusKey } = CHECK_KINDS.getEntry(kind);
  const paths = [...(bonusKey ? [`bonus.${bonusKey}`] : []), ...(skill ? [`skills.${skill}.bonus`] : [])];
  return paths
    .flatMap((path) => getEffectBonuses(actor, path))
    .map(({ id, name, value }) => ({
      id,
      label: `${name} ${formatSigned(value)}`,
      isEnabledByDefault: true,
      applyToCheck: (check) => addModifiers(check, { kind: "effect", value, label: name }),
    }));
}

/** Names the effects that changed the values from which `check` was built. */
export function addEffectNames(actor: Actor, check: Check, paths: EffectPaths): Check {
  if (!actor.appliedEffects.length) return check;
  const modifiers = check.modifiers.map((modifier) => ({
    ...modifier,
    source: modifier.source ?? getEffectNames(actor, paths.modifiers[modifier.kind] ?? []),
  }));
  const label = getEffectNames(actor, paths.tags);
  if (!label) return { ...check, modifiers };
  return { ...check, modifiers, poolModifiers: [...(check.poolModifiers ?? []), { kind: "effect", value: 0, label }] };
}
