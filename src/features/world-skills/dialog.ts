import { getAttributeLabel, getSkillLabel } from "../../config/labels.ts";
import { type Ruleset, RULESETS } from "../../config/rulesets.ts";
import { getSkillOverrides, getWorldRuleset, getWorldSkills, setSkillOverrides } from "../../config/settings.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import {
  CUSTOM_SKILL_GROUP,
  findSkillKey,
  generateSkillKey,
  type SkillDefinition,
  type SkillOverrides,
} from "../../rules/skills.ts";
import { throwUserError } from "../../rules/user-error.ts";
import { sortByLabel } from "../../ui/control-contexts.ts";
import { createDeleteButton } from "../../ui/delete-button.ts";
import type { EventBindings } from "../../ui/event-bindings.ts";
import { FormDialog } from "../../ui/form-dialog.ts";
import { runEdit } from "../../ui/input-queue.ts";

/** The GM adds skills, requires training for skills, and changes their default attributes. */
export class WorldSkillsDialog extends FormDialog {
  static override DEFAULT_OPTIONS = {
    window: { title: "MOB.Setting.houseSkills.name" },
    position: { width: 520, height: 680 },
  };

  protected readonly template = "features/world-skills/dialog";

  /** Undefined until the GM selects one. */
  #selectedRuleset: Ruleset | undefined;

  get #ruleset(): Ruleset {
    return this.#selectedRuleset ?? getWorldRuleset();
  }

  async #saveOverrides(overrides: SkillOverrides): Promise<void> {
    await setSkillOverrides(this.#ruleset, overrides);
    await this.render();
  }

  #updateSkill(key: string, changes: SkillOverrides[string]): Promise<void> {
    const overrides = getSkillOverrides(this.#ruleset);
    return this.#saveOverrides({ ...overrides, [key]: { ...overrides[key], ...changes } });
  }

  #deleteSkill(key: string): Promise<void> {
    const { [key]: _deleted, ...otherOverrides } = getSkillOverrides(this.#ruleset);
    return this.#saveOverrides(otherOverrides);
  }

  async #addSkill(text: string): Promise<void> {
    const label = text.trim();
    if (!label) return;
    const skills = getWorldSkills(this.#ruleset);
    if (findSkillKey(skills, label)) throwUserError("duplicateSkill", { name: label });
    await this.#updateSkill(generateSkillKey(label, skills), { label });
  }

  #prepareSkillRow(bindings: EventBindings, key: string, skill: SkillDefinition): { label: string } {
    const label = getSkillLabel(key, skill);
    const attributeOptions = this.#ruleset.attributes.map((attribute) => ({
      label: getAttributeLabel(attribute),
      isSelected: attribute === skill.attribute,
      onSelect: () => this.#updateSkill(key, { attribute }),
    }));
    const setTrainedOnly = (trainedOnly: boolean): Promise<void> => this.#updateSkill(key, { trainedOnly });
    const row = {
      label,
      inputs: [
        bindings.bindSelect(`attribute-${key}`, `${label}: ${localizeKey("Control.attribute")}`, attributeOptions),
        bindings.bindCheckbox(
          `trainedOnly-${key}`,
          `${label}: ${localizeKey("Control.trainedOnly")}`,
          skill.trainedOnly,
          setTrainedOnly,
        ),
      ],
      deleteButton:
        skill.group === CUSTOM_SKILL_GROUP &&
        createDeleteButton(bindings, `remove-${key}`, label, () => runEdit(() => this.#deleteSkill(key))),
    };
    return row;
  }

  protected prepareDialogContext(bindings: EventBindings): object {
    const rulesetChips = RULESETS.values.map((ruleset) => ({
      label: localizeKey(`Game.${ruleset.id}`),
      isSelected: ruleset === this.#ruleset,
      onSelect: this.withRender(() => (this.#selectedRuleset = ruleset)),
    }));
    const skills = Object.entries(getWorldSkills(this.#ruleset));
    return {
      rulesetId: this.#ruleset.id,
      rulesetChips: bindings.bindChips("game", localizeKey("Setting.game.name"), rulesetChips),
      newSkillInput: {
        ...bindings.bindTextInput("add", localizeKey("Sheet.addSkill"), "", (text) => this.#addSkill(text)),
        placeholder: localizeKey("Sheet.addHint"),
      },
      rows: sortByLabel(skills.map(([key, skill]) => this.#prepareSkillRow(bindings, key, skill))),
    };
  }
}
