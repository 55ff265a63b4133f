// Evaluates the formulas of item rules. They run during preparation, so they need neither dice nor `eval`.
import { clampValue } from "./math.ts";
import { throwUserError } from "./user-error.ts";

/** Returns the number at a formula's `@path`, or undefined if there is none. */
export type VariableResolver = (path: string) => number | undefined;

/** It also limits the depth of the parser's recursion. */
const MAX_FORMULA_LENGTH = 100;

const MAX_DIE_COUNT = 20;
const MAX_DIE_SIDES = 100;
const MAX_DICE_BONUS = 999;

const TOKEN_PATTERN = /\d+(?:\.\d+)?|@[\w.]*|\p{L}+|\S/gu;

const FUNCTIONS = new Map<string, (...values: number[]) => number>([
  ["floor", Math.floor],
  ["ceil", Math.ceil],
  ["min", Math.min],
  ["max", Math.max],
]);

/** A recursive descent parser that evaluates as it reads. Each method throws a `UserError` for malformed input. */
class FormulaReader {
  readonly #formula: string;
  readonly #tokens: string[];
  readonly #resolveVariable: VariableResolver;

  constructor(formula: string, resolveVariable: VariableResolver) {
    if (formula.length > MAX_FORMULA_LENGTH) throwUserError("ruleTooLong", { max: MAX_FORMULA_LENGTH });
    this.#formula = formula;
    this.#tokens = formula.replace(/[−–]/g, "-").match(TOKEN_PATTERN) ?? [];
    this.#resolveVariable = resolveVariable;
  }

  /** Consumes the next token if it equals `token`. */
  acceptToken(token: string): boolean {
    const isMatch = this.#tokens[0] === token;
    if (isMatch) this.#tokens.shift();
    return isMatch;
  }

  /** Reads any number of added and subtracted terms, and adds them to `initialValue`. */
  readTerms(initialValue: number): number {
    if (this.acceptToken("+")) return this.readTerms(initialValue + this.#readProduct());
    if (this.acceptToken("-")) return this.readTerms(initialValue - this.#readProduct());
    return initialValue;
  }

  readSum(): number {
    return this.readTerms(this.#readProduct());
  }

  readOperand(): number {
    const formula = this.#formula;
    const token = this.#tokens.shift();
    if (token === undefined || /^[*/),]$/.test(token)) throwUserError("ruleOperator", { formula });
    if (token === "+") return this.readOperand();
    if (token === "-") return -this.readOperand();
    if (token === "(") return this.#closeBracket(this.readSum());
    if (/^\d/.test(token)) return Number(token);
    if (token.startsWith("@")) {
      return this.#resolveVariable(token.slice(1)) ?? throwUserError("rulePath", { formula, path: token });
    }
    const calculate = FUNCTIONS.get(token);
    if (!calculate) throwUserError("ruleWord", { formula, word: token });
    if (!this.acceptToken("(")) throwUserError("ruleBrackets", { formula });
    const values = [this.readSum()];
    while (this.acceptToken(",")) values.push(this.readSum());
    return this.#closeBracket(calculate(...values));
  }

  /** Throws unless all tokens are read and all `values` are finite. */
  validateEnd(...values: number[]): void {
    const formula = this.#formula;
    const [token] = this.#tokens;
    if (token === ")") throwUserError("ruleBrackets", { formula });
    if (token?.toLowerCase() === "d") throwUserError("ruleHasDice", { formula });
    if (token !== undefined) throwUserError("ruleOperator", { formula });
    if (!values.every(Number.isFinite)) throwUserError("ruleNotFinite", { formula });
  }

  #readProduct(): number {
    let product = this.readOperand();
    for (;;) {
      if (this.acceptToken("*")) product *= this.readOperand();
      else if (this.acceptToken("/")) product /= this.readOperand();
      else return product;
    }
  }

  #closeBracket(value: number): number {
    if (!this.acceptToken(")")) throwUserError("ruleBrackets", { formula: this.#formula });
    return value;
  }
}

/** Returns the result of an arithmetic `formula`, rounded down. */
export function evaluateNumberFormula(formula: string, resolveVariable: VariableResolver): number {
  const reader = new FormulaReader(formula, resolveVariable);
  const value = reader.readSum();
  reader.validateEnd(value);
  return Math.floor(value);
}

/** Reduces a `formula` such as `1d(6 + 2 * @level) + 1` to one that Foundry can roll, such as `1d8+1`. */
export function evaluateDiceFormula(formula: string, resolveVariable: VariableResolver): string {
  const reader = new FormulaReader(formula, resolveVariable);
  const count = /^\s*d/.test(formula) ? 1 : Math.floor(reader.readOperand());
  if (!reader.acceptToken("d")) throwUserError("ruleNoDice", { formula });
  const sides = Math.floor(reader.readOperand());
  const sum = reader.readTerms(0);
  reader.validateEnd(count, sides, sum);
  if (count < 1 || count > MAX_DIE_COUNT || sides < 1 || sides > MAX_DIE_SIDES) {
    throwUserError("ruleDiceRange", { formula, count: MAX_DIE_COUNT, sides: MAX_DIE_SIDES });
  }
  const bonus = clampValue(Math.floor(sum), -MAX_DICE_BONUS, MAX_DICE_BONUS);
  return `${count}d${sides}${bonus > 0 ? "+" : ""}${bonus || ""}`;
}
