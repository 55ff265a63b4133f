// What a click on a sheet, a link or the hotbar does.
import { requireOwnedCreature } from "../actor/creature-model.ts";
import type { CheckResult } from "../chat/results.ts";
import { SYSTEM_ID } from "../foundry/constants.ts";
import { waitForPendingEdits } from "../ui/input-queue.ts";
import { getActiveClick } from "./active-click.ts";
import { isCardWithinChatMode } from "./chat-mode.ts";
import type { RollConfig } from "./parse-options.ts";
import { findPendingRequest, hasRequestTerms } from "./pending-request.ts";
import type { RollPrompt } from "./resolve-options.ts";
import { rollCheck } from "./roll-check.ts";
import { promptRollDialog } from "./roll-dialog.ts";
import { submitAnswer } from "./submit-answer.ts";
import { useItem } from "./use-item.ts";

/** Shift inverts the user's setting. */
export const shouldShowDialog = (event?: { shiftKey: boolean }): boolean =>
  game.settings.get(SYSTEM_ID, "showDialog") !== (event?.shiftKey ?? false);

export const getRollPrompt = (showDialog: boolean | undefined): RollPrompt | undefined =>
  showDialog ? promptRollDialog : undefined;

/** Uses an item that needs no check, answers a pending request that the roll matches, or else rolls a new check. */
export async function dispatchRoll(actor: Actor, config: RollConfig): Promise<CheckResult | ChatMessage | null> {
  const { request, dialog = shouldShowDialog(getActiveClick()) } = config;
  await waitForPendingEdits();
  const model = requireOwnedCreature(actor);
  if (request.item !== undefined && model.requireItem(request.item).activation === "card") {
    return useItem(actor, request.item, request.switches);
  }
  const prompt = getRollPrompt(dialog);
  const pendingRequest = findPendingRequest(model, config);
  if (!pendingRequest) return rollCheck(actor, config, prompt);
  // The card holds the same terms, so passing them again would apply a circumstance twice.
  const hasSameTerms = config.isBinding && hasRequestTerms(pendingRequest, model, config);
  const choice = { isSeparate: false };
  const promptAnswer: RollPrompt = async (input) => {
    const result = await promptRollDialog({ ...input, canRollSeparately: true });
    if (!result) return null;
    // The user can change the chat mode while the dialog is open.
    choice.isSeparate = result.alternative === "rollSeparately" || !isCardWithinChatMode(pendingRequest);
    return choice.isSeparate ? null : result;
  };
  const result = await submitAnswer(pendingRequest, actor, hasSameTerms ? {} : request, prompt && promptAnswer);
  return choice.isSeparate ? rollCheck(actor, config, prompt) : result;
}
