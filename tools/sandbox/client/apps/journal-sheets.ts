/** Minimal versions of the core sheets of a journal entry and of its text pages. */
import type { Data } from "../../shared/data";
import { createButton, createElement, requireElement } from "../core/dom";
import { JournalEntryPage, type JournalEntry } from "../documents/journal";
import { CoreSheet } from "./core-sheets";
import type { FormDataExtended } from "./form-data";
import { TextEditor } from "./text-editor";

const PAGE_SORT_STEP = 100_000;

class JournalPageSheet extends CoreSheet<JournalEntryPage> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-page-sheet"],
    window: { contentClasses: ["standard-form"] },
    position: { width: 560 },
    form: { closeOnSubmit: true },
  };

  override _renderHTML(): Promise<HTMLElement[]> {
    const { name, text } = this.document;
    const editor = document.createElement("prose-mirror");
    editor.setAttribute("value", text.content ?? "");
    return Promise.resolve([
      createElement("label", {}, "Name", createElement("input", { name: "name", value: name, required: "" })),
      editor,
      createElement("footer", { class: "form-footer" }, createElement("button", { type: "submit" }, "Save Page")),
    ]);
  }

  override _processFormData(event: Event, form: HTMLFormElement, data: FormDataExtended): Data {
    const { name } = super._processFormData(event, form, data);
    return { name, text: { content: requireElement(".editor-content", form).innerHTML } };
  }
}

const openPageEditor = (page: JournalEntryPage) => new JournalPageSheet({ document: page }).render({ force: true });

export class JournalEntrySheet extends CoreSheet<JournalEntry> {
  static override DEFAULT_OPTIONS: Data = { classes: ["journal-sheet"], position: { width: 640, height: 620 } };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const pages = this.document.pages.contents.sort((a, b) => a.sort - b.sort);
    const articles = await Promise.all(pages.map((page) => this.#renderPage(page)));
    if (!this.isEditable) return articles;
    return [...articles, createButton("Add Page", () => this.#addPage(), { class: "create-page" })];
  }

  /** The stricter reading of the evidence: a button in a page is disabled even if it belongs to no form. */
  override _toggleDisabled(disabled: boolean): void {
    for (const control of this.element?.querySelectorAll(".window-content :is(button, input, select)") ?? []) {
      control.toggleAttribute("disabled", disabled);
    }
  }

  async #renderPage(page: JournalEntryPage): Promise<HTMLElement> {
    const innerHTML = await TextEditor.enrichHTML(page.text.content, { secrets: page.isOwner, relativeTo: page });
    const editAttributes = { class: "edit-page", "aria-label": `Edit ${page.name}` };
    return createElement(
      "article",
      { class: "journal-entry-page" },
      this.isEditable && createButton("Edit", () => openPageEditor(page), editAttributes),
      createElement("h2", {}, page.name),
      Object.assign(createElement("section", { class: "journal-page-content" }), { innerHTML }),
    );
  }

  async #addPage(): Promise<void> {
    const sort = Math.max(0, ...this.document.pages.contents.map((page) => page.sort)) + PAGE_SORT_STEP;
    const [page] = await this.document.createEmbeddedDocuments("JournalEntryPage", [{ name: "New Page", sort }]);
    if (page instanceof JournalEntryPage) await openPageEditor(page);
  }
}
