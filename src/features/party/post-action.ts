// Posts an award or a rest, with the changes of all PCs as the costs of one message.
import { requireActorModel } from "../../actor/base-model.ts";
import { FORMAT_VERSION } from "../../config/format-version.ts";
import type { AwardType } from "../../config/rulesets.ts";
import type { CostData } from "../../costs/cost-data.ts";
import { postWithCosts } from "../../costs/pay-costs.ts";
import { createMessage, findDocumentByUuid } from "../../foundry/documents.ts";
import { cleanFieldValue } from "../../foundry/fields.ts";
import { hasTranslation, localizeKey } from "../../foundry/i18n.ts";
import { hasOnlyUnlinkedTokens } from "../../foundry/tokens.ts";
import type { ResourceChange } from "../../resources/resource-model.ts";
import { omitUndefinedValues } from "../../rules/json.ts";
import { splitAmount } from "../../rules/shares.ts";
import { throwUserError } from "../../rules/user-error.ts";
import { getNextSequence } from "./message-model.ts";
import type { PartyAction, PartyData, Recipient } from "./party-data.ts";

/** Throws unless this user can award to all of `actors`, or rest them. */
export function validateRecipients(actors: readonly Actor[]): asserts actors is readonly [Actor, ...Actor[]] {
  if (!game.user.isGM) throwUserError("gmOnly");
  if (!actors.length) throwUserError("noRecipients");
  const baseActor = actors.find(hasOnlyUnlinkedTokens);
  if (baseActor) throwUserError("unlinkedRecipient", { name: baseActor.name });
}

function buildRecipients(actors: readonly Actor[], costs: readonly CostData[]): Recipient[] {
  const gainsByActor = new Map(actors.map((actor): [Actor | null, Recipient["gains"]] => [actor, []]));
  for (const { uuid, deltas } of costs) {
    const document = findDocumentByUuid(uuid);
    if (!document) continue;
    const [actor, itemName] = document instanceof Item ? [document.actor, document.name] : [document, undefined];
    // A resource without a label only mirrors another.
    const labelledDeltas = deltas.filter(({ path }) => hasTranslation(`Gain.${path}`));
    gainsByActor
      .get(actor)
      ?.push(...labelledDeltas.map(({ path, delta }) => ({ path, amount: Math.abs(delta), itemName })));
  }
  return actors.map((actor) => ({ uuid: actor.uuid, name: actor.name, gains: gainsByActor.get(actor) ?? [] }));
}

function postPartyAction(
  actors: readonly Actor[],
  action: PartyAction,
  sequence: number,
  getChanges: () => ResourceChange[],
): Promise<ChatMessage> {
  validateRecipients(actors);
  const rulesetId = requireActorModel(actors[0]).ruleset.id;
  const post = (costs: CostData[]): Promise<ChatMessage> => {
    const data: PartyData = { rulesetId, action, sequence, recipients: buildRecipients(actors, costs) };
    return createMessage({
      type: "party",
      system: omitUndefinedValues({ formatVersion: FORMAT_VERSION, data, costs }),
      speaker: { alias: game.user.name },
      content: `<p>${localizeKey("Tool.partyShort")}</p>`,
    });
  };
  return postWithCosts(post, getChanges);
}

function buildAward(actor: Actor, path: string, amount: number): ResourceChange[] {
  const model = requireActorModel(actor);
  const total = model.getSourceValue(path) + amount;
  if (cleanFieldValue(model, path, total) !== total) throwUserError("awardTooLarge", { name: actor.name });
  return amount ? [model.buildAddition(path, amount)] : [];
}

export function postAward(actors: readonly Actor[], awardType: AwardType, amount: number): Promise<ChatMessage> {
  const { path, isSplit } = awardType;
  const shares = isSplit ? splitAmount(amount, actors.length) : actors.map(() => amount);
  const getChanges = (): ResourceChange[] =>
    actors.flatMap((actor, index) => buildAward(actor, path, shares[index] ?? 0));
  const action: PartyAction = { type: "award", path, amount };
  return postPartyAction(actors, action, getNextSequence(action), getChanges);
}

/** `sequence` is the result of `getNextSequence` when the GM decided on the rest. */
export function postRest(actors: readonly Actor[], sequence: number): Promise<ChatMessage> {
  const getChanges = (): ResourceChange[] =>
    actors.flatMap((actor) => requireActorModel(actor).getRecoveryChanges("day"));
  return postPartyAction(actors, { type: "rest" }, sequence, getChanges);
}
