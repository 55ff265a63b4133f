// Foundry binds Tab to the canvas, so a keyboard user needs other ways to reach a card.
import { openApplication } from "../../foundry/applications.ts";
import { queryAllWindows } from "../../foundry/compatibility.ts";
import { SYSTEM_ID } from "../../foundry/constants.ts";
import { runWithErrorNotification } from "../../foundry/notifications.ts";
import { CardMessageModel } from "../message-models.ts";
import { canReadMessage } from "../threads.ts";

/** Focuses the visible copy of `root` in `container` (by default, in any window), or else opens it in a pop-out. */
export async function focusCard(root: ChatMessage, container?: Node): Promise<void> {
  const findVisibleCard = (parent?: Node): HTMLElement | undefined =>
    queryAllWindows(`[data-message-id="${root.id ?? ""}"] .mob`).find(
      (card) => (parent?.contains(card) ?? true) && card.checkVisibility(),
    );
  const visibleCard = findVisibleCard(container);
  if (visibleCard) {
    visibleCard.focus();
    return;
  }
  const popout = new foundry.applications.sidebar.apps.ChatPopout({ message: root });
  await openApplication(popout);
  findVisibleCard(popout.element)?.focus();
}

export function registerCardKeybinding(): void {
  game.keybindings.register(SYSTEM_ID, "latestCard", {
    name: "MOB.Card.latest",
    editable: [{ key: "KeyL", modifiers: ["SHIFT"] }],
    onDown: () => {
      const latestCard = game.messages.contents.findLast(
        (message) => message.system instanceof CardMessageModel && canReadMessage(message),
      );
      if (latestCard) void runWithErrorNotification(() => focusCard(latestCard));
      return latestCard !== undefined;
    },
  });
}
