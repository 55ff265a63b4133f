import { getPartyActors, getPlayerCharacters } from "../../actor/party.ts";
import { getWorldRuleset } from "../../config/settings.ts";
import { formatList } from "../../foundry/i18n.ts";
import type { EventBindings } from "../../ui/event-bindings.ts";
import { FormDialog } from "../../ui/form-dialog.ts";
import { ActionBar } from "./action-bar.ts";
import { OddsTable } from "./odds-table.ts";
import { Roster } from "./roster.ts";

/** The form has several actions, so Enter in an amount presses the button beside it. */
function onAmountKeyDown(event: KeyboardEvent): void {
  const input = event.target as HTMLElement;
  if (event.key !== "Enter" || !input.matches(".party-award input")) return;
  event.preventDefault();
  if (!event.repeat) input.closest(".party-award")?.querySelector("button")?.click();
}

/** The GM's overview of the PCs: their values, awards and rests, and their odds with each skill. */
export class PartySheet extends FormDialog {
  static override DEFAULT_OPTIONS = {
    window: { title: "MOB.Tool.party", resizable: true },
    position: { width: 840, height: 730 },
  };

  protected readonly template = "features/party/sheet";

  readonly #roster = new Roster();
  readonly #oddsTable = new OddsTable();
  readonly #actionBar = new ActionBar(
    () => this.#roster.filterSelected(getPartyActors()),
    () => this.render(),
  );

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("keydown", onAmountKeyDown);
  }

  protected prepareDialogContext(bindings: EventBindings): object {
    const ruleset = getWorldRuleset();
    const actors = getPartyActors(ruleset);
    const unassignedActors = getPlayerCharacters(ruleset).filter((actor) => !actors.includes(actor));
    const render = (): unknown => this.render();
    return {
      hasActors: actors.length > 0,
      unassignedNames: formatList(unassignedActors.map(({ name }) => name)),
      roster: this.#roster.prepareContext(bindings, actors, render),
      actionBar: this.#actionBar.prepareContext(bindings, ruleset, actors.length),
      odds: this.#oddsTable.prepareContext(bindings, actors, render),
    };
  }
}
