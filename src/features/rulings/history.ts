import type { HistoryEntry } from "../../chat/card-view.ts";
import type { CardContext } from "../../chat/card/extensions.ts";
import { formatHistoryEntry } from "../../chat/card/format.ts";
import { REPLY_TYPES } from "../../chat/reply-types.ts";
import { requireThread } from "../../chat/threads.ts";
import { postReply } from "../../checks/post-message.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import { throwUserError } from "../../rules/user-error.ts";
import { areRulingsExpanded } from "./controls.ts";
import type { RevertReply } from "./reply-types.ts";

/** Without one of these the card waits for a roll again, and so shows neither its damage nor Undo. */
const COMPLETING_REPLY_TYPES = ["answer", "skip", "close"];

async function revertReply(root: ChatMessage, { id, type }: HistoryEntry): Promise<void> {
  if (COMPLETING_REPLY_TYPES.includes(type) && requireThread(root).appliedDamage.size) throwUserError("damageApplied");
  await postReply<RevertReply>(root, { type: "revert", replyId: id });
}

/** While the rulings are expanded, the history is complete and its entries can be reverted. */
export function prepareHistory(context: CardContext): object | undefined {
  const { root, view, bindings } = context;
  const isExpanded = areRulingsExpanded(context);
  const entries = view.history
    .filter(({ type }) => isExpanded || !REPLY_TYPES.getEntry(type).isShownInRows)
    .map((entry) => {
      const text = formatHistoryEntry(entry);
      if (!isExpanded || REPLY_TYPES.getEntry(entry.type).isIrreversible) return { text };
      const accessibleName = localizeKey("Button.revert", { text });
      const button = bindings.bindButton(`revert-${entry.id}`, "×", () => revertReply(root, entry), {
        accessibleName,
      });
      return { text, button };
    });
  return entries.length ? { entries } : undefined;
}
