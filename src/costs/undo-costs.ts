import { findUndoMessage } from "../chat/undo.ts";
import { FORMAT_VERSION } from "../config/format-version.ts";
import { createMessage } from "../foundry/documents.ts";
import { localizeKey } from "../foundry/i18n.ts";
import { throwUserError } from "../rules/user-error.ts";
import { postWithCosts } from "./pay-costs.ts";

/** Cancels the costs of `root`, whose model must have an `undoLabel`. Resolves when the documents reflect it. */
export async function undoMessageCosts(root: ChatMessage): Promise<void> {
  if (!game.user.isGM) throwUserError("gmOnly");
  if (findUndoMessage(root)) throwUserError("alreadyDone");
  const data = {
    type: "undo",
    system: { formatVersion: FORMAT_VERSION, rootId: root.id },
    speaker: { alias: game.user.name },
    content: `<p>${localizeKey("Card.reply")}</p>`,
  };
  await postWithCosts(
    () => createMessage(data),
    () => [],
  );
}
