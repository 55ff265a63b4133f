import type { Ruleset } from "../../../config/rulesets.ts";
import { createBooleanField, createChoiceField, type DataSchema } from "../../../foundry/fields.ts";
import { localizeKey } from "../../../foundry/i18n.ts";
import { ItemModel, type ItemRowAction } from "../../../item/model.ts";
import type { ResourceChange } from "../../../resources/resource-model.ts";
import { formatSigned } from "../../../rules/math.ts";
import { TAG_VALUE } from "../rules/base-check.ts";
import { OSR_RULESET } from "../ruleset.ts";

const TAG_KINDS = ["conflict", "flaw"] as const;

export class StoryTagModel extends ItemModel {
  static override LOCALIZATION_PREFIXES = [...super.LOCALIZATION_PREFIXES, "MOB.Model.StoryTag"];
  static override RESOURCE_PATHS = [...super.RESOURCE_PATHS, "used"];

  declare kind: (typeof TAG_KINDS)[number];
  declare used: boolean;

  static override defineSchema(): DataSchema {
    return {
      kind: createChoiceField(TAG_KINDS, "StoryTagKind", "conflict"),
      used: createBooleanField(),
      ...super.defineSchema(),
    };
  }

  get ruleset(): Ruleset {
    return OSR_RULESET;
  }

  get value(): number {
    return this.kind === "conflict" ? TAG_VALUE : -TAG_VALUE;
  }

  get summaryParts(): string[] {
    return [`${localizeKey(`StoryTagKind.${this.kind}`)} ${formatSigned(this.value)}`];
  }

  override get rowActions(): ItemRowAction[] {
    const label = localizeKey(this.used ? "Item.used" : "Item.ready");
    return [this.buildToggle("used", label, false)];
  }

  override getSessionChanges(): ResourceChange[] {
    return this.used ? [this.buildReset("used", false)] : [];
  }
}
