// Hiding and revealing are replies: an update of the card would re-render it, and two GMs could overwrite each other.
import * as v from "valibot";
import { registerReplyType, type ReplyData, SEQUENCE_ENTRIES } from "./reply-types.ts";
import { HIDDEN_FIELDS, type HiddenField } from "./schema.ts";

export interface VisibilityReply extends ReplyData {
  type: "hide" | "reveal";
  field: HiddenField;
}

export function registerVisibilityReplies(): void {
  for (const key of ["hide", "reveal"] as const) {
    registerReplyType<VisibilityReply>({
      key,
      schema: { ...SEQUENCE_ENTRIES, field: v.picklist(HIDDEN_FIELDS) },
      role: "gm",
      isShownInRows: key === "reveal",
      changesVisibility: true,
      getIdentity: ({ field }) => [field],
      getRejectionReason: ({ thread, reply }) =>
        thread.hidden.includes(reply.field) === (key === "hide") ? "alreadyDone" : null,
      applyReply({ thread, reply }) {
        const otherFields = thread.hidden.filter((field) => field !== reply.field);
        thread.hidden = key === "hide" ? [...otherFields, reply.field] : otherFields;
      },
      getDisclosedFields: () => [],
      getHistoryText: ({ reply }) => ({ key: `${key}.${reply.field}` }),
    });
  }
}
