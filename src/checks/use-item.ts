import { ActorCheckSource } from "../actor/check-source.ts";
import { findCreatureModel, requireOwnedCreature } from "../actor/creature-model.ts";
import type { CardData } from "../chat/schema.ts";
import { getMessageVisibility } from "../foundry/compatibility.ts";
import { validateFormula } from "../foundry/formulas.ts";
import { getTargetedActors } from "../foundry/tokens.ts";
import type { ItemModel } from "../item/model.ts";
import type { CheckOptions } from "../rules/check-options.ts";
import { throwUserError } from "../rules/user-error.ts";
import { resolveHiddenFields } from "./hidden-npc.ts";
import { buildItemText } from "./item-text.ts";
import { createParticipantData, postCard } from "./post-message.ts";
import { rollAndPost } from "./roll-and-post.ts";

/** Runs before the costs of a use are validated, and may prompt. Resolves with false to cancel the use. */
type UseGuard = (item: ItemModel, options: CheckOptions) => Promise<boolean>;

const useGuards: UseGuard[] = [];

export function registerUseGuard(guard: UseGuard): void {
  useGuards.push(guard);
}

/** Validates the use first, since a guard may spend something. Resolves with false if a guard cancels it. */
async function prepareUse(actor: Actor, options: CheckOptions & { item: string }): Promise<boolean> {
  const model = requireOwnedCreature(actor);
  const item = model.requireItem(options.item);
  if (item.activation !== "card") throwUserError("noUse", { name: item.parent.name });
  const context = model.createCheckContext(options);
  validateFormula(item.getDamageSpec(context)?.formula ?? "", actor);
  for (const guard of useGuards) if (!(await guard(item, options))) return false;
  return true;
}

/** Uses an item that needs no check: pays its cost, and posts a card with any damage or healing. */
export async function useItem(
  actor: Actor,
  idOrName: string,
  switches?: CheckOptions["switches"],
): Promise<ChatMessage | null> {
  const options = { item: idOrName, switches };
  if (!(await prepareUse(actor, options))) return null;

  const model = requireOwnedCreature(actor);
  const item = model.requireItem(idOrName);
  const context = model.createCheckContext(options);
  const damageSpec = item.getDamageSpec(context);
  const { cost = item.costLabel, effect, saveRequest } = item.getUseDetails(context);
  const targets = getTargetedActors().filter((candidate) => findCreatureModel(candidate));
  const saveTargets = [...new Set(targets)].filter((candidate) => candidate !== actor).map(createParticipantData);
  const [firstTarget, secondTarget] = targets;
  // Nobody means to heal an enemy that is still targeted.
  const isIntendedTarget = !damageSpec?.isHealing || firstTarget?.hasPlayerOwner === actor.hasPlayerOwner;
  const target = damageSpec && isIntendedTarget && !secondTarget ? firstTarget : undefined;
  const hidden = resolveHiddenFields([], target ? [actor, target] : [actor]);
  const source = new ActorCheckSource(actor, target);
  const visibility = getMessageVisibility();
  const result = await rollAndPost({
    source,
    options,
    parts: { check: false, damage: true },
    isBlind: visibility.blind,
    prepareHiddenFields: () => hidden,
    async post({ damage }, postOptions) {
      const card: CardData = {
        kind: "use",
        rulesetId: source.ruleset.id,
        sides: [createParticipantData(actor)],
        title: item.parent.name,
        item: { ...buildItemText(item), cost: cost || undefined, effect: effect === "" ? undefined : effect },
        damage,
        target: target && createParticipantData(target),
        targetSave: saveRequest && { request: saveRequest, targets: saveTargets },
      };
      return { message: await postCard(card, hidden, postOptions, visibility) };
    },
  });
  return result?.message ?? null;
}
