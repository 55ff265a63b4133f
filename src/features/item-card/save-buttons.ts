// The buttons with which the targets of an item roll its save. Each save is a check with its own card.
import { type CardContext, registerCardSection } from "../../chat/card/extensions.ts";
import { getRollPrompt, shouldShowDialog } from "../../checks/dispatch-roll.ts";
import { parseRollOptions } from "../../checks/parse-options.ts";
import { rollCheck } from "../../checks/roll-check.ts";
import { createJoinPredicate, getCandidateActors, resolveActors } from "../../checks/select-actors.ts";
import { requireActorByUuid } from "../../foundry/documents.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import type { ButtonContext } from "../../ui/control-contexts.ts";

const BUTTON_STYLE = { className: "primary" };

function buildSaveButtons({ view, bindings, isExport }: CardContext): ButtonContext[] {
  if (!view.targetSave || isExport) return [];
  const { request, ownedTargets } = view.targetSave;
  const save = localizeKey(`Save.${request.save}`);
  // The item's name is omitted if the card hides it from any player, since the save's card may be public.
  const title = view.hidden.includes("npc") ? undefined : view.title;
  const rollSaves = async (actors: readonly Actor[], event: MouseEvent): Promise<void> => {
    const prompt = getRollPrompt(shouldShowDialog(event));
    for (const actor of actors) await rollCheck(actor, parseRollOptions({ ...request, title }), prompt);
  };
  if (ownedTargets) {
    return ownedTargets.map(({ uuid = "", name }, index) => {
      const onClick = (event: MouseEvent): Promise<void> => rollSaves([requireActorByUuid(uuid, name)], event);
      return bindings.bindButton(
        `save-${index}`,
        localizeKey("ItemCard.rollSaveFor", { save, name }),
        onClick,
        BUTTON_STYLE,
      );
    });
  }
  const predicate = createJoinPredicate(view, view.sides);
  if (!game.user.isGM && !getCandidateActors(predicate).actors.length) return [];
  const onClick = async (event: MouseEvent): Promise<void> => rollSaves(await resolveActors(predicate), event);
  return [bindings.bindButton("save", localizeKey("ItemCard.rollSave", { save }), onClick, BUTTON_STYLE)];
}

export function registerSaveButtons(): void {
  registerCardSection({
    template: "features/item-card/saves",
    scope: "card",
    order: -35,
    prepareContext(context) {
      const buttons = buildSaveButtons(context);
      return buttons.length ? { buttons } : undefined;
    },
  });
}
