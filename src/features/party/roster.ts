// The table of the PCs' values, and the selection of those who receive an award or rest.
import { type PartyStat, requireActorModel } from "../../actor/base-model.ts";
import { openSheet } from "../../foundry/applications.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import { calculatePercent } from "../../rules/math.ts";
import type { EventBindings } from "../../ui/event-bindings.ts";
import { formatAmount } from "./format.ts";

function prepareStatCell({ value, max, isCritical }: PartyStat): object {
  if (max === undefined) return { value: formatAmount(value), isCritical };
  if (!max && !value) return { isUnused: true };
  const percent = calculatePercent(value, max);
  return { value: formatAmount(value), max: formatAmount(max), percent, isCritical };
}

/** An item's effect is a property of that item, unless it gives a status. */
function getConditionNames(actor: Actor): string[] {
  const effects = actor.appliedEffects.filter(({ parent, statuses }) => parent === actor || [...statuses].length > 0);
  return [...new Set([...requireActorModel(actor).derivedConditions, ...effects.map(({ name }) => name)])];
}

export class Roster {
  /** The unselected PCs are stored, so that one who joins the party is selected. */
  readonly #unselectedIds = new Set<string | null>();

  filterSelected(actors: readonly Actor[]): Actor[] {
    return actors.filter(({ id }) => !this.#unselectedIds.has(id));
  }

  #setSelected(actors: readonly Actor[], isSelected: boolean): void {
    for (const { id } of actors) {
      if (isSelected) this.#unselectedIds.delete(id);
      else this.#unselectedIds.add(id);
    }
  }

  prepareContext(bindings: EventBindings, actors: readonly Actor[], render: () => unknown): object {
    const bindSelection = (key: string, label: string, members: readonly Actor[]): object =>
      bindings.bindCheckbox(key, label, this.filterSelected(members).length === members.length, (isSelected) => {
        this.#setSelected(members, isSelected);
        return render();
      });
    const rows = actors.map((actor) => {
      const { id, name, img } = actor;
      return {
        id,
        img,
        checkbox: bindSelection(`select-${id ?? ""}`, localizeKey("Party.select", { name }), [actor]),
        openButton: bindings.bindButton(`open-${id ?? ""}`, name, () => openSheet(actor), {
          accessibleName: localizeKey("Party.open", { name }),
        }),
        stats: requireActorModel(actor).partyStats.map(prepareStatCell),
        conditions: getConditionNames(actor),
      };
    });
    return {
      checkbox: bindSelection("select-all", localizeKey("Party.selectAll"), actors),
      statLabels: actors[0] && requireActorModel(actors[0]).partyStats.map(({ label }) => label),
      rows,
    };
  }
}
