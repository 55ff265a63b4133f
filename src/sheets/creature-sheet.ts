import type { CreatureModel } from "../actor/creature-model.ts";
import { dispatchRoll, shouldShowDialog } from "../checks/dispatch-roll.ts";
import { setRollDragData } from "../checks/hotbar.ts";
import { parseRollOptions } from "../checks/parse-options.ts";
import { restActor } from "../costs/rest.ts";
import { promptConfirmation } from "../foundry/applications.ts";
import { localizeKey } from "../foundry/i18n.ts";
import { notifyInfo } from "../foundry/notifications.ts";
import { BaseActorSheet } from "./actor-sheet.ts";
import { defineOwnerActions } from "./define-actions.ts";
import { type FieldEdit, saveField } from "./save-field.ts";
import { addSkill, deleteSkill, renameSkill, updateSkill } from "./skill-edits.ts";

type AnySheet = CreatureSheet<CreatureModel>;

const parseObject = (json = "{}"): object => JSON.parse(json) as object;

function rollCheck({ actor }: AnySheet, { options }: DOMStringMap, event: MouseEvent): Promise<unknown> {
  return dispatchRoll(actor, { ...parseRollOptions(parseObject(options)), dialog: shouldShowDialog(event) });
}

async function promptRest(sheet: AnySheet): Promise<void> {
  const { name } = sheet.actor;
  if (!(await promptConfirmation(localizeKey("Action.rest"), localizeKey("Sheet.confirmRest", { name })))) return;
  await restActor(sheet.actor);
  notifyInfo(localizeKey("Sheet.rested", { name }));
}

/** The `DEFAULT_OPTIONS` of an NPC's stat block. */
export const STAT_BLOCK_OPTIONS = {
  position: { width: 660, height: 660 },
  window: { contentClasses: ["single-page", "stat-block"] },
};

/** Adds rolling, resting and the editing of skills. */
export abstract class CreatureSheet<Model extends CreatureModel> extends BaseActorSheet<Model> {
  static override DEFAULT_OPTIONS: object = {
    actions: defineOwnerActions<AnySheet>({
      rollCheck,
      promptRest,
      updateSkill: ({ model }, { skill = "", changes }) => updateSkill(model, skill, parseObject(changes)),
      deleteSkill: ({ model }, { skill = "" }) => deleteSkill(model, skill),
    }),
  };

  /** The stored fields of a skill that the user adds. */
  protected readonly newSkillTraining: object = {};

  saveEdit(edit: FieldEdit): Promise<void> {
    const [prefix, key = ""] = edit.path.split(".");
    if (prefix === "skillLabel") return renameSkill(this.model, key, `${edit.value}`);
    if (prefix === "newSkill") return addSkill(this.model, key, `${edit.value}`, this.newSkillTraining);
    return saveField(edit);
  }

  /** A roll button can be dragged to the hotbar. */
  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("dragstart", (event) => {
      const { action, label = "", options: rollOptions } = (event.target as Partial<HTMLElement>).dataset ?? {};
      if (action === "rollCheck") setRollDragData(event, this.actor, label, parseObject(rollOptions));
    });
  }
}
