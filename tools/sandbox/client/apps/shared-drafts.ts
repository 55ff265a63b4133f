// Collaborative editing. Foundry exchanges ProseMirror steps; the sandbox relays the whole text after each input.
import type { DraftChange } from "../../shared/protocol";
import { handshake, sendRequest } from "../core/connection";

const draftsById = new Map<string, string>();

/** Dispatches an event, whose type is the draft's id, when another user changes a draft. */
export const draftEvents = new EventTarget();

export const findSharedDraft = (draftId: string): string | undefined => draftsById.get(draftId);

/** A null `html` ends the draft. */
export function shareDraft(draftId: string, html: string | null): void {
  void sendRequest({ kind: "draft", draftId, html, userId: handshake.userId });
}

export function receiveDraft({ draftId, html, userId }: DraftChange): void {
  if (html === null) draftsById.delete(draftId);
  else draftsById.set(draftId, html);
  if (html !== null && userId !== handshake.userId) draftEvents.dispatchEvent(new Event(draftId));
}
