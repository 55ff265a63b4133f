import * as fc from "fast-check";
import { SWN_RULE_CATALOG } from "../../src/games/swn/rules/rule-catalog.ts";

const OPERANDS = [
  "0",
  "1",
  "3",
  "-2",
  "0.5",
  "999",
  "9".repeat(30),
  "@level",
  "@skills.stab.level",
  "@ac",
  "@__proto__",
];
const OPERATORS = ["+", "-", "*", "/", "d"];

const operand = fc.constantFrom(...OPERANDS);
const token = fc.constantFrom(...OPERANDS, ...OPERATORS, "(", ")", ",", "max", "floor", "@");
const joinTokens = (tokens) => tokens.join(" ");

const value = fc.oneof(
  operand,
  fc.tuple(operand, fc.constantFrom(...OPERATORS), operand).map(joinTokens),
  fc.array(token).map(joinTokens),
  fc.string({ unit: "grapheme" }),
);

const unknownKey = fc.oneof(fc.constantFrom("", "constructor", "__proto__"), fc.string());

const createRuleArbitrary = (target, condition) =>
  fc.record({ target, condition, value, level: fc.integer({ min: 1, max: 3 }), optional: fc.boolean() });

/** Generates stored rules, both well-formed and malformed. */
export const RULE_ARBITRARY = fc
  .constantFrom(...SWN_RULE_CATALOG.targets)
  .chain(({ key, conditions }) =>
    fc.oneof(
      { weight: 6, arbitrary: createRuleArbitrary(fc.constant(key), fc.constantFrom(...conditions)) },
      createRuleArbitrary(fc.constant(key), unknownKey),
      createRuleArbitrary(unknownKey, fc.constantFrom(...conditions)),
    ),
  );
