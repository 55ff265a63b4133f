// A check that starts a card of its own: a skill, a save, an attack or a spell.
import { ActorCheckSource } from "../actor/check-source.ts";
import { requireCreatureModel, requireOwnedCreature } from "../actor/creature-model.ts";
import { buildCheckResult, type CheckResult } from "../chat/results.ts";
import type { CardData, HiddenField } from "../chat/schema.ts";
import { reduceThread } from "../chat/thread-reducer.ts";
import { getCardView, getCurrentViewer } from "../chat/threads.ts";
import { buildCardView } from "../chat/visibility.ts";
import { applyConstraints } from "../config/check-options.ts";
import { validateFormula } from "../foundry/formulas.ts";
import { getPublicName } from "../foundry/tokens.ts";
import { type CheckOptions, toRequestedCheck } from "../rules/check-options.ts";
import { calculateSuccessProbability } from "../rules/probability.ts";
import { throwUserError } from "../rules/user-error.ts";
import { getCheckAudience, getSharedRollAudience } from "./chat-mode.ts";
import { getDisclosableName, resolveHiddenFields } from "./hidden-npc.ts";
import { buildItemText } from "./item-text.ts";
import type { RollConfig } from "./parse-options.ts";
import { commitUnpostedCosts, createParticipantData, postCard } from "./post-message.ts";
import {
  bindConstraints,
  resolveCheckOptions,
  type RollPrompt,
  type RollPromptInput,
  type RollTerms,
  splitConstraints,
} from "./resolve-options.ts";
import { resolveSkillKeys } from "./resolve-skills.ts";
import { rollAndPost } from "./roll-and-post.ts";
import { type AttackTarget, resolveTarget } from "./target.ts";

interface TargetTerms extends RollTerms {
  target: AttackTarget | undefined;
  /** Unlike `difficulty`, it is set even if this user may not know it. */
  cardDifficulty: number | null;
  isDifficultyFromTarget: boolean;
}

/** The probability discloses an actor's values, so it requires permission to read the sheet. */
export function getSuccessProbability(actor: Actor, { request, difficulty }: RollConfig): number {
  const model = requireCreatureModel(actor);
  if (!actor.testUserPermission(game.user, "OBSERVER")) throwUserError("notOwner", { name: getPublicName(actor) });
  const { constraints, options } = splitConstraints(model, request, difficulty);
  const probability = calculateSuccessProbability(model.buildCheck(applyConstraints(constraints, options)), difficulty);
  if (probability === null) throwUserError("noDifficulty");
  return probability;
}

function rollToNewCard(
  source: ActorCheckSource,
  options: CheckOptions,
  config: RollConfig,
  { target, isDifficultyFromTarget }: TargetTerms,
): Promise<CheckResult | null> {
  const { difficulty, title, post } = config;
  const isPcDefending = target?.request && requireCreatureModel(target.actor).isPlayerCharacter;
  const defendingPc = isPcDefending ? target.actor : undefined;
  const { visibility, hidden, resultViewerId } = getCheckAudience(config.hidden, source.isPlayerCharacter, defendingPc);
  const item = requireCreatureModel(source.actor).findUsedItem(options);
  return rollAndPost({
    source,
    options,
    parts: { check: true, damage: true },
    target,
    isBlind: visibility.blind,
    prepareHiddenFields: () => hidden,
    async post({ roll, damage, defender }, postOptions) {
      const card: CardData = {
        kind: "check",
        rulesetId: source.ruleset.id,
        sides: [{ ...createParticipantData(source.actor), roll }, ...(defender ? [defender] : [])],
        difficulty: difficulty ?? undefined,
        title,
        item: item && buildItemText(item),
        damage,
        target: target && createParticipantData(target.actor),
        isDifficultyFromTarget: isDifficultyFromTarget || undefined,
        resultViewerId,
      };
      if (post === false) {
        await commitUnpostedCosts(postOptions);
        const view = buildCardView(reduceThread("", card, hidden, []), getCurrentViewer());
        return { message: null, rollView: view.sides[0]?.roll, damageView: view.damage };
      }
      const message = await postCard(card, hidden, postOptions, visibility);
      const view = getCardView(message);
      return { message, rollView: view.sides[0]?.roll, damageView: view.damage };
    },
  });
}

async function postAidRequest(
  source: ActorCheckSource,
  options: CheckOptions,
  config: RollConfig,
): Promise<CheckResult> {
  const { actor, ruleset } = source;
  const { visibility, hidden, resultViewerId } = getSharedRollAudience(config.hidden);
  const card: CardData = {
    kind: "check",
    rulesetId: ruleset.id,
    sides: [{ ...createParticipantData(actor), request: resolveSkillKeys(source, toRequestedCheck(options)) }],
    difficulty: config.difficulty ?? undefined,
    title: config.title,
    resultViewerId,
  };
  const message = await postCard(card, hidden, { actor }, visibility);
  return buildCheckResult(source.buildCheck(options), undefined, message);
}

function resolveTargetTerms(actor: Actor, config: RollConfig): TargetTerms {
  const model = requireOwnedCreature(actor);
  const item = model.findUsedItem(config.request);
  const target = item && resolveTarget(model, item);
  const cardDifficulty = config.difficulty ?? target?.difficulty ?? null;
  const isDifficultyFromTarget = cardDifficulty !== config.difficulty;
  const isSecret = isDifficultyFromTarget || config.hidden.includes("difficulty");
  const isKnownToUser = game.user.isGM || !isSecret || (isDifficultyFromTarget && target?.actor.isOwner === true);
  const getTargetName = game.user.isGM ? getPublicName : getDisclosableName;
  return {
    source: new ActorCheckSource(actor, target?.actor),
    target,
    targetName: item && (target ? getTargetName(target.actor) : null),
    cardDifficulty,
    isDifficultyFromTarget,
    difficulty: isKnownToUser ? cardDifficulty : null,
    isSecret,
    isDifficultyFixed: !isKnownToUser || target !== undefined || (config.isBinding === true && cardDifficulty !== null),
    isContest: target?.request !== undefined,
  };
}

export async function rollCheck(actor: Actor, config: RollConfig, prompt?: RollPrompt): Promise<CheckResult | null> {
  const model = requireOwnedCreature(actor);
  const getCurrentTerms = (): TargetTerms => resolveTargetTerms(actor, config);
  const terms = getCurrentTerms();
  validateFormula(model.findUsedItem(config.request)?.formula ?? "", actor);
  const input: RollPromptInput = {
    ...terms,
    ...(config.isBinding ? bindConstraints : splitConstraints)(terms.source, config.request, terms.difficulty),
    purpose: "check",
    getCurrentTerms,
    hidden: config.hidden,
    canRequestAid: model.isPlayerCharacter && model.ruleset.aidRequiresRoll && config.post !== false,
  };
  // An unpayable cost throws before the dialog opens.
  terms.source.getCosts(applyConstraints(input.constraints, input.options));
  const result = await resolveCheckOptions(input, prompt);
  if (!result) return null;

  const finalTerms = getCurrentTerms();
  const { source, target, isDifficultyFixed, cardDifficulty } = finalTerms;
  const otherFields = config.hidden.filter((field) => field !== "difficulty");
  const hidden: HiddenField[] = result.isSecret ? ["difficulty", ...otherFields] : otherFields;
  const resolvedConfig: RollConfig = {
    ...config,
    difficulty: isDifficultyFixed ? cardDifficulty : result.difficulty,
    hidden: resolveHiddenFields(hidden, target ? [actor, target.actor] : [actor]),
  };
  if (result.alternative === "requestAid") return postAidRequest(source, result.options, resolvedConfig);
  return rollToNewCard(source, result.options, resolvedConfig, finalTerms);
}
