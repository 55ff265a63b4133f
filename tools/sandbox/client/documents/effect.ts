import { toPlainObject, toObjectArray, getProperty, setProperty, type Data } from "../../shared/data";
import { isV14 } from "../core/connection";
import { EFFECT_MODES } from "../core/registry";
import { forbidMember } from "../core/strict";
import { ArrayField } from "../data/containers";
import { DataField, SchemaField } from "../data/fields";
import { TypeDataModel } from "../data/model";
import type { Actor } from "./actor";
import { ClientDocument } from "./document";
import {
  createBooleanField,
  defineDirectoryFields,
  createNumberField,
  createObjectField,
  createStringField,
  defineTypeFields,
} from "./schema";

/** A change in v14's shape. */
export interface EffectChange {
  key: string;
  type: string;
  value: unknown;
  phase: string;
  priority: number | null;
}

/** v14's names for v13's modes, by number. */
export const CHANGE_TYPES = Object.keys(EFFECT_MODES).map((mode) => mode.toLowerCase());

const convertV13Change = ({ mode = EFFECT_MODES.ADD, ...change }: Data) => ({
  type: CHANGE_TYPES[Number(mode)],
  ...change,
});

function createChangesField() {
  const versionFields: Record<string, DataField> = isV14
    ? { type: createStringField("add"), value: new DataField({ initial: "" }), phase: createStringField("initial") }
    : { mode: createNumberField(EFFECT_MODES.ADD), value: createStringField() };
  return new ArrayField(
    new SchemaField({ key: createStringField(), ...versionFields, priority: createNumberField(null) }),
  );
}

export class ActiveEffect extends ClientDocument {
  static override documentName = "ActiveEffect" as const;
  declare disabled: boolean;
  declare transfer: boolean;

  static override defineSchema() {
    return {
      ...defineDirectoryFields(),
      ...defineTypeFields("ActiveEffect", "base"),
      ...(isV14 ? { system: new SchemaField({ changes: createChangesField() }) } : { changes: createChangesField() }),
      img: createStringField("icons/svg/aura.svg"),
      description: createStringField(),
      disabled: createBooleanField(),
      transfer: createBooleanField(true),
      duration: createObjectField(),
      ...(isV14 && { start: new DataField({ nullable: true, initial: null }) }),
      origin: new DataField({ nullable: true, initial: null }),
      statuses: new ArrayField(createStringField()),
    };
  }

  /** v14 reads v13's shape; v13 cannot read v14's. */
  static override migrateData(source: Data): Data {
    if (!isV14 || !source.changes) return source;
    const { changes, ...rest } = source;
    return {
      ...rest,
      system: { ...toPlainObject(source.system), changes: toObjectArray(changes).map(convertV13Change) },
    };
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get isSuppressed(): boolean {
    return Boolean(getProperty(this.system, "isSuppressed") ?? (isV14 && getProperty(this, "duration.expired")));
  }

  /** The sandbox has no world clock, and expires nothing by itself: a test sets `duration.expired`. */
  static getEffectStart(): Data {
    if (!isV14) throw new Error("ActiveEffect.getEffectStart does not exist in v13");
    return { time: 0, combat: null, combatant: null, initiative: null, round: null, turn: null };
  }
}

if (isV14) forbidMember(ActiveEffect.prototype, "changes", "is system.changes in v14");

export function getEffectChanges(effect: ClientDocument): EffectChange[] {
  const changes = toObjectArray(getProperty(effect, isV14 ? "system.changes" : "changes"));
  return changes.map((change) => ({ phase: "initial", ...convertV13Change(change) }) as EffectChange);
}

function applyChange(current: unknown, { type, value }: EffectChange): unknown {
  if (typeof current === "boolean") {
    const changeValue = value === true || value === "true";
    return type === "override"
      ? changeValue
      : ["add", "upgrade"].includes(type)
        ? current || changeValue
        : current && changeValue;
  }
  if (typeof current !== "number")
    return type === "add" && typeof current === "string" ? current + String(value) : value;
  const changeValue = Number(value) || 0;
  return {
    add: current + changeValue,
    subtract: current - changeValue,
    multiply: current * changeValue,
    upgrade: Math.max(current, changeValue),
    downgrade: Math.min(current, changeValue),
    override: changeValue,
  }[type];
}

export function applyEffects(actor: Actor, phase: string): void {
  const getPriority = ({ priority, type }: EffectChange) =>
    priority ?? 10 * CHANGE_TYPES.indexOf(type.replace("subtract", "add"));
  const changes = actor.appliedEffects
    .flatMap(getEffectChanges)
    .filter((change) => change.key && change.phase === phase && change.type !== "custom");

  for (const change of changes.sort((a, b) => getPriority(a) - getPriority(b))) {
    const { system } = actor;
    const field =
      system instanceof TypeDataModel ? system.schema.getField(change.key.replace("system.", "")) : undefined;
    const result = applyChange(getProperty(actor, change.key), change);
    const value = field ? field.clean(result) : result;
    if (field?.collectErrors(value, change.key).length) continue;
    setProperty(actor, change.key, value);
    setProperty(actor.overrides, change.key, value);
  }
}
