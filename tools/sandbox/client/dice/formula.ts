export interface DieSpec {
  /** Undefined before evaluation if the count is a parenthesized expression. */
  number: number | undefined;
  faces: number;
  modifiers: string[];
}

/** Evaluates a formula. `rollNextDie` rolls `count` dice for the next dice term and returns their total. */
export type Expression = (rollNextDie: (count: number) => number) => number;

const MAX_DICE = 999;
const TOKEN_PATTERN = /\d*d\d+(?:k[hl]?\d*)?|\d*\.?\d+|[a-z]+|\S/gi;
const DIE_PATTERN = /^(\d*)d(\d+)(k[hl]?\d*)?$/i;
const FUNCTIONS = new Map<string, (...values: number[]) => number>(
  Object.entries({
    floor: Math.floor,
    ceil: Math.ceil,
    round: Math.round,
    abs: Math.abs,
    min: Math.min,
    max: Math.max,
  }),
);

const ADDITIVE_OPERATORS = { "+": (a: number, b: number) => a + b, "-": (a: number, b: number) => a - b };
const MULTIPLICATIVE_OPERATORS = { "*": (a: number, b: number) => a * b, "/": (a: number, b: number) => a / b };

/** Parses arithmetic over numbers and `NdM` or `(…)dM`, with `kh` or `kl`. `dice` lists the dice from left to right. */
export function parseFormula(formula: string): { expression: Expression; dice: DieSpec[] } {
  const tokens = (formula.replace(/\[[^[\]]*]/g, "").match(TOKEN_PATTERN) ?? []).toReversed();
  const dice: DieSpec[] = [];
  const createParseError = () => new Error(`Unable to parse the roll formula "${formula}"`);
  const consumeToken = (token: string) => tokens.at(-1) === token && Boolean(tokens.pop());

  function parseBinaryExpression(
    operators: Record<string, (a: number, b: number) => number>,
    parseOperand: () => Expression,
  ): Expression {
    const left = parseOperand();
    const operations: [(a: number, b: number) => number, Expression][] = [];
    for (let operator; (operator = Object.entries(operators).find(([symbol]) => consumeToken(symbol)));)
      operations.push([operator[1], parseOperand()]);
    return (rollNextDie) =>
      operations.reduce(
        (total, [applyOperation, right]) => applyOperation(total, right(rollNextDie)),
        left(rollNextDie),
      );
  }

  const parseSum = () =>
    parseBinaryExpression(ADDITIVE_OPERATORS, () => parseBinaryExpression(MULTIPLICATIVE_OPERATORS, parseTerm));

  function parseCall(applyOperation: (...values: number[]) => number): Expression {
    const values = [parseSum()];
    while (consumeToken(",")) values.push(parseSum());
    if (!consumeToken(")")) throw createParseError();
    return (rollNextDie) => applyOperation(...values.map((value) => value(rollNextDie)));
  }

  function parseTerm(): Expression {
    if (consumeToken("+")) return parseTerm();
    if (consumeToken("(")) {
      const innerExpression = parseCall(Number);
      return /^d\d/i.test(tokens.at(-1) ?? "") ? parseDie(tokens.pop() ?? "", innerExpression) : innerExpression;
    }
    if (consumeToken("-")) {
      const value = parseTerm();
      return (rollNextDie) => -value(rollNextDie);
    }
    const token = tokens.pop() ?? "";
    const applyOperation = FUNCTIONS.get(token);
    if (applyOperation && consumeToken("(")) return parseCall(applyOperation);
    if (/^[\d.]*\d$/.test(token)) return () => Number(token);
    return parseDie(token);
  }

  function parseDie(token: string, countExpression?: Expression): Expression {
    const [, count, faces, modifier] = DIE_PATTERN.exec(token) ?? [];
    const literalCount = count ? Number(count) : 1;
    if (!Number(faces) || literalCount > MAX_DICE) throw createParseError();
    dice.push({
      number: countExpression ? undefined : literalCount,
      faces: Number(faces),
      modifiers: modifier ? [modifier.toLowerCase()] : [],
    });
    return (rollNextDie) => {
      const diceCount = countExpression?.(rollNextDie) ?? literalCount;
      if (Number.isInteger(diceCount) && diceCount >= 0 && diceCount <= MAX_DICE) return rollNextDie(diceCount);
      throw new Error(
        `The formula "${formula}" requires ${String(diceCount)} dice, not an integer from 0 to ${String(MAX_DICE)}`,
      );
    };
  }

  const expression = parseSum();
  if (tokens.length > 0) throw createParseError();
  return { expression, dice };
}
