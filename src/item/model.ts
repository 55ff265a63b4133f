import type { RecoveryPeriod } from "../actor/base-model.ts";
import type { CheckContext, Defense, ParticipantRole } from "../actor/check-context.ts";
import type { CreatureModel } from "../actor/creature-model.ts";
import type { ModifierSource } from "../actor/modifiers.ts";
import { getSkillLabel } from "../config/labels.ts";
import type { Ruleset } from "../config/rulesets.ts";
import { type DocumentUpdate, type UpdateData, updateDocument } from "../foundry/documents.ts";
import { createHtmlField, type DataSchema } from "../foundry/fields.ts";
import { validateFormulaUpdate } from "../foundry/formulas.ts";
import { localizeKey } from "../foundry/i18n.ts";
import { type ResourceChange, ResourceModel } from "../resources/resource-model.ts";
import type { SaveRequest } from "../rules/check-options.ts";
import type { Check } from "../rules/check.ts";
import type { UsePeriod } from "../rules/common-rule-targets.ts";
import type { DamageSpec, ResourcePool } from "../rules/damage.ts";
import type { ItemRule } from "../rules/item-rules.ts";
import type { SkillMap } from "../rules/skills.ts";
import { throwUserError } from "../rules/user-error.ts";
import { validateRuleUpdate } from "./rule-schema.ts";
import { buildUseActions, buildUseResets, USE_PATHS } from "./rule-uses.ts";

/** A change of several documents, which a card records so that it is made exactly once. */
export interface PaidCommand {
  title: string;
  /** Called before and after posting. Throws if the costs cannot be paid. */
  getCosts: () => ResourceChange[];
}

/** A one-click update that an item's row offers, such as reloading. */
export interface ItemRowAction {
  /** Identifies what it does, so the two states of a toggle have different commands. */
  command: string;
  label: string;
  /** Makes the update, or returns what the caller must post. */
  runCommand(): Promise<void> | PaidCommand;
  /** Set if the button represents an on/off state. */
  isPressed?: boolean;
}

/** Another way to use an item, which its row offers. It is a use with `switchId` enabled in the `switches` option. */
export interface UseVariant {
  switchId: string;
  label: string;
}

/** What the card of one use says, where that depends on the user or on the variant. */
export interface UseDetails {
  /** Replaces `costLabel`. */
  cost?: string;
  effect?: string;
  saveRequest?: SaveRequest;
}

/** `key`: the key of one skill. `names`: the names of several skills, as text. */
export type SkillFields = Partial<Record<string, "key" | "names">>;

/** An item builds its own check, costs, damage and modifiers, so that no actor depends on an item's class. */
export abstract class ItemModel extends ResourceModel<Item> {
  static override LOCALIZATION_PREFIXES = ["MOB.Model.Item"];

  declare notes: string;
  /** The damage or healing formula, on the types that have one. */
  declare formula?: string;
  declare heals?: boolean;
  /** Whom or what a use affects, as text. */
  declare target?: string;
  /** The key of the save that a target may roll, or blank. */
  declare save?: string;
  /** By id, on the types whose schema includes `createRuleSchema`. */
  declare rules?: Record<string, ItemRule>;
  declare spentUses?: Record<UsePeriod, number>;

  static override defineSchema(): DataSchema {
    return { notes: createHtmlField(), ...super.defineSchema() };
  }

  /** The ruleset whose actors can use it, or null for all. */
  abstract get ruleset(): Ruleset | null;

  /** Short descriptions of its main values, for its row on a sheet. Falsy entries are omitted. */
  abstract get summaryParts(): (string | false)[];

  /** What a click on its row does: roll a check, post a card without a check, or (null) show its description. */
  get activation(): "check" | "card" | null {
    return null;
  }

  /** The fields that refer to skills, by path. The sheet accepts only known skills in them. */
  get skillFields(): SkillFields {
    return {};
  }

  get rowActions(): ItemRowAction[] {
    return buildUseActions(this);
  }

  override get resourcePaths(): readonly string[] {
    return this.spentUses ? [...super.resourcePaths, ...USE_PATHS] : super.resourcePaths;
  }

  /** The level with which its rules are compared, and the highest one. Undefined if it has no levels. */
  get ruleLevel(): ResourcePool | undefined {
    return undefined;
  }

  /** The rules that it has at its level and in its current state. */
  get currentRules(): ItemRule[] {
    return Object.values(this.rules ?? {}).filter(({ level }) => level <= (this.ruleLevel?.value ?? Infinity));
  }

  /** What conditions can test in a roll that uses it. */
  get ruleTags(): string[] {
    return [];
  }

  /** Whether it lists the skill `key` of `skills`, for the conditions that test that. */
  coversSkill(_skills: SkillMap, _key: string | undefined): boolean {
    return false;
  }

  get useVariants(): UseVariant[] {
    return [];
  }

  /** What one use costs, for its card. Blank if it is free. */
  get costLabel(): string {
    return "";
  }

  /** What a target rolls against it, for its card. Blank if nothing. */
  get saveLabel(): string {
    return this.save ? localizeKey(`Save.${this.save}`) : "";
  }

  /** Builds a row action that toggles the boolean at `path`, and is pressed while that equals `pressedValue`. */
  protected buildToggle(path: string, label: string, pressedValue = true): ItemRowAction {
    const value = foundry.utils.getProperty(this, path) === true;
    const runCommand = (): Promise<void> => this.updateField(path, !value);
    return { command: `${path}-${!value}`, label, isPressed: value === pressedValue, runCommand };
  }

  protected get damageSummary(): string {
    if (!this.formula) return "";
    const formula = this.formula.replace(/@skills\.(\w+)\.level\b/g, (_, key: string) => getSkillLabel(key));
    return localizeKey(this.heals ? "Item.heals" : "Item.damage", { formula });
  }

  buildCheck(_context: CheckContext): Check {
    return throwUserError("noCheck", { name: this.parent.name });
  }

  getUseDetails(_context: CheckContext): UseDetails {
    return {};
  }

  /** Returns the changes that pay for one use, without making them. Throws if the owner cannot pay. */
  getCosts(_context: CheckContext): ResourceChange[] {
    return [];
  }

  getDamageSpec(_context: CheckContext, _check?: Check): DamageSpec | undefined {
    if (!this.formula) return undefined;
    return { formula: this.formula, isHealing: this.heals || undefined, bonus: 0 };
  }

  /** Returns how `target` defends against this item. */
  getDefense(target: CreatureModel): Defense {
    return target.getDefense();
  }

  /** Called for the items of every participant of a check. `role` is the part that this item's actor has in it. */
  getModifierSources(_context: CheckContext, _check: Check, _role: ParticipantRole): ModifierSource[] {
    return [];
  }

  /** Returns the changes that restore this item at the end of `period`. */
  getRecoveryChanges(period: RecoveryPeriod): ResourceChange[] {
    return buildUseResets(this, period === "day" ? ["scene", "day"] : ["scene"]);
  }

  /** Returns the changes that restore this item for a new game session. */
  getSessionChanges(): ResourceChange[] {
    return buildUseResets(this, ["session"]);
  }

  /** Stores `value` at `path` below `system`. */
  updateField(path: string, value: unknown): Promise<void> {
    return updateDocument(this.parent, { [`system.${path}`]: value });
  }

  buildUpdate(changes: UpdateData): DocumentUpdate {
    return { document: this.parent, changes };
  }

  protected override async _preUpdate(changes: object, options: object): Promise<boolean> {
    if (!validateRuleUpdate(changes, this.parent, this.ruleset)) return false;
    return validateFormulaUpdate(changes, "system.formula", this.parent.actor) && super._preUpdate(changes, options);
  }
}

export function findItemModel(item: Actor | Item | undefined): ItemModel | undefined {
  const system: unknown = item?.system;
  return system instanceof ItemModel ? system : undefined;
}

/** Returns the models of `actor`'s items that are instances of `modelClass`, in sheet order. */
export function getItemModels<Model extends ItemModel>(
  actor: Actor,
  modelClass: abstract new (...args: never[]) => Model,
): Model[] {
  const models: unknown[] = actor.items.contents.map(({ system }) => system);
  return models
    .filter((model): model is Model => model instanceof modelClass)
    .sort((a, b) => a.parent.sort - b.parent.sort);
}
