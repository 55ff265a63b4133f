// The actions of `partials/item-list.hbs`.
import { dispatchRoll, shouldShowDialog } from "../checks/dispatch-roll.ts";
import { parseRollOptions } from "../checks/parse-options.ts";
import { postCommand } from "../checks/post-command.ts";
import { findItemModel } from "../item/model.ts";
import { defineOwnerActions } from "./define-actions.ts";
import { findRowItem } from "./row-documents.ts";
import { getItemProvider, ITEM_ACTIONS } from "./sheet-actions.ts";

interface Sheet {
  actor: Actor;
  isEditable: boolean;
}

const addItem = ({ actor }: Sheet, { type = "" }: DOMStringMap): unknown => getItemProvider().chooseItem(actor, type);

function useItem({ actor }: Sheet, { itemId, switchId }: DOMStringMap, event: MouseEvent): Promise<unknown> {
  const options = { item: itemId, ...(switchId && { switches: { [switchId]: true } }) };
  return dispatchRoll(actor, { ...parseRollOptions(options), dialog: shouldShowDialog(event) });
}

/** Does nothing if the item no longer offers `data.command`, as when another owner has done the same. */
async function runRowCommand({ actor }: Sheet, data: DOMStringMap): Promise<void> {
  const rowAction = findItemModel(findRowItem(actor, data))?.rowActions.find(({ command }) => command === data.command);
  const result = rowAction?.runCommand();
  await (result && "getCosts" in result ? postCommand(actor, result) : result);
}

async function moveItem({ actor }: Sheet, data: DOMStringMap): Promise<void> {
  await findItemModel(findRowItem(actor, data))?.updateField("location", data.location);
}

function runItemAction({ actor }: Sheet, data: DOMStringMap): unknown {
  const item = findRowItem(actor, data);
  return item && ITEM_ACTIONS.getEntry(data.command ?? "").onClick(item);
}

export const ITEM_LIST_ACTIONS = defineOwnerActions({ addItem, useItem, runRowCommand, moveItem, runItemAction });
