// The lines of the roll dialog that say what a roll is aimed at, where it is posted and who sees it.
import { getDefaultHeading } from "../chat/card/context.ts";
import type { HiddenField } from "../chat/schema.ts";
import { getCardView } from "../chat/threads.ts";
import { localizeKey } from "../foundry/i18n.ts";
import { catchUserError, UserError } from "../rules/user-error.ts";
import { getSharedRollAudience, isCardWithinChatMode } from "./chat-mode.ts";
import type { RollTerms } from "./resolve-options.ts";

export function formatTargetNotice(name: RollTerms["targetName"]): string | undefined {
  if (name === undefined) return undefined;
  return name === null ? localizeKey("Dialog.noTarget") : localizeKey("Card.target", { name });
}

export function formatCardNotice(root: ChatMessage): string {
  const view = catchUserError(() => getCardView(root));
  if (view instanceof UserError) return view.message;
  const key = isCardWithinChatMode(root) ? "Dialog.postsToCard" : "Dialog.postsToSharedCard";
  return localizeKey(key, { title: view.title ?? getDefaultHeading(view) });
}

/** Returns undefined if both the request and its result would be public. */
export function formatAidNotice(hiddenFields: readonly HiddenField[]): string | undefined {
  const { hidden, resultViewerId } = getSharedRollAudience(hiddenFields);
  if (!hidden.includes("result")) return undefined;
  return localizeKey(resultViewerId ? "Dialog.aidPrivate" : "Dialog.aidBlind");
}
