import * as v from "valibot";
import { CHECK_KINDS } from "./check-kinds.ts";
import { registerCheckOption } from "./check-options.ts";
import { cacheByRegistry } from "./registry.ts";
import { createIntegerSchema } from "./schemas.ts";

const getNamedRollSchema = cacheByRegistry([CHECK_KINDS], () =>
  v.picklist(
    CHECK_KINDS.values
      .filter(({ isNamedRoll }) => isNamedRoll)
      .map(({ key }) => key)
      .sort(),
  ),
);

/** Registers the options of every game. */
export function registerCommonCheckOptions(): void {
  registerCheckOption({ key: "skill", schema: v.string(), merge: "gmFirst", neutral: { value: undefined } });
  registerCheckOption({
    key: "attribute",
    schema: v.string(),
    merge: "gmFirst",
    isPerSkill: true,
    resetsWithSkill: true,
  });
  registerCheckOption({ key: "save", schema: v.string(), merge: "gmOnly" });
  registerCheckOption({ key: "item", schema: v.string(), merge: "gmOnly", spendsResource: () => true });
  registerCheckOption({ key: "roll", schema: v.lazy(getNamedRollSchema), merge: "gmOnly" });
  registerCheckOption({ key: "circumstance", schema: v.array(createIntegerSchema()), merge: "concat" });
  registerCheckOption({ key: "modifier", schema: createIntegerSchema(), merge: "sum" });
  registerCheckOption({ key: "switches", schema: v.record(v.string(), v.boolean()), merge: "gmFirstByKey" });
  registerCheckOption({
    key: "trainedOnly",
    schema: v.boolean(),
    merge: "gmFirst",
    isPerSkill: true,
    linkKeywords: { trained: true, trainedonly: true },
    requiresGm: (trainedOnly) => !trainedOnly,
  });
}
