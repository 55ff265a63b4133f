// The actions that every sheet has on its rows. A row whose document was deleted meanwhile does nothing.
import { openSheet } from "../foundry/applications.ts";
import { buildEffectRestart } from "../foundry/compatibility.ts";
import { updateDocument } from "../foundry/documents.ts";
import { localizeKey } from "../foundry/i18n.ts";
import { promptDeletion } from "../ui/delete-button.ts";
import { defineOwnerActions, defineViewActions } from "./define-actions.ts";
import { findRowDocument, findRowEffect } from "./row-documents.ts";

interface Sheet {
  document: Actor | Item;
  element: HTMLElement;
  isEditable: boolean;
}

async function openRow({ document }: Sheet, data: DOMStringMap): Promise<void> {
  const rowDocument = findRowDocument(document, data);
  if (rowDocument) await openSheet(rowDocument);
}

async function deleteRow({ document, element }: Sheet, data: DOMStringMap): Promise<void> {
  const name = findRowDocument(document, data)?.name;
  if (name === undefined || !(await promptDeletion(name))) return;
  // The button that had the focus is about to be removed.
  element.querySelector<HTMLElement>(".mob")?.focus();
  await findRowDocument(document, data)?.delete();
}

async function addEffect({ document }: Sheet): Promise<void> {
  const data = { name: localizeKey("Sheet.newEffect"), img: "icons/svg/aura.svg" };
  const [effect] = await (document as Actor).createEmbeddedDocuments("ActiveEffect", [data]);
  if (effect) await openSheet(effect);
}

/** `data.command` is what the button offered when it was clicked. */
async function switchEffect({ document }: Sheet, data: DOMStringMap): Promise<void> {
  const effect = findRowEffect(document, data);
  const changes = data.command === "restart" ? buildEffectRestart() : { disabled: data.command === "disable" };
  if (effect) await updateDocument(effect, changes);
}

export const ROW_ACTIONS = {
  ...defineViewActions({ openRow }),
  ...defineOwnerActions({ deleteRow, addEffect, switchEffect }),
};
