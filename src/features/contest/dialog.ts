import { findCreatureModel, requireCreatureModel } from "../../actor/creature-model.ts";
import type { ControlOption, DialogControl } from "../../actor/dialog-controls.ts";
import { getActivePartyActors } from "../../actor/party.ts";
import { GmRollDialog } from "../../checks/gm-roll-dialog.ts";
import type { ApiCall } from "../../checks/hotbar.ts";
import { buildSkillSelect } from "../../checks/skill-select.ts";
import { CHECK_OPTIONS } from "../../config/check-options.ts";
import { getWorldSkills } from "../../config/settings.ts";
import { findActorByUuid } from "../../foundry/documents.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import { runWithErrorNotification } from "../../foundry/notifications.ts";
import { getPublicName, getSceneAndWorldActors, getSelectedActors, getTargetedActors } from "../../foundry/tokens.ts";
import type { CheckOptions } from "../../rules/check-options.ts";
import { toContestCheck } from "../../rules/check.ts";
import type { ContestProbability } from "../../rules/contest-probability.ts";
import { CONTEST_MODES, type ContestMode, inferContestMode } from "../../rules/contest.ts";
import { catchUserError, UserError } from "../../rules/user-error.ts";
import { formatCheckFormula, formatProbability, PROBABILITY_EPSILON } from "../../ui/check-summary.ts";
import { type InputContext, toChipOptions } from "../../ui/control-contexts.ts";
import type { EventBindings } from "../../ui/event-bindings.ts";
import { parseIntegerInput } from "../../ui/integer-input.ts";
import {
  CONTEST_HIDDEN_FIELDS,
  type ContestConfig,
  createContest,
  getContestantName,
  getContestProbabilities,
} from "./create-contest.ts";
import { ContestDialogState, type ContestRow } from "./dialog-state.ts";
import { serializeContestLink } from "./link-serializer.ts";

/** Only a side's owner may spend, when answering. */
const isSpendingOption = ({ change }: ControlOption): boolean =>
  Object.keys(change).some((key) => CHECK_OPTIONS.getEntry(key).spendsResource !== undefined);

/** Returns `controls` without the spending options, and without the primary options, which the row itself shows. */
const getCollapsedControls = (controls: readonly DialogControl[]): DialogControl[] =>
  controls
    .map((control) => ({
      ...control,
      options: control.options.filter((option) => !option.isPrimary && !isSpendingOption(option)),
    }))
    .filter(({ options }) => options.length);

/** Adds the party if `actors` is empty or is one NPC, which cannot be a contest by itself. */
function addDefaultOpponents(actors: readonly Actor[]): Actor[] {
  const uniqueActors = [...new Set(actors)];
  const model = findCreatureModel(uniqueActors[0]);
  if (uniqueActors.length > 1 || model?.isPlayerCharacter) return uniqueActors;
  return [...getActivePartyActors(model?.ruleset), ...uniqueActors];
}

export class ContestDialog extends GmRollDialog {
  static override DEFAULT_OPTIONS = { window: { title: "MOB.Tool.contest" }, position: { width: 600 } };

  protected readonly template = "features/contest/dialog";

  readonly #state = new ContestDialogState();
  /** Undefined until the GM selects one. */
  #mode: ContestMode | undefined;
  #npcInput = { name: "", bonus: "" };
  /** The actor that the keyboard has selected in the Add list. */
  #pendingActor: Actor | undefined;
  /** A closed select changes with each arrow key, so only a choice with the pointer adds its actor at once. */
  #isKeyboardSelection = false;

  /** The initial sides are `actor` or the selected tokens, and the targeted tokens. */
  constructor(actor?: Actor) {
    super();
    const actors = [...(actor ? [actor] : getSelectedActors()), ...getTargetedActors()].filter(findCreatureModel);
    for (const initialActor of addDefaultOpponents(actors)) this.#addActor(initialActor);
    this.addChatModeHiddenFields(CONTEST_HIDDEN_FIELDS);
  }

  get #hasPendingNpc(): boolean {
    return Boolean(this.#npcInput.name.trim() || this.#npcInput.bonus.trim());
  }

  get #config(): ContestConfig {
    const mode = this.#mode ?? inferContestMode(this.#state.rows);
    return { sides: this.#state.sides, mode, isHiddenFinal: true, ...this.cardOptions };
  }

  #addActor(actor: Actor): void {
    this.#state.addRow({ actor });
    this.addRequiredHiddenFields([actor]);
  }

  #addAdHocNpc(): void {
    const { name, bonus } = this.#npcInput;
    this.#state.addRow({
      name: name.trim() || localizeKey("Card.unnamedNpc"),
      bonus: bonus.trim() ? parseIntegerInput(localizeKey("Dialog.bonus"), bonus) : 0,
    });
    this.#npcInput = { name: "", bonus: "" };
  }

  protected override async commitPendingInput(): Promise<void> {
    if (this.#hasPendingNpc) this.#addAdHocNpc();
    if (this.#pendingActor && !this.#state.hasActor(this.#pendingActor)) this.#addActor(this.#pendingActor);
    this.#pendingActor = undefined;
    await this.render();
  }

  /** Without pending input, it adds an unnamed NPC. */
  #onAddClick(): Promise<void> {
    if (!this.#pendingActor && !this.#hasPendingNpc) this.#addAdHocNpc();
    return this.commitPendingInput();
  }

  #selectActor(actor: Actor | undefined): void {
    this.#pendingActor = this.#isKeyboardSelection ? actor : undefined;
    if (actor && !this.#isKeyboardSelection) this.#addActor(actor);
  }

  protected override onWorldChange(): unknown {
    this.#state.removeDeletedActors();
    if (this.#pendingActor && !findActorByUuid(this.#pendingActor.uuid)) this.#pendingActor = undefined;
    return super.onWorldChange();
  }

  #getAddableActors(): Actor[] {
    const { rows, ruleset } = this.#state;
    return getSceneAndWorldActors().filter((actor) => {
      const model = findCreatureModel(actor);
      return model && (model.ruleset === ruleset || !rows.length) && !this.#state.hasActor(actor);
    });
  }

  #prepareRowContext(bindings: EventBindings, row: ContestRow, probability: ContestProbability | undefined): object {
    const state = this.#state;
    const { id, options } = row;
    const name = getContestantName(row.contestant);
    const source = state.getRowSource(row);
    const applyChange = this.withRender((change: CheckOptions) => (row.options = { ...row.options, ...change }));
    const check = catchUserError(() => toContestCheck(source.buildCheck(options)));
    const controls = source.getControls(options);
    const checkboxes = controls
      .flatMap((control) => control.options.filter(({ isPrimary }) => isPrimary))
      .map(({ label, isSelected, change }, index) =>
        bindings.bindCheckbox(`${id}primary${index}`, label, isSelected, () => applyChange(change)),
      );
    if (source.ruleset.tieRule === "acting") {
      const toggleActing = this.withRender(() => state.toggleActing(row));
      checkboxes.push(
        bindings.bindCheckbox(`${id}acting`, localizeKey("Card.acting"), state.actingRows.includes(row), toggleActing),
      );
    }
    const bindSkillSelect = (): InputContext => {
      const skillOptions = toChipOptions(buildSkillSelect(source, options).options, applyChange);
      return bindings.bindSelect(`${id}skill`, `${localizeKey("Control.skill")}: ${name}`, skillOptions);
    };
    const removeRow = this.withRender(() => state.removeRow(row));
    return {
      id,
      name,
      skillSelect: !source.usesFlatBonus && bindSkillSelect(),
      checkboxes,
      formula: check instanceof UserError ? "" : formatCheckFormula(check),
      winProbability: probability && formatProbability(probability.win),
      tieProbability:
        probability &&
        probability.tie > PROBABILITY_EPSILON &&
        localizeKey("Dialog.tie", { probability: formatProbability(probability.tie) }),
      controls: getCollapsedControls(controls).map((control) => bindings.bindDialogControl(id, control, applyChange)),
      removeButton: bindings.bindButton(`${id}remove`, "×", removeRow, {
        accessibleName: localizeKey("Dialog.remove", { name }),
      }),
    };
  }

  #prepareAddSideContext(bindings: EventBindings): object {
    const placeholder = {
      label: localizeKey("Dialog.addActor"),
      isSelected: !this.#pendingActor,
      onSelect: () => this.#selectActor(undefined),
    };
    const actorOptions = this.#getAddableActors().map((actor) => ({
      label: getPublicName(actor),
      isSelected: actor === this.#pendingActor,
      onSelect: this.withRender(() => this.#selectActor(actor)),
    }));
    const bindNpcInput = (key: "name" | "bonus"): InputContext => {
      const setText = this.withRender((text: string) => (this.#npcInput[key] = text));
      return bindings.bindLiveInput(key, localizeKey(`Dialog.${key}`), this.#npcInput[key], setText);
    };
    return {
      actorSelect: bindings.bindSelect("add", placeholder.label, [placeholder, ...actorOptions]),
      npcInputs: [bindNpcInput("name"), { ...bindNpcInput("bonus"), isNumeric: true }],
      addNpcButton: bindings.bindButton("addNpc", localizeKey("Dialog.add"), () => this.#onAddClick()),
    };
  }

  protected prepareDialogContext(bindings: EventBindings): object {
    const { ruleset, rows, sharedSkill } = this.#state;
    const config = this.#config;
    const result = catchUserError(() => getContestProbabilities(config));
    const probabilities = result instanceof UserError ? [] : result;
    const modeChips = CONTEST_MODES.map((mode) => ({
      label: localizeKey(`Mode.${mode}`),
      isSelected: mode === config.mode,
      onSelect: this.withRender(() => (this.#mode = mode)),
    }));
    return {
      rulesetId: ruleset.id,
      skillChips: this.bindSkillChips(bindings, {
        skills: getWorldSkills(ruleset),
        inputType: "radio",
        isSelected: (key) => key === sharedSkill,
        onSelect: (key) => this.#state.setSharedSkill(key),
      }),
      sides: rows.map((row, index) => this.#prepareRowContext(bindings, row, probabilities[index])),
      ...this.#prepareAddSideContext(bindings),
      modeChips: bindings.bindChips("mode", localizeKey("Dialog.mode"), modeChips),
      error: result instanceof UserError && result.message,
      tieRule: localizeKey(`TieRule.${ruleset.tieRule}`),
      rollAllButton: bindings.bindButton("rollAll", localizeKey("Dialog.rollAll"), () =>
        this.runSubmission(() => this.#postContest(true)),
      ),
      ...this.prepareFooterContext(bindings, CONTEST_HIDDEN_FIELDS),
    };
  }

  async #onDrop(event: DragEvent): Promise<void> {
    const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as { uuid?: string };
    this.#addActor(requireCreatureModel(findActorByUuid(uuid)).parent);
    await this.render();
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    for (const type of ["keydown", "pointerdown"]) {
      const recordInputDevice = ({ target }: Event): void => {
        this.#isKeyboardSelection = type === "keydown" && (target as HTMLElement).matches(".add-side select");
      };
      this.element.addEventListener(type, recordInputDevice, true);
    }
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => void runWithErrorNotification(() => this.#onDrop(event)));
  }

  protected serializeAsLink(): string {
    return serializeContestLink(this.#config);
  }

  protected serializeAsApiCall(): ApiCall & { name: string } {
    const { mode, hidden, title } = this.#config;
    // This throws for an invalid contest.
    getContestProbabilities(this.#config);
    const sides = this.#state.rows.map(({ contestant, options, isActing }) => ({
      ...("actor" in contestant ? { actor: contestant.actor.uuid } : contestant),
      acting: isActing,
      ...options,
    }));
    return { name: localizeKey("Card.contest"), verb: "contest", args: [{ sides, mode, hide: hidden, title }] };
  }

  async #postContest(rollAll: boolean): Promise<void> {
    await this.commitPendingInput();
    await createContest({ ...this.#config, rollAll });
    await this.close();
  }

  /** Enter in the Add row adds its pending side, and otherwise posts the contest. */
  protected override onSubmit(): Promise<void> {
    const hasPendingSide = this.#hasPendingNpc || this.#pendingActor !== undefined;
    const isAdding = hasPendingSide && this.element.querySelector(".add-side :focus") !== null;
    return isAdding ? this.commitPendingInput() : this.#postContest(false);
  }
}
