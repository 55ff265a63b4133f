import type { Ruleset } from "../config/rulesets.ts";
import { type UpdateData, updateSource } from "../foundry/documents.ts";
import { createHtmlField, type DataSchema } from "../foundry/fields.ts";
import { resolveItemRules } from "../item/active-rules.ts";
import { findItemModel, getItemModels, ItemModel } from "../item/model.ts";
import { findResourceModel, type ResourceChange, ResourceModel } from "../resources/resource-model.ts";
import type { CheckOptions } from "../rules/check-options.ts";
import type { ActiveRule, RuleSituation } from "../rules/item-rules.ts";
import { normalizeName } from "../rules/skills.ts";
import { throwUserError } from "../rules/user-error.ts";
import { getTokenDefaults } from "./prototype-token.ts";

export type RecoveryPeriod = "scene" | "day";

/** A value on the party sheet. */
export interface PartyStat {
  label: string;
  value: number;
  max?: number;
  /** The value needs the GM's attention. */
  isCritical?: boolean;
}

/** What every actor type shares. It assumes neither skills nor hit points. */
export abstract class BaseActorModel extends ResourceModel<Actor> {
  /** Paths besides `*.value` whose inputs accept a signed change, such as `+2`. */
  static COUNTER_PATHS: readonly string[] = [];

  declare notes: string;

  static override defineSchema(): DataSchema {
    return { notes: createHtmlField(), ...super.defineSchema() };
  }

  abstract get ruleset(): Ruleset;

  get isPlayerCharacter(): boolean {
    return false;
  }

  /** The path of the resource that pays for purchases, if this type has one. */
  get moneyPath(): string | undefined {
    return undefined;
  }

  /** The columns of the party sheet, which must be the same for all PCs of a game. */
  get partyStats(): PartyStat[] {
    return [];
  }

  /** The names of the conditions that follow from its values, and not from an effect. */
  get derivedConditions(): string[] {
    return [];
  }

  /** The items that have rules, in sheet order. Every check reads this, so it sorts only those. */
  get ruleItems(): ItemModel[] {
    return this.parent.items.contents
      .map((item) => findItemModel(item))
      .filter((model): model is ItemModel => model?.rules !== undefined)
      .sort((a, b) => a.parent.sort - b.parent.sort);
  }

  /** What the conditions of its items' rules can test. */
  get ruleTags(): string[] {
    return [];
  }

  /** Returns the number that a rule's formula reads at `path`, or undefined if there is none. */
  getRuleVariable(_path: string): number | undefined {
    return undefined;
  }

  /** Returns the rules of its items that apply in `situation`. The default is that of a derived value. */
  getActiveRules(situation?: RuleSituation): ActiveRule[] {
    return this.ruleItems.flatMap((item) => resolveItemRules(item, this, situation));
  }

  /** Returns the rules that add to the derived value at `path`. */
  getPathRules(path: string): ActiveRule[] {
    // Most paths have no target, and some are derived before the variables of formulas are.
    if (!this.ruleset.ruleCatalog?.targets.some((target) => target.path === path)) return [];
    return this.getActiveRules().filter(({ target }) => target.path === path);
  }

  /** Returns the number at `path` without effects. Updates must build on it, or they would store an effect's bonus. */
  getSourceValue(path: string): number {
    return this.getResourceValue(path) as number;
  }

  /** Builds the changes that add `delta` to the number at `path`, with a minimum result of 0. */
  buildDeltaUpdate(path: string, delta: number): UpdateData {
    return { [`system.${path}`]: Math.max(0, this.getSourceValue(path) + delta) };
  }

  requireItem(idOrName: string): ItemModel {
    const items = getItemModels(this.parent, ItemModel);
    const item =
      items.find(({ parent }) => parent.id === idOrName) ??
      items.find(({ parent }) => normalizeName(parent.name) === normalizeName(idOrName));
    if (!item) throwUserError("unknownItem", { name: idOrName, actor: this.parent.name });
    return item;
  }

  /** Returns the item that `options` use, if any. */
  findUsedItem({ item }: Pick<CheckOptions, "item">): ItemModel | undefined {
    return item === undefined ? undefined : this.requireItem(item);
  }

  /** Returns the changes that restore this actor and its items at the end of `period`. */
  getRecoveryChanges(period: RecoveryPeriod): ResourceChange[] {
    return getItemModels(this.parent, ItemModel).flatMap((item) => item.getRecoveryChanges(period));
  }

  protected override _preCreate(data: object): Promise<void> {
    for (const [key, value] of Object.entries(getTokenDefaults(this.isPlayerCharacter, CONST))) {
      const path = `prototypeToken.${key}`;
      if (foundry.utils.getProperty(data, path) === undefined) updateSource(this.parent, { [path]: value });
    }
    return Promise.resolve();
  }
}

export function findActorModel(actor: unknown): BaseActorModel | undefined {
  const system: unknown = actor instanceof Actor ? actor.system : undefined;
  return system instanceof BaseActorModel ? system : undefined;
}

export function requireActorModel(actor: unknown): BaseActorModel {
  const model = findActorModel(actor);
  if (!model) throwUserError("notAnActor");
  return model;
}

/** Returns the number at `path` below `system` of an actor or an item, without effects. */
export function getDocumentSourceValue(document: Actor | Item, path: string): number {
  return (
    findActorModel(document)?.getSourceValue(path) ?? (findResourceModel(document)?.getResourceValue(path) as number)
  );
}
