import { getProperty, type Data } from "../../shared/data";
import { isV14 } from "../core/connection";
import { waitForNextTask, trackTask } from "../core/pending-tasks";
import { getDocumentClass, CHAT_MODE_SETTING } from "../core/registry";
import { readSetting } from "../core/settings";
import { rollFace } from "./random";
import { parseFormula, type DieSpec, type Expression } from "./formula";

interface DieResult {
  result: number;
  active: boolean;
  discarded?: boolean;
}

interface RollData {
  class: string;
  formula: string;
  options: Data;
  terms: (DieSpec & { results: DieResult[] })[];
  total?: number;
  evaluated: boolean;
}

let hasManualDice = false;

/** Marks this client's interactive rolls as entered by hand. Their faces still come from the queue. */
export function setManualDice(isEnabled: boolean): void {
  hasManualDice = isEnabled;
}

export class Die implements DieSpec {
  number: number | undefined;
  readonly faces: number;
  readonly modifiers: string[];
  results: DieResult[];
  /** `manual` if a user entered the faces. */
  method: string | undefined;

  constructor({
    number,
    faces,
    modifiers,
    method,
    results = [],
  }: DieSpec & { method?: string; results?: DieResult[] }) {
    this.method = method;
    this.number = number;
    this.faces = faces;
    this.modifiers = modifiers;
    this.results = results;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number {
    return this.values.reduce((sum, value) => sum + value, 0);
  }
}

function rollDie(die: Die, count: number): number {
  die.number = count;
  die.results = Array.from({ length: count }, () => ({ result: rollFace(die.faces), active: true }));
  for (const modifier of die.modifiers) {
    const sortedResults = die.results.toSorted((a, b) => (modifier.startsWith("kl") ? 1 : -1) * (a.result - b.result));
    const discardedResults = sortedResults.slice(Number(/\d+/.exec(modifier)?.[0] ?? 1));
    for (const result of discardedResults) Object.assign(result, { active: false, discarded: true });
  }
  return die.total;
}

export class Roll {
  readonly formula: string;
  dice: Die[];
  #total: number | undefined;
  readonly #expression: Expression;
  #hasStarted = false;
  readonly data: Data;
  readonly options: Data;

  constructor(formula: string, data: Data = {}, options: Data = {}) {
    this.data = data;
    this.options = options;
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string");
    this.formula = Roll.replaceFormulaData(formula, data, { missing: "0" }).trim();
    const { expression, dice } = parseFormula(this.formula);
    this.#expression = expression;
    this.dice = dice.map((die) => new Die(die));
  }

  static replaceFormulaData(formula: string, data: Data, { missing }: { missing?: string } = {}): string {
    return formula.replace(/@([\w.-]+)/g, (reference, path: string) => {
      const value = getProperty(data, path) as string | number | null | undefined;
      return value === undefined || value === null ? (missing ?? reference) : String(value).trim();
    });
  }

  static validate(formula: string): boolean {
    try {
      parseFormula(Roll.replaceFormulaData(formula, {}, { missing: "1" }));
      return true;
    } catch {
      return false;
    }
  }

  static fromData(data: RollData): Roll {
    if (data.class !== "Roll") throw new Error(`Unable to recreate a roll of class ${data.class}`);
    const roll = new Roll(data.formula, {}, data.options);
    roll.dice = data.terms.map((die) => new Die(die));
    roll.#total = data.total;
    roll.#hasStarted = data.evaluated;
    return roll;
  }

  static fromJSON(json: string): Roll {
    return Roll.fromData(JSON.parse(json) as RollData);
  }

  get total(): number | undefined {
    return this.#total;
  }

  /** Resolves in a later macrotask, so other events may run first. */
  async evaluate({ allowInteractive = true } = {}): Promise<this> {
    const total = this.#rollDice();
    if (hasManualDice && allowInteractive) for (const die of this.dice) die.method = "manual";
    await trackTask(waitForNextTask());
    this.#total = total;
    return this;
  }

  async toMessage(data: Data = {}, { create = true, ...options }: Data = {}): Promise<unknown> {
    if ((isV14 ? "rollMode" : "messageMode") in options)
      throw new Error(`This version's option is ${CHAT_MODE_SETTING}`);
    if (!this.#hasStarted) await this.evaluate();
    const message = { content: String(this.total), ...data, rolls: [this] };
    const mode = options[CHAT_MODE_SETTING] ?? readSetting(`core.${CHAT_MODE_SETTING}`);
    return create ? getDocumentClass("ChatMessage").create(message, { [CHAT_MODE_SETTING]: mode }) : message;
  }

  toJSON(): RollData {
    const { formula, options, dice, total } = this;
    return { class: this.constructor.name, formula, options, terms: dice, total, evaluated: total !== undefined };
  }

  #rollDice(): number {
    if (this.#hasStarted) throw new Error("This Roll has already been evaluated and is now immutable");
    this.#hasStarted = true;
    const remainingDice = this.dice.toReversed();
    const total = this.#expression((count) => {
      const die = remainingDice.pop();
      return die ? rollDie(die, count) : NaN;
    });
    if (!Number.isFinite(total)) throw new Error(`The formula "${this.formula}" did not produce a number`);
    return total;
  }
}
