import { findDocumentByUuid } from "../foundry/documents.ts";
import { localizeKey } from "../foundry/i18n.ts";
import { notifyInfo, runWithErrorNotification } from "../foundry/notifications.ts";
import { ItemModel } from "../item/model.ts";
import { createRange } from "../rules/math.ts";

const DRAG_TYPE = "meetOrBeat";
const DEFAULT_MACRO_ICON = "icons/svg/d20-grey.svg";
const HOTBAR_SLOTS = createRange(1, 50);

/** The actor and any item are referenced by id, so that renaming them does not break the macro. */
interface RollDragData {
  type: string;
  uuid: string;
  name: string;
  options: object;
  img?: string;
}

/** A call of a function of `game.system.api`. */
export interface ApiCall {
  verb: string;
  args: unknown[];
}

/** The arguments are JSON, so that no name can be parsed as code. */
const buildMacroCommand = ({ verb, args }: ApiCall): string => `try {
  await game.system.api.${verb}(${args.map((argument) => JSON.stringify(argument)).join(", ")});
} catch (error) {
  ui.notifications.error(foundry.utils.escapeHTML(error.message), { console: false });
}`;

/** Without `slot`, the macro takes the first free hotbar slot, unless it already has one. */
export async function saveMacro(name: string, call: ApiCall, slot?: number, img = DEFAULT_MACRO_ICON): Promise<void> {
  const command = buildMacroCommand(call);
  const existingMacro = game.macros.find((macro) => macro.command === command && macro.name === name && macro.isOwner);
  const macro = existingMacro ?? (await Macro.implementation.create({ name, type: "script", img, command }));
  const targetSlot = slot ?? HOTBAR_SLOTS.find((candidate) => !game.user.hotbar[candidate]);
  const isOnHotbar = !slot && HOTBAR_SLOTS.some((candidate) => game.user.hotbar[candidate] === macro?.id);
  if (macro && targetSlot && !isOnHotbar) await game.user.assignHotbarMacro(macro, targetSlot);
  if (!slot) notifyInfo(localizeKey("Dialog.saved", { name }));
}

export function setRollDragData(event: Event, actor: Actor, name: string, options: object): void {
  const data: RollDragData = { type: DRAG_TYPE, uuid: actor.uuid, name, options };
  (event as DragEvent).dataTransfer?.setData("text/plain", JSON.stringify(data));
}

/** Converts the drag data of an item that a world actor carries and can use. */
function toItemRollData({ type, uuid }: Partial<RollDragData>): RollDragData | undefined {
  if (type !== "Item" || !uuid || uuid.startsWith("Compendium")) return undefined;
  const item = findDocumentByUuid(uuid);
  if (!(item instanceof Item && item.actor && item.system instanceof ItemModel && item.system.activation))
    return undefined;
  return { type, uuid: item.actor.uuid, name: item.name, options: { item: item.id }, img: item.img ?? undefined };
}

/** Returns false for a drop that it handles. It is synchronous, because Foundry does not await the hook. */
function onHotbarDrop(dropData: object, slot: number): boolean {
  const data = dropData as RollDragData;
  const roll = data.type === DRAG_TYPE ? data : toItemRollData(data);
  if (!roll) return true;
  const call = { verb: "roll", args: [roll.uuid, roll.options] };
  void runWithErrorNotification(() => saveMacro(roll.name, call, slot, roll.img));
  return false;
}

export function registerHotbarDrop(): void {
  Hooks.on("hotbarDrop", (hotbar, data, slot) => hotbar.locked || onHotbarDrop(data, slot));
}
