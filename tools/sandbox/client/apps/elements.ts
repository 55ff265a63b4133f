import { createButton, cleanHTML, createElement, requireElement } from "../core/dom";
import { CONFIG } from "../core/registry";
import { Roll } from "../dice/roll";
import { fromUuid } from "../documents/uuid";
import { draftEvents, findSharedDraft, shareDraft } from "./shared-drafts";

class EnrichedContent extends HTMLElement {
  connectedCallback(): void {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

/** Renders its own children when connected, so external DOM patching breaks it. */
class ProseMirror extends HTMLElement {
  static formAssociated = true;
  value = "";
  #enrichedHtml: string | undefined;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get open(): boolean {
    return this.classList.contains("active");
  }

  /** Undefined unless the editor is collaborative, which needs a document. */
  get #draftId(): string | undefined {
    const uuid = this.dataset.documentUuid;
    return this.hasAttribute("collaborate") && uuid ? `${uuid}#${this.name}` : undefined;
  }

  #shareDraft(html: string | null): void {
    if (this.#draftId) shareDraft(this.#draftId, html);
  }

  readonly #showSharedDraft = (): void => {
    const html = findSharedDraft(this.#draftId ?? "");
    if (html === undefined || !this.open) return;
    this.value = cleanHTML(html);
    requireElement(".editor-content", this).innerHTML = this.value;
  };

  disconnectedCallback(): void {
    draftEvents.removeEventListener(this.#draftId ?? "", this.#showSharedDraft);
    if (this.open) this.#shareDraft(null);
  }

  connectedCallback(): void {
    draftEvents.addEventListener(this.#draftId ?? "", this.#showSharedDraft);
    if (this.#enrichedHtml !== undefined) return;
    this.#enrichedHtml = this.innerHTML;
    this.value = this.getAttribute("value") ?? "";
    this.removeAttribute("value");
    this.#render(!this.hasAttribute("toggled"));
  }

  #render(isEditing: boolean): void {
    const innerHTML = isEditing ? cleanHTML(this.value) : this.#enrichedHtml;
    const content = Object.assign(createElement("div", { class: "editor-content" }), { innerHTML });
    const initialHtml = content.innerHTML;
    const startEditing = () => {
      if (this.matches(":disabled")) return;
      this.#render(true);
      this.#showSharedDraft();
    };
    content.addEventListener("input", () => {
      this.value = content.innerHTML;
      this.#shareDraft(this.value);
    });
    const saveContent = () => {
      const hasChanged = content.innerHTML !== initialHtml;
      this.value = content.innerHTML;
      this.#shareDraft(null);
      this.#render(!this.hasAttribute("toggled"));
      if (hasChanged) this.dispatchEvent(new Event("change", { bubbles: true }));
    };
    if (isEditing) Object.assign(content, { contentEditable: "true", role: "textbox", ariaLabel: "Text" });
    this.className = `editor prosemirror ${isEditing ? "active" : "inactive"}`;
    this.replaceChildren(
      content,
      isEditing
        ? createButton("Save", saveContent, { class: "save" })
        : createButton("Edit", startEditing, { class: "toggle" }),
    );
  }
}

const findClosestDataset = (event: Event, selector: string) =>
  (event.target as Element).closest<HTMLElement>(selector)?.dataset;

export function defineElements(): void {
  customElements.define("enriched-content", EnrichedContent);
  customElements.define("prose-mirror", ProseMirror);

  document.body.addEventListener("click", (event) => {
    const [link, inline] = [findClosestDataset(event, "a[data-link]"), findClosestDataset(event, "a.inline-roll")];
    if (link) void fromUuid(link.uuid).then((target) => target?.sheet?.render({ force: true }));
    if (inline?.formula) void new Roll(inline.formula).toMessage();
  });
  document.body.addEventListener("dragstart", (event) => {
    const link = event.target instanceof Element && findClosestDataset(event, "a[data-link]");
    if (link) event.dataTransfer?.setData("text/plain", JSON.stringify({ type: link.type, uuid: link.uuid }));
  });
}
