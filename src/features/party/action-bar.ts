// The controls that award a resource to the selected PCs, or rest them.
import type { AwardType, Ruleset } from "../../config/rulesets.ts";
import { promptConfirmation } from "../../foundry/applications.ts";
import { formatList, localizeKey, localizePlural } from "../../foundry/i18n.ts";
import { catchUserError, UserError } from "../../rules/user-error.ts";
import type { EventBindings } from "../../ui/event-bindings.ts";
import { parseIntegerInput } from "../../ui/integer-input.ts";
import { formatGain, formatSplit } from "./format.ts";
import { getNextSequence } from "./message-model.ts";
import { postAward, postRest, validateRecipients } from "./post-action.ts";

const MAX_AWARD = 999_999_999;

/** The confirmation of a rest gives only the number of a larger group. */
const MAX_LISTED_NAME_COUNT = 8;

const getAmountLabel = ({ path }: AwardType): string => localizeKey(`Award.${path}.amount`);

export class ActionBar {
  readonly #amountTextsByPath = new Map<string, string>();
  readonly #getRecipients: () => Actor[];
  readonly #render: () => unknown;

  constructor(getRecipients: () => Actor[], render: () => unknown) {
    this.#getRecipients = getRecipients;
    this.#render = render;
  }

  #getAmountText({ path }: AwardType): string {
    return this.#amountTextsByPath.get(path) ?? "";
  }

  #setAmountText({ path }: AwardType, text: string): unknown {
    this.#amountTextsByPath.set(path, text);
    return this.#render();
  }

  #parseAmount(awardType: AwardType): number {
    return parseIntegerInput(getAmountLabel(awardType), this.#getAmountText(awardType), 1, MAX_AWARD);
  }

  async #submitAward(awardType: AwardType): Promise<void> {
    const text = this.#getAmountText(awardType);
    await postAward(this.#getRecipients(), awardType, this.#parseAmount(awardType));
    // An empty input keeps another click from repeating the award. The GM may have typed the next amount already.
    if (this.#getAmountText(awardType) === text) await this.#setAmountText(awardType, "");
  }

  async #submitRest(): Promise<void> {
    const actors = this.#getRecipients();
    validateRecipients(actors);
    const names =
      actors.length > MAX_LISTED_NAME_COUNT
        ? localizeKey("Party.characterCount", { count: actors.length })
        : formatList(actors.map(({ name }) => name));
    const question = localizePlural("Party.confirmRest", actors.length, { names });
    // A rest that another GM posts while the confirmation is open counts as concurrent.
    const sequence = getNextSequence({ type: "rest" });
    if (!(await promptConfirmation(localizeKey("Party.restTitle"), question))) return;
    const remainingActors = actors.filter(({ id }) => game.actors.has(id ?? ""));
    await postRest(remainingActors, sequence);
  }

  /** Describes what the typed amount would give, or why it is invalid. */
  #preparePreview(awardType: AwardType, actors: readonly Actor[]): { text: string; isError: boolean } | undefined {
    if (!this.#getAmountText(awardType).trim() || !actors.length) return undefined;
    const { path, isSplit } = awardType;
    const amount = catchUserError(() => this.#parseAmount(awardType));
    if (amount instanceof UserError) return { text: amount.message, isError: true };
    const names = actors.map(({ name }) => name);
    const share = formatGain({ path, amount });
    const text = isSplit ? formatSplit(path, amount, names) : localizeKey("Party.evenSplit", { share });
    return { text, isError: false };
  }

  prepareContext(bindings: EventBindings, { awardTypes }: Ruleset, partySize: number): object {
    const actors = this.#getRecipients();
    const awards = awardTypes.map((awardType) => {
      const { path } = awardType;
      const onInput = (text: string): unknown => this.#setAmountText(awardType, text);
      const onClick = (): Promise<void> => this.#submitAward(awardType);
      return {
        input: bindings.bindLiveInput(path, getAmountLabel(awardType), this.#getAmountText(awardType), onInput),
        button: bindings.bindButton(`award-${path}`, localizeKey(`Award.${path}.button`), onClick),
        preview: this.#preparePreview(awardType, actors),
      };
    });
    const restLabel =
      actors.length === partySize
        ? localizeKey("Party.restAll")
        : localizeKey("Party.restSelected", { count: actors.length });
    return { awards, restButton: bindings.bindButton("rest", restLabel, () => this.#submitRest()) };
  }
}
