import { catchUserError, throwUserError, UserError } from "../rules/user-error.ts";
import { notifyError } from "./notifications.ts";

export interface FormulaResult {
  roll: Roll;
  total: number;
  faces: number[];
}

/** `Roll.validate` returns only a boolean, so this infers the most likely cause. */
function createFormulaError(formula: string): UserError {
  const [word] = /[^\d\s+\-*/()]+/.exec(formula.replace(/@[\w.]+|\d*d\d+[a-z\d]*|floor|ceil/gi, "")) ?? [];
  if (word) return new UserError("formulaWord", { formula, word });
  const isBalanced = formula.split("(").length === formula.split(")").length;
  return new UserError(isBalanced ? "formulaOperator" : "formulaBrackets", { formula });
}

/** Whether Foundry can substitute `value` for a path. It would use 0 for a missing one, and fail on an object. */
const isFormulaValue = (value: unknown): boolean =>
  Number.isFinite(value) || (typeof value === "string" && value.trim() !== "" && Roll.validate(value));

/** Throws unless each `@` path of `formula` has a value in one of the objects that `getRollData` returns. */
function validateFormulaPaths(formula: string, getRollData: () => readonly object[]): void {
  const paths = formula.match(/(?<=@)[\w.-]+/g) ?? [];
  const candidates = paths.length ? getRollData() : [];
  const path = paths.find((key) => !candidates.some((data) => isFormulaValue(foundry.utils.getProperty(data, key))));
  if (path !== undefined) throwUserError("formulaPath", { formula, path });
}

/** An item without an owner may be given to an actor of the world, or to a new actor of any type. */
function getPossibleRollData(actor: Actor | null): object[] {
  if (actor) return [actor.getRollData()];
  const types = Object.keys(CONFIG.Actor.dataModels) as Actor.SubType[];
  const newActors = types.map((type) => new Actor.implementation({ name: type, type }));
  return [...newActors, ...game.actors.contents].map((candidate) => candidate.getRollData());
}

/** A blank `formula` is valid. `actor` is the one whose values it reads, or null if that is not known yet. */
export function validateFormula(formula: string, actor: Actor | null): void {
  if (formula.trim() && !Roll.validate(formula)) throw createFormulaError(formula);
  validateFormulaPaths(formula, () => getPossibleRollData(actor));
}

/** Notifies the user and returns false if `changes` would store a formula at `path` that is invalid for `actor`. */
export function validateFormulaUpdate(changes: object, path: string, actor: Actor | null): boolean {
  const formula = foundry.utils.getProperty(changes, path);
  if (typeof formula !== "string") return true;
  const error = catchUserError(() => validateFormula(formula, actor));
  if (error) notifyError(error);
  return !error;
}

/** `isInteractive` lets a user with physical dice enter the faces. Hidden and bulk rolls must not wait for that. */
export async function rollFormula(
  formula: string,
  rollData: object = {},
  isInteractive = true,
): Promise<FormulaResult> {
  validateFormulaPaths(formula, () => [rollData]);
  const roll = await new Roll(formula, { ...rollData }).evaluate({ allowInteractive: isInteractive });
  const faces = roll.dice.flatMap(({ results }) => results.map(({ result }) => result));
  return { roll, total: roll.total, faces };
}
