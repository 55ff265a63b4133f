// Format 1 evaluated a check by its kind and flags. Format 2 stores those rules in the check, as they were in format 1.
import type { Format1Check, Format1Modifier } from "./format-1-types.ts";

const MAX_FATE_COUNT = 99;

const convertModifier = ({ kind, value, label, via }: Format1Modifier): object => ({
  kind,
  value,
  label,
  source: via,
  isSingleUse: kind === "tag" || undefined,
});

/** Format 1 stored the skill's own attribute and the substitute beside it. Format 2 stores them the other way round. */
function convertAttribute({ attribute, modifiers, substitute }: Format1Check): object {
  const defaultModifier = modifiers.find(({ kind }) => kind === "attribute");
  if (!substitute || !defaultModifier) return { attribute, modifiers: modifiers.map(convertModifier) };
  const substituteModifier = { kind: "attribute", value: substitute.value, via: substitute.via };
  return {
    attribute: substitute.attribute,
    modifiers: modifiers.map((modifier) =>
      convertModifier(modifier.kind === "attribute" ? substituteModifier : modifier),
    ),
    substitution: {
      defaultAttribute: attribute,
      defaultScore: defaultModifier.value,
      defaultSource: defaultModifier.via,
      adjacentSkill: substitute.adjacent,
      adjacentLabel: substitute.label,
    },
  };
}

function convertFateDice({ fate, pool }: Format1Check): object[] | undefined {
  if (!fate) return undefined;
  if (fate > MAX_FATE_COUNT) throw new RangeError(`fate is ${fate}, but format 1 allows at most ${MAX_FATE_COUNT}.`);
  return Array.from({ length: fate }, () => ({ count: 1, sides: 6, keep: 1, explodesOn: pool.explodesOn && 6 }));
}

export function convertCheck(check: Format1Check): object {
  const { worst, ...pool } = check.pool;
  return {
    kind: check.kind,
    pool: { ...pool, keepLowest: worst },
    extraPools: convertFateDice(check),
    ...convertAttribute(check),
    poolModifiers: check.edges?.map(convertModifier),
    difficultyModifier: check.peripheral ? { kind: "peripheral", value: 2 } : undefined,
    circumstanceLimit: check.limit,
    targetNumber: check.target,
    ...(check.kind === "morale" && { isRollUnder: true }),
    ...(check.kind === "save" && { automaticFailure: 1, automaticSuccess: 20 }),
    skill: check.skill,
    skillLabel: check.label,
    save: check.save,
    itemName: check.item,
    act: check.act,
    isRaised: check.raised,
  };
}
