import type { Data } from "../../shared/data";
import { getDocumentTypes } from "../../shared/protocol";
import { WORLD_COLLECTION_KEYS } from "../../shared/world";
import { ApplicationV2 } from "../apps/application";
import { DialogV2 } from "../apps/dialog";
import { FormDataExtended } from "../apps/form-data";
import { handshake } from "../core/connection";
import { createButton, createElement, requireElement, createIconButton, enableDrag } from "../core/dom";
import { Hooks } from "../core/hooks";
import { i18n } from "../core/i18n";
import { CONFIG, getCurrentUser, getDocumentClass, packs, collections } from "../core/registry";
import { buildImportData, type Pack } from "../documents/compendium";
import type { ClientDocument } from "../documents/document";
import { promptOwnership } from "./ownership-dialog";
import { getChangeHooks, renderOnHooks, onDropDocument, openSheet } from "./panel";

const DIRECTORIES = { Actor: "ActorDirectory", Item: "ItemDirectory", JournalEntry: "JournalDirectory" };
type DirectoryDocumentName = keyof typeof DIRECTORIES;

const importDocument = (document: ClientDocument) =>
  getDocumentClass(document.documentName).create(buildImportData(document));

function renderDocumentList(documents: ClientDocument[]): HTMLElement {
  const rows = documents
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map((document) => {
      const openButton = createButton(document.name, () => openSheet(document), { class: "entry-name" });
      const actionButton = document.pack
        ? createIconButton("↓", `Import ${document.name}`, () => importDocument(document))
        : createIconButton("✕", `Delete ${document.name}`, () => confirmDelete(document));
      const ownershipButton = createIconButton("⚿", `Configure Ownership of ${document.name}`, () =>
        promptOwnership(document),
      );
      const row = createElement(
        "li",
        { class: "directory-item", "data-entry-id": document.storedId },
        openButton,
        getCurrentUser().isGM && !document.pack && ownershipButton,
        getCurrentUser().isGM && actionButton,
      );
      return enableDrag(row, document.toDragData());
    });
  return createElement("ol", { class: "directory-list plain" }, ...rows);
}

async function confirmDelete(document: ClientDocument): Promise<void> {
  const content = createElement("p", {}, `Delete ${document.name}?`).outerHTML;
  if (await DialogV2.confirm({ window: { title: `Delete ${document.documentName}` }, content }))
    await document.delete();
}

async function promptCreateDocument(name: DirectoryDocumentName): Promise<void> {
  const types = name === "JournalEntry" ? [] : getDocumentTypes(handshake.manifest, name);
  const typeOptions = types.map(
    (type) => new Option(i18n.localize(`TYPES.${name}.${type}`), type, type === CONFIG.Actor.defaultType),
  );
  const fields = [
    createElement(
      "label",
      {},
      "Name",
      createElement("input", { name: "name", placeholder: `New ${name}`, autofocus: "" }),
    ),
    types.length > 0 && createElement("label", {}, "Type", createElement("select", { name: "type" }, ...typeOptions)),
  ];
  const callback = (_event: Event, { form }: { form: HTMLFormElement }) => {
    const data = new FormDataExtended(form).object;
    return getDocumentClass(name).create(
      { ...data, name: data.name === "" ? `New ${name}` : data.name },
      { renderSheet: true },
    );
  };
  const title = `Create ${name}`;
  await DialogV2.prompt({
    window: { title },
    content: createElement("div", {}, ...fields),
    ok: { label: title, callback },
  });
}

function renderDirectory(name: DirectoryDocumentName): void {
  const element = requireElement(`#${WORLD_COLLECTION_KEYS[name]}`);
  const canCreate = getCurrentUser().isGM;
  renderOnHooks(() => {
    const actions = createElement(
      "div",
      { class: "header-actions action-buttons flexrow" },
      canCreate && createButton(`Create ${name}`, () => promptCreateDocument(name), { class: "create-entry" }),
    );
    const documents: ClientDocument[] = collections[name].contents;
    element.replaceChildren(
      createElement("header", { class: "directory-header" }, actions),
      renderDocumentList(documents.filter(({ visible }) => visible)),
    );
    Hooks.callAll(`render${DIRECTORIES[name]}`, { element }, element, {}, {});
  }, getChangeHooks(name));
  onDropDocument(
    element,
    name,
    (droppedDocument) => droppedDocument.pack && getCurrentUser().isGM && importDocument(droppedDocument),
  );
}

class Compendium extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["compendium-directory"],
    position: { width: 320, left: 24, top: 60 },
  };
  private readonly pack: Pack;

  constructor(pack: Pack) {
    super({ id: `compendium-${pack.metadata.name}`, window: { title: pack.title } });
    this.pack = pack;
  }

  override async _renderHTML(): Promise<HTMLElement> {
    return renderDocumentList(await this.pack.getDocuments());
  }

  override _replaceHTML(list: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(list);
  }
}

export function renderDirectories(): void {
  for (const name of Object.keys(DIRECTORIES)) renderDirectory(name as DirectoryDocumentName);
  const rows = packs
    .filter(({ visible }) => visible)
    .map((pack) => {
      const openButton = createButton(pack.title, () => new Compendium(pack).render({ force: true }), {
        class: "entry-name",
      });
      return createElement("li", { class: "directory-item", "data-pack": pack.collection }, openButton);
    });
  requireElement("#compendium").append(createElement("ol", { class: "directory-list plain" }, ...rows));
}
