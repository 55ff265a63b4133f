// How the user's chat mode applies to a card, including one that another user must be able to read and roll on.
import { HIDDEN_FIELDS, type HiddenField } from "../chat/schema.ts";
import { getMessageVisibility, type MessageVisibility, PUBLIC_VISIBILITY } from "../foundry/compatibility.ts";
import { getPlayerOwners } from "../foundry/documents.ts";

/** Who receives a card, and what it hides from the players among them. */
export interface CardAudience {
  visibility: MessageVisibility;
  hidden: readonly HiddenField[];
  resultViewerId?: string;
}

const mergeHiddenFields = (hidden: readonly HiddenField[], added: readonly HiddenField[]): HiddenField[] =>
  HIDDEN_FIELDS.filter((field) => hidden.includes(field) || added.includes(field));

const isPublicMode = (): boolean => getMessageVisibility().whisper.length === 0;

/** Whether every user who can read `root` may also see a roll in this user's chat mode. */
export function isCardWithinChatMode(root: ChatMessage): boolean {
  const { whisper, blind } = getMessageVisibility();
  if (!whisper.length) return true;
  if (!root.whisper.length || (blind && !root.blind)) return false;
  const readerIds = root.blind ? root.whisper : [...root.whisper, root.author?.id];
  return readerIds.every((id) => !id || id === game.user.id || whisper.includes(id));
}

/** Returns those of `fields` that the GM's chat mode hides by default on a card that players roll on. */
export function getDefaultHiddenFields(fields: readonly HiddenField[]): HiddenField[] {
  if (isPublicMode()) return [];
  const { blind } = getMessageVisibility();
  return fields.filter((field) => field !== "result" || blind);
}

/** The card is public, so a private chat mode hides its result instead. The roller sees it unless the mode is blind. */
export function getSharedRollAudience(hidden: readonly HiddenField[]): CardAudience {
  if (isPublicMode() || hidden.includes("result")) return { visibility: PUBLIC_VISIBILITY, hidden };
  return {
    visibility: PUBLIC_VISIBILITY,
    hidden: mergeHiddenFields(hidden, ["result"]),
    resultViewerId: getMessageVisibility().blind || game.user.isGM ? undefined : game.user.id,
  };
}

/** Whether a card in this user's chat mode could be read by a player who rolls for each of `waitingPcs`. */
function canUseChatMode(waitingPcs: readonly Actor[]): boolean {
  const canRollOwnActors = !game.user.isGM && !getMessageVisibility().blind;
  return isPublicMode() || waitingPcs.every(({ isOwner }) => isOwner && canRollOwnActors);
}

/** `defaultFields` are what a GM's private chat mode may hide if the card has to be public for `waitingPcs`. */
export function getGroupRollAudience(
  hidden: readonly HiddenField[],
  waitingPcs: readonly Actor[],
  defaultFields: readonly HiddenField[],
): CardAudience {
  if (canUseChatMode(waitingPcs)) return { visibility: getMessageVisibility(), hidden };
  if (!game.user.isGM) return getSharedRollAudience(hidden);
  return { visibility: PUBLIC_VISIBILITY, hidden: mergeHiddenFields(hidden, getDefaultHiddenFields(defaultFields)) };
}

/** A private attack is also whispered to the owners of `defendingPc`, with the attacker's roll hidden. */
export function getCheckAudience(hidden: readonly HiddenField[], isPc: boolean, defendingPc?: Actor): CardAudience {
  if (!defendingPc || canUseChatMode([defendingPc])) return { visibility: getMessageVisibility(), hidden };
  const readers = [game.user, ...game.users.filter(({ isGM }) => isGM), ...getPlayerOwners(defendingPc)];
  const visibility = { whisper: [...new Set(readers.flatMap(({ id }) => id ?? []))], blind: false };
  if (game.user.isGM && !isPc) return { visibility, hidden: mergeHiddenFields(hidden, ["npc"]) };
  return { ...getSharedRollAudience(hidden), visibility };
}
