import type { HiddenField } from "../chat/schema.ts";
import { getSkillLabel } from "../config/labels.ts";
import { localizeKey } from "../foundry/i18n.ts";
import { notifyInfo } from "../foundry/notifications.ts";
import type { SkillMap } from "../rules/skills.ts";
import { type ChipGroupContext, sortByLabel, toggleSetEntry } from "../ui/control-contexts.ts";
import type { EventBindings } from "../ui/event-bindings.ts";
import { FormDialog } from "../ui/form-dialog.ts";
import { getDefaultHiddenFields } from "./chat-mode.ts";
import { resolveHiddenFields } from "./hidden-npc.ts";
import { type ApiCall, saveMacro } from "./hotbar.ts";
import type { RollConfig } from "./parse-options.ts";

export interface SkillChipConfig {
  skills: SkillMap;
  inputType: ChipGroupContext["inputType"];
  isSelected: (key: string) => boolean;
  onSelect: (key: string) => unknown;
}

/** The base of the request and contest dialogs: a title, hidden fields, and saving as a link or a macro. */
export abstract class GmRollDialog extends FormDialog {
  protected readonly hiddenFields = new Set<HiddenField>();
  #cardTitle = "";

  /** Throws if the dialog's state is invalid or has no link syntax. */
  protected abstract serializeAsLink(): string;

  /** Throws if the dialog's state is invalid. `name` is the default name of the macro. */
  protected abstract serializeAsApiCall(): ApiCall & { name: string };

  /** Adds the input that the GM has entered but not confirmed to the dialog's state. Throws if it is invalid. */
  protected commitPendingInput(): Promise<void> {
    return Promise.resolve();
  }

  protected get cardOptions(): Pick<RollConfig, "hidden" | "title"> {
    return { hidden: [...this.hiddenFields], title: this.#cardTitle.trim() || undefined };
  }

  /** Preselects what the card must hide to include `actors`. The GM can still clear it. */
  protected addRequiredHiddenFields(actors: readonly Actor[]): void {
    for (const field of resolveHiddenFields([], actors)) this.hiddenFields.add(field);
  }

  /** Preselects those of `fields` that the chat mode hides. The GM can still clear them. */
  protected addChatModeHiddenFields(fields: readonly HiddenField[]): void {
    for (const field of getDefaultHiddenFields(fields)) this.hiddenFields.add(field);
  }

  protected bindSkillChips(bindings: EventBindings, config: SkillChipConfig): ChipGroupContext {
    const chips = Object.entries(config.skills).map(([key, skill]) => ({
      label: getSkillLabel(key, skill),
      isSelected: config.isSelected(key),
      onSelect: this.withRender(() => config.onSelect(key)),
    }));
    return bindings.bindChips("skills", localizeKey("Control.skill"), sortByLabel(chips), config.inputType);
  }

  async #copyLink(): Promise<void> {
    await this.commitPendingInput();
    await game.clipboard.copyPlainText(this.serializeAsLink());
    notifyInfo(localizeKey("Dialog.copied"));
  }

  async #saveMacro(): Promise<void> {
    await this.commitPendingInput();
    const { name, ...call } = this.serializeAsApiCall();
    await saveMacro(this.cardOptions.title ?? name, call);
  }

  /** `fields` are the hidden fields that the GM can select. */
  protected prepareFooterContext(bindings: EventBindings, fields: readonly HiddenField[]): object {
    const hideChips = fields.map((field) => ({
      label: localizeKey(`HiddenField.${field}`),
      isSelected: this.hiddenFields.has(field),
      onSelect: this.withRender(() => toggleSetEntry(this.hiddenFields, field)),
    }));
    const setTitle = (text: string): void => {
      this.#cardTitle = text;
    };
    return {
      hideChips: bindings.bindChips("hide", localizeKey("Dialog.hide"), hideChips, "checkbox"),
      titleInput: {
        ...bindings.bindLiveInput("title", localizeKey("Dialog.title"), this.#cardTitle, setTitle),
        placeholder: localizeKey("Dialog.titleHint"),
      },
      saveButtons: [
        bindings.bindButton("link", localizeKey("Dialog.copyLink"), () => this.#copyLink()),
        bindings.bindButton("macro", localizeKey("Dialog.saveMacro"), () => this.#saveMacro()),
      ],
    };
  }
}
