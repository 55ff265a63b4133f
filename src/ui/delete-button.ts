import { promptConfirmation } from "../foundry/applications.ts";
import { localizeKey } from "../foundry/i18n.ts";
import type { ButtonContext } from "./control-contexts.ts";
import type { EventBindings } from "./event-bindings.ts";

export const promptDeletion = (name: string): Promise<boolean> =>
  promptConfirmation(localizeKey("Sheet.delete"), localizeKey("Sheet.confirmDelete", { name }));

/** Creates a button that calls `onDelete` after a confirmation. */
export function createDeleteButton(
  bindings: EventBindings,
  key: string,
  name: string,
  onDelete: () => unknown,
): ButtonContext {
  const onClick = async (): Promise<void> => {
    if (await promptDeletion(name)) await onDelete();
  };
  return bindings.bindButton(key, "×", onClick, {
    accessibleName: localizeKey("Sheet.deleteNamed", { name }),
    className: "icon",
  });
}
