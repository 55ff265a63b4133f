import { toStringOrEmpty, type Data } from "../../shared/data";
import { Hooks } from "../core/hooks";
import { getDocumentClass } from "../core/registry";
import type { Actor } from "../documents/actor";
import { buildImportData } from "../documents/compendium";
import type { ClientDocument } from "../documents/document";
import { fromUuid } from "../documents/uuid";
import type { RenderOptions } from "./application";
import { DocumentSheetV2 } from "./document-sheet";
import { TextEditor } from "./text-editor";

const SORT_STEP = 100_000;

export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): ClientDocument {
    return this.document;
  }

  get actor(): ClientDocument | null {
    return this.document.parent;
  }
}

export class ActorSheetV2 extends DocumentSheetV2<Actor> {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    return this.document;
  }

  get token() {
    return this.actor.token;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const { element } = this;
    if (!element) return;
    for (const row of element.querySelectorAll<HTMLElement>(".draggable")) {
      row.draggable = this._canDragStart(".draggable");
      row.ondragstart = row.draggable ? (event) => void this._onDragStart(event) : null;
    }
    element.ondragover = (event) => event.preventDefault();
    element.ondrop = (event) => {
      event.preventDefault();
      if (this._canDragDrop("")) void this._onDrop(event);
    };
  }

  _canDragStart(_selector: string): boolean {
    return this.isEditable;
  }

  _canDragDrop(_selector: string): boolean {
    return this.isEditable;
  }

  _onDragStart(event: DragEvent): Promise<void> {
    const { itemId, effectId } = (event.currentTarget as HTMLElement).dataset;
    const draggedDocument = this.actor.effects.get(effectId) ?? this.actor.items.get(itemId);
    if (draggedDocument) event.dataTransfer?.setData("text/plain", JSON.stringify(draggedDocument.toDragData()));
    return Promise.resolve();
  }

  async _onDrop(event: DragEvent): Promise<unknown> {
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return null;
    const droppedDocument = await fromUuid(toStringOrEmpty(data.uuid));
    if (droppedDocument?.documentName === "Item") return this._onDropItem(event, droppedDocument);
    if (droppedDocument?.documentName === "ActiveEffect") return this._onDropActiveEffect(event, droppedDocument);
    return droppedDocument?.documentName === "Actor" ? this._onDropActor(event, droppedDocument) : null;
  }

  _onDropActor(_event: DragEvent, _actor: ClientDocument): Promise<unknown> {
    return Promise.resolve(null);
  }

  async _onDropActiveEffect(_event: DragEvent, effect: ClientDocument): Promise<unknown> {
    return effect.ancestorPath.includes(this.actor) ? null : this.#createCopy(effect);
  }

  async _onDropItem(event: DragEvent, item: ClientDocument): Promise<unknown> {
    if (item.parent !== this.actor) return this.#createCopy(item);
    await this._onSortItem(event, item);
    return item;
  }

  async _onSortItem(event: DragEvent, item: ClientDocument): Promise<unknown> {
    const targetId = (event.target as Element).closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
    const ids = this.actor.items.contents.sort((a, b) => a.sort - b.sort).map(({ storedId }) => storedId);
    if (!targetId || targetId === item.id) return null;
    const orderedIds = ids.filter((id) => id !== item.id).toSpliced(ids.indexOf(targetId), 0, item.storedId);
    return this.actor.updateEmbeddedDocuments(
      "Item",
      orderedIds.map((_id, index) => ({ _id, sort: (index + 1) * SORT_STEP })),
    );
  }

  async #createCopy(droppedDocument: ClientDocument): Promise<unknown> {
    return this.actor.isOwner
      ? getDocumentClass(droppedDocument.documentName).create(buildImportData(droppedDocument), { parent: this.actor })
      : null;
  }
}
