import { defineMixin } from "../foundry/applications.ts";
import { findDocumentByUuid, updateDocument } from "../foundry/documents.ts";
import { applyHandlebarsMixin, createPart, type TemplateParts } from "../foundry/handlebars.ts";
import { attachKeyboardListeners, isInRichText } from "../ui/dom.ts";
import { runEdit } from "../ui/input-queue.ts";
import { morphChildren } from "../ui/morph.ts";
import { commitDraft, findOpenEditor, startDraft } from "../ui/text-drafts.ts";
import { getControlData } from "./define-actions.ts";
import { ROW_ACTIONS } from "./row-actions.ts";
import { findRowItem } from "./row-documents.ts";
import { type FieldEdit, saveField } from "./save-field.ts";
import { loadSheetPartials } from "./templates.ts";

const LIMITED_PARTS = { limited: createPart("sheets/limited") };

/** What a sheet may define for the mixin, whose type adds no members. */
export interface SheetExtensions {
  /** The id of the game whose look the sheet has. */
  readonly rulesetId: string;
  /** Adds to or removes from `PARTS`. */
  selectParts?(parts: TemplateParts): TemplateParts;
  /** Replaces `saveField`. */
  saveEdit?(edit: FieldEdit): Promise<void>;
}

/** What actor and item sheets add to Foundry's base classes and its Handlebars mixin. */
export const DocumentSheetMixin = defineMixin(
  (Base: typeof foundry.applications.sheets.ItemSheetV2) =>
    class SystemDocumentSheet extends applyHandlebarsMixin(Base) {
      static override DEFAULT_OPTIONS = {
        classes: ["mob-window"],
        form: { submitOnChange: true },
        window: { resizable: true, contentClasses: ["mob", "mob-sheet"] },
        actions: ROW_ACTIONS,
      };

      #partIds: string[] = [];

      get #extensions(): SheetExtensions {
        return this as unknown as SheetExtensions;
      }

      protected override _configureRenderParts(options: object): TemplateParts {
        const ownParts = super._configureRenderParts(options);
        const parts = this.document.limited ? LIMITED_PARTS : (this.#extensions.selectParts?.(ownParts) ?? ownParts);
        this.#partIds = Object.keys(parts);
        return parts;
      }

      protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<never> {
        await loadSheetPartials();
        return (await super._prepareContext(options)) as never;
      }

      /** Foundry would replace each part whole, and with it the text being typed and a click in progress. */
      protected override _replaceHTML(
        result: Record<string, HTMLElement>,
        content: HTMLElement,
        options: object,
      ): void {
        // Foundry keeps the parts of an earlier render, which a user who lost a permission must not see.
        for (const [partId, element] of Object.entries(this.parts)) {
          if (!this.#partIds.includes(partId)) element?.remove();
        }
        const newParts: Record<string, HTMLElement> = {};
        for (const [partId, next] of Object.entries(result)) {
          const current = this.parts[partId];
          if (!current || !content.contains(current)) {
            newParts[partId] = next;
            continue;
          }
          current.className = next.className;
          morphChildren(current, next);
        }
        super._replaceHTML(newParts, content, options);
        content.dataset.ruleset = this.#extensions.rulesetId;
        // A read-only sheet may have no control from which to scroll it by keyboard.
        content.tabIndex = this.isEditable ? -1 : 0;
      }

      /** Takes the focus, because Tab does not lead from the canvas into a sheet. */
      protected override async _onFirstRender(context: object, options: object): Promise<void> {
        await super._onFirstRender(context, options);
        const content = this.element.querySelector(".mob") as HTMLElement;
        attachKeyboardListeners(content);
        content.addEventListener("input", ({ target }) => startDraft(target as Element));
        content.focus();
      }

      /** An input with `data-path` saves only itself. Submitting the form would overwrite other users' edits. */
      protected override _onChangeForm(
        formConfig: foundry.applications.api.ApplicationV2.FormConfiguration,
        event: Event,
      ): void {
        const input = event.target as HTMLInputElement;
        const data = getControlData(input);
        const { path } = data;
        if (path === undefined || isInRichText(input)) {
          super._onChangeForm(formConfig, event);
          return;
        }
        const label = input.getAttribute("aria-label") ?? input.labels?.[0]?.firstElementChild?.textContent ?? "";
        const saveValue = async (value: string | boolean): Promise<void> => {
          const document = data.uuid ? findRowItem(this.document, data) : this.document;
          if (!document || !this.isEditable) return;
          const edit = { document, path, label, value };
          await (this.#extensions.saveEdit?.(edit) ?? saveField(edit));
        };
        const value = input.type === "checkbox" ? input.checked : input.value;
        void (input.type === "text" ? commitDraft(input, saveValue) : runEdit(() => saveValue(value)));
      }

      /** Saves the text that the user has typed but not committed. */
      protected override async _preClose(options: object): Promise<void> {
        await super._preClose(options);
        // Deleting a document closes its sheet too.
        const exists = Boolean(this.document.pack ?? findDocumentByUuid(this.document.uuid));
        if (!this.isEditable || !exists) return;
        this.element.querySelector<HTMLElement>("input:focus")?.blur();
        const editor = findOpenEditor(this.element);
        // An editor without changes must not overwrite what was saved since it was rendered.
        if (!editor || editor.value === editor.dataset.source) return;
        await runEdit(() => updateDocument(this.document, { [editor.name]: editor.value }));
      }

      /** Foundry disables every control for an observer. This re-enables the buttons that change no data. */
      protected override _toggleDisabled(disabled: boolean): void {
        super._toggleDisabled(disabled);
        for (const button of this.element.querySelectorAll<HTMLButtonElement>("button.navigation")) {
          button.disabled = false;
        }
      }
    },
);
