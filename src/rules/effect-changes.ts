/** One change of an Active Effect to a number. */
export interface NumericChange {
  type: string;
  value: number;
  /** Null selects the default of `type`. */
  priority: number | null;
}

interface ChangeType {
  defaultPriority: number;
  apply(current: number, value: number): number;
}

const CHANGE_TYPES: Partial<Record<string, ChangeType>> = {
  multiply: { defaultPriority: 10, apply: (current, value) => current * value },
  add: { defaultPriority: 20, apply: (current, value) => current + value },
  subtract: { defaultPriority: 20, apply: (current, value) => current - value },
  downgrade: { defaultPriority: 30, apply: Math.min },
  upgrade: { defaultPriority: 40, apply: Math.max },
  override: { defaultPriority: 50, apply: (_, value) => value },
};

const getPriority = ({ priority, type }: NumericChange): number => priority ?? CHANGE_TYPES[type]?.defaultPriority ?? 0;

/** Converts the result of effects to an integer. Effects accept any text, and the rules round down. */
export function roundEffectResult(value: unknown): number {
  const number = Number(value);
  return Number.isFinite(number) ? Math.floor(number) : 0;
}

/** Applies `changes` to `baseValue` in ascending priority. A change of an unknown type or without a number is skipped. */
export function applyNumericChanges(baseValue: number, changes: readonly NumericChange[]): number {
  const result = changes
    .filter(({ value }) => Number.isFinite(value))
    .sort((a, b) => getPriority(a) - getPriority(b))
    .reduce((current, { type, value }) => CHANGE_TYPES[type]?.apply(current, value) ?? current, baseValue);
  return roundEffectResult(result);
}
