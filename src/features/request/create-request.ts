import { requireCreatureModel } from "../../actor/creature-model.ts";
import { type CardData, HIDDEN_FIELDS, type HiddenField } from "../../chat/schema.ts";
import { getGroupRollAudience } from "../../checks/chat-mode.ts";
import { getCommonRuleset } from "../../checks/common-ruleset.ts";
import { resolveHiddenFields } from "../../checks/hidden-npc.ts";
import type { RollConfig } from "../../checks/parse-options.ts";
import { createParticipantData, postCard } from "../../checks/post-message.ts";
import { prepareSideRequest } from "../../checks/side-request.ts";
import { hasOptionalSpending } from "../../config/check-options.ts";
import { throwUserError } from "../../rules/user-error.ts";

export interface RequestConfig extends RollConfig {
  /** The GM has chosen `hidden` with the defaults in view, so nothing is added to it. */
  isHiddenFinal?: boolean;
}

const isPc = (actor: Actor): boolean => requireCreatureModel(actor).isPlayerCharacter;

export const getHideableFields = (actors: readonly Actor[]): HiddenField[] =>
  HIDDEN_FIELDS.filter((field) => field !== "npc" || !actors.every(isPc));

export async function createRequest(actors: readonly Actor[], config: RequestConfig): Promise<ChatMessage> {
  const { difficulty, isHiddenFinal } = config;
  if (!game.user.isGM) throwUserError("gmOnly");
  const models = actors.map(requireCreatureModel);
  const ruleset = getCommonRuleset(models);
  if (!ruleset) throwUserError("noRequestedActors");
  if (hasOptionalSpending(config.request)) throwUserError("spendWhenAnswering");
  const entries = models.map((model) => ({ model, ...prepareSideRequest(model, config.request, models) }));
  const firstError = entries[0]?.error;
  if (firstError && entries.every(({ error }) => error)) throw firstError;

  const sides = entries.map(({ model, request, error }) => ({
    ...createParticipantData(model.parent),
    request,
    skipReason: error?.message,
  }));
  // Answering pays the cost of a requested item, so the card names it.
  const title = config.title ?? entries.find(({ check }) => check?.itemName)?.check?.itemName;
  const card: CardData = { kind: "request", rulesetId: ruleset.id, sides, difficulty: difficulty ?? undefined, title };
  const { hidden, visibility } = getGroupRollAudience(
    resolveHiddenFields(config.hidden, isHiddenFinal ? [] : actors),
    actors.filter(isPc),
    isHiddenFinal ? [] : getHideableFields(actors),
  );
  return postCard(card, hidden, {}, visibility);
}
