// The buttons and notices below a card's damage.
import type { CardView, DamageView } from "../../chat/card-view.ts";
import type { CardContext } from "../../chat/card/extensions.ts";
import { getDisplayName } from "../../chat/card/format.ts";
import { findActorByUuid, requireActorByUuid } from "../../foundry/documents.ts";
import { formatList, localizeKey } from "../../foundry/i18n.ts";
import { getPublicName } from "../../foundry/tokens.ts";
import type { ButtonContext } from "../../ui/control-contexts.ts";
import {
  applyDamage,
  correctDamage,
  type DamageOptions,
  findCorrectedAmount,
  getSelectedAmount,
  scaleDamage,
  undoDamage,
} from "./apply-damage.ts";
import { getIndicatedRecipients, promptRecipients } from "./recipients.ts";

interface Recipients {
  names: string[];
  resolveActors: () => Actor[] | Promise<Actor[]>;
}

/** Returns undefined if this user can apply the damage to nobody. Without `names`, a click prompts for the actors. */
function findRecipients(view: CardView, damage: DamageView): Recipients | undefined {
  const { recipients, appliedTo } = damage;
  if (recipients.length) {
    const sides = recipients.filter(({ uuid, isOwned }) => isOwned && !appliedTo.some((entry) => entry.uuid === uuid));
    const resolveActors = (): Actor[] => sides.map((side) => requireActorByUuid(side.uuid, getDisplayName(side)));
    return sides.length ? { names: sides.map(getDisplayName), resolveActors } : undefined;
  }
  const actors = getIndicatedRecipients(view, damage);
  const resolveActors = (): Actor[] | Promise<Actor[]> => (actors.length ? actors : promptRecipients(view, damage));
  return { names: actors.map(getPublicName), resolveActors };
}

export function buildApplyButtons({ root, view, bindings }: CardContext, damage: DamageView): ButtonContext[] {
  const { dealt, amount, minimum, onMiss, isHealing, recipientCost, saveMultipliers } = damage;
  const recipients = dealt === 0 && !recipientCost ? undefined : findRecipients(view, damage);
  if (!recipients) return [];
  const formatLabel = (action: string): string =>
    recipients.names.length
      ? localizeKey("Button.applyTo", { action, names: formatList(recipients.names) })
      : localizeKey("Button.applyToPrompt", { action });
  const applyToRecipients = async (options: DamageOptions): Promise<void> => {
    for (const actor of await recipients.resolveActors()) await applyDamage(root, actor, options);
  };
  if (saveMultipliers) {
    return (["failure", "success"] as const).flatMap((outcome) => {
      const multiplier = saveMultipliers[outcome];
      const action = localizeKey(`SaveDamage.${outcome}`, { amount: scaleDamage(dealt ?? amount, multiplier) });
      const onClick = (): Promise<void> => applyToRecipients({ multiplier });
      return multiplier ? [bindings.bindButton(`apply-${outcome}`, formatLabel(action), onClick)] : [];
    });
  }
  const actionKey = isHealing ? "Button.heal" : "Button.apply";
  const label = formatLabel(localizeKey(dealt === 0 ? "Button.applyCost" : actionKey, { amount: dealt ?? amount }));
  const applyButton = bindings.bindButton("apply", label, () => applyToRecipients({}), { className: "primary" });
  if (dealt !== null) return [applyButton];
  const bindMissButton = (key: string, labelKey: string, options: DamageOptions): ButtonContext => {
    const action = localizeKey(labelKey, { amount: getSelectedAmount(damage, options) });
    return bindings.bindButton(key, formatLabel(action), () => applyToRecipients(options));
  };
  const minimumKey = onMiss ? `MinimumDamage.${view.ruleset.id}.applyMiss` : `MinimumDamage.${view.ruleset.id}.apply`;
  return [
    applyButton,
    ...(minimum ? [bindMissButton("applyMinimum", minimumKey, { useMinimum: true, useMiss: true })] : []),
    ...(onMiss ? [bindMissButton("applyMiss", "Button.applyMiss", { useMiss: true })] : []),
  ];
}

/** Returns, for each actor that this user owns, a button that undoes the damage or corrects it to the verdict. */
export function buildUndoButtons({ root, view, bindings }: CardContext, { appliedTo }: DamageView): ButtonContext[] {
  return appliedTo
    .filter(({ uuid }) => findActorByUuid(uuid)?.isOwner)
    .flatMap((applied) => {
      const { uuid, name } = applied;
      const amount = findCorrectedAmount(view, applied);
      const className = amount === 0 ? "primary" : undefined;
      const undoLabel = localizeKey("Button.undo", { name });
      const undoButton = bindings.bindButton(`undo-${uuid}`, undoLabel, () => undoDamage(root, uuid), { className });
      if (!amount) return [undoButton];
      const label = localizeKey("Button.correct", { name, amount });
      const onClick = (): Promise<void> => correctDamage(root, applied);
      return [bindings.bindButton(`correct-${uuid}`, label, onClick, { className: "primary" }), undoButton];
    });
}

/** Says where an actor's values and the card's verdict differ. */
export function getDamageNotices(view: CardView, { appliedTo }: DamageView): string[] {
  return appliedTo.flatMap((applied) => {
    const amount = findCorrectedAmount(view, applied);
    const parameters = { name: applied.name, applied: applied.amount, amount: amount ?? 0 };
    return amount === undefined ? [] : [localizeKey("Card.damageOutdated", parameters)];
  });
}
