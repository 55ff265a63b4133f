import { expandObject, type Data } from "../../shared/data";
import { escapeHTML } from "../../shared/html";
import { OWNERSHIP_LEVELS } from "../../shared/world";
import { i18n } from "../core/i18n";
import { notifications } from "../core/notifications";
import { getCurrentUser } from "../core/registry";
import type { ClientDocument } from "../documents/document";
import { ApplicationV2, type Configuration, type RenderOptions } from "./application";
import { DialogV2 } from "./dialog";
import type { FormDataExtended } from "./form-data";

async function onSubmitForm(this: DocumentSheetV2, event: Event, form: HTMLFormElement, data: FormDataExtended) {
  if (this.isEditable) await this._processSubmitData(event, form, this._prepareSubmitData(event, form, data));
}

/** Foundry opens its file picker; the sandbox prompts for a path. */
async function onEditImage(this: DocumentSheetV2, _event: Event, image: HTMLElement) {
  if (image.nodeName !== "IMG") throw new Error("The editImage action is available only for IMG elements");
  if (!this.isEditable) return;
  const path = await DialogV2.prompt({
    window: { title: "Image" },
    content: `<label>Path <input name="path" value="${escapeHTML(image.getAttribute("src") ?? "")}"></label>`,
    ok: { callback: (_: Event, { form }: HTMLButtonElement) => form?.querySelector("input")?.value },
  });
  if (typeof path !== "string") return;
  image.setAttribute("src", path);
  if (this.options.form.submitOnChange) await this.submit();
}

export class DocumentSheetV2<SheetDocument extends ClientDocument = ClientDocument> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    tag: "form",
    classes: ["sheet"],
    viewPermission: OWNERSHIP_LEVELS.LIMITED,
    editPermission: OWNERSHIP_LEVELS.OWNER,
    actions: { editImage: onEditImage },
    form: { handler: onSubmitForm },
  };

  declare readonly options: Readonly<Configuration> & { document: SheetDocument };

  get document(): SheetDocument {
    return this.options.document;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    const hasTypes = documentName === "Actor" || documentName === "Item";
    return hasTypes ? `${i18n.localize(`TYPES.${documentName}.${type}`)}: ${name}` : name;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(getCurrentUser(), Number(this.options.viewPermission));
  }

  get isEditable(): boolean {
    return (
      !this.document.pack && this.document.testUserPermission(getCurrentUser(), Number(this.options.editPermission))
    );
  }

  override _initializeApplicationOptions(options: Data): Configuration {
    const uniqueId = `${this.constructor.name}-${(options.document as ClientDocument).uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  override _canRender(): false | undefined {
    if (this.isVisible) return undefined;
    notifications.warn(`You do not have permission to view this ${this.document.documentName} sheet.`);
    return false;
  }

  override _configureRenderOptions(options: RenderOptions): void {
    options.window = { title: this.title, ...options.window };
  }

  override _prepareContext(_options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    return Promise.resolve({ document, source: document._source, fields: document.schema.fields, editable, rootId });
  }

  override _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> | void {
    this.document.apps[this.id] = this;
  }

  override _onRender(_context: Data, _options: RenderOptions): Promise<void> | void {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(_options: Data): void {
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (control.closest(".window-content")) control.toggleAttribute("disabled", disabled);
    }
  }

  _processFormData(_event: Event, _form: HTMLFormElement, data: FormDataExtended): Data {
    return expandObject(data.object);
  }

  /** Throws if the form's data is invalid. */
  _prepareSubmitData(event: Event, form: HTMLFormElement, data: FormDataExtended): Data {
    const changes = this._processFormData(event, form, data);
    this.document.updateSource(changes, { dryRun: true });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data): Promise<void> {
    await this.document.update(changes);
  }
}
