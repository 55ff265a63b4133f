import { createChipControl, type DialogControl } from "../actor/dialog-controls.ts";
import { CHECK_KINDS } from "../config/check-kinds.ts";
import {
  applyConstraints,
  getSkillOptionReset,
  isChangeOverridden,
  pickAdditiveOptions,
} from "../config/check-options.ts";
import { formatAttributeSkill, getCheckLabel, getSkillLabel } from "../config/labels.ts";
import { localizeKey } from "../foundry/i18n.ts";
import { getPublicName } from "../foundry/tokens.ts";
import type { CheckOptions } from "../rules/check-options.ts";
import { type Check, toContestCheck } from "../rules/check.ts";
import { catchUserError, throwUserError, UserError } from "../rules/user-error.ts";
import type { DialogControlContext } from "../ui/control-contexts.ts";
import { DifficultyPicker, getDifficultyDescription } from "../ui/difficulty-picker.ts";
import type { EventBindings } from "../ui/event-bindings.ts";
import { FormDialog } from "../ui/form-dialog.ts";
import { parseIntegerInput } from "../ui/integer-input.ts";
import type { RollPrompt, RollPromptInput, RollPromptResult, RollTerms } from "./resolve-options.ts";
import { formatAidNotice, formatCardNotice, formatTargetNotice } from "./roll-notices.ts";
import { buildRollPreview } from "./roll-preview.ts";
import { createRollerGuard } from "./roller-guard.ts";
import { buildSkillSelect } from "./skill-select.ts";

class RollDialog extends FormDialog {
  static override DEFAULT_OPTIONS = { position: { width: 520 } };

  protected readonly template = "checks/roll-dialog";

  readonly #input: RollPromptInput;
  readonly #resolve: (result: RollPromptResult | null) => void;
  readonly #validateRoller: (options: CheckOptions) => void;
  readonly #onTargetToken = (user: User): void => {
    if (user.id === game.user.id) void this.render();
  };
  /** Undefined until the terms let the user choose. */
  #difficultyChoice: { picker: DifficultyPicker; isSecret: boolean } | undefined;
  #options: CheckOptions;
  #modifierText: string;
  #displayedAidNotice: string | undefined;

  constructor(input: RollPromptInput, resolve: (result: RollPromptResult | null) => void) {
    const name = getPublicName(input.source.actor);
    super({ window: { title: localizeKey(`Purpose.${input.purpose}`, { name }) } });
    this.#input = input;
    this.#resolve = resolve;
    this.#validateRoller = createRollerGuard(input.source.actor);
    this.#options = input.options;
    this.#modifierText = `${input.options.modifier ?? ""}`;
  }

  get #constrainedOptions(): CheckOptions {
    return applyConstraints(this.#input.constraints, this.#options);
  }

  get #aidNotice(): string | undefined {
    return formatAidNotice(this.#input.hidden ?? []);
  }

  /** Throws if the roller, its item or the target is no longer valid. */
  #requireTerms(): RollTerms {
    this.#validateRoller(this.#constrainedOptions);
    return this.#input.getCurrentTerms?.() ?? this.#input;
  }

  /** The preview shows the error if there are no valid terms, and the controls keep the initial ones. */
  get #terms(): RollTerms {
    const terms = catchUserError(() => this.#requireTerms());
    return terms instanceof UserError ? { ...this.#input, targetName: undefined } : terms;
  }

  #getDifficultyChoice({ difficulty, isSecret }: RollTerms): { picker: DifficultyPicker; isSecret: boolean } {
    return (this.#difficultyChoice ??= { picker: new DifficultyPicker(difficulty), isSecret });
  }

  /** Throws for invalid terms or input, a skill that requires training, or an unpayable cost. */
  #buildResult(): RollPromptResult & { check: Check } {
    const { constraints } = this.#input;
    const terms = this.#requireTerms();
    const { source, isContest } = terms;
    const choice = terms.isDifficultyFixed ? undefined : this.#getDifficultyChoice(terms);
    const text = this.#modifierText;
    const modifier = text.trim() ? parseIntegerInput(localizeKey("Dialog.modifier"), text) : undefined;
    const options = { ...this.#options, modifier };
    const constrainedOptions = applyConstraints(constraints, options);
    const check = source.buildCheck(constrainedOptions);
    source.getCosts(constrainedOptions);
    return {
      options,
      difficulty: choice ? choice.picker.value : terms.difficulty,
      isSecret: (choice ?? terms).isSecret,
      check: isContest ? toContestCheck(check) : check,
    };
  }

  #buildSkillControls(): DialogControl[] {
    const { source, constraints, purpose, options: initialOptions } = this.#input;
    if (constraints.save ?? constraints.item ?? constraints.roll) return [];
    if (!constraints.skills) {
      const isSkillFixed = purpose === "check" && Boolean(initialOptions.skill);
      if (isSkillFixed || source.usesFlatBonus) return [];
      return [buildSkillSelect(source, { ...constraints, ...this.#options }, { attribute: constraints.attribute })];
    }
    const options = constraints.skills.map(({ skill, attribute }) => ({
      label: formatAttributeSkill(attribute, getSkillLabel(skill, source.skills[skill])),
      isSelected: skill === this.#options.skill && (!attribute || attribute === this.#constrainedOptions.attribute),
      change: { ...getSkillOptionReset(), skill, attribute },
    }));
    return options.length > 1 ? [{ ...createChipControl("skill", undefined, []), options }] : [];
  }

  #buildControls(): DialogControl[] {
    const { constraints } = this.#input;
    const { source } = this.#terms;
    // The preview includes the GM's modifiers. The controls show only what the player adds to them.
    const controls = source.getControls({ ...this.#constrainedOptions, ...pickAdditiveOptions(this.#options) });
    const isAttributeFixed = applyConstraints(constraints, { skill: this.#options.skill }).attribute !== undefined;
    const openControls = controls
      .filter(({ name }) => name !== "attribute" || !isAttributeFixed)
      .map((control) => ({
        ...control,
        options: control.options.filter(({ change }) => !isChangeOverridden(constraints, this.#options.skill, change)),
      }))
      .filter(({ options }) => options.length);
    return [...this.#buildSkillControls(), ...openControls];
  }

  #prepareDifficultyContext(bindings: EventBindings, kind: string): object {
    const terms = this.#terms;
    const { source, difficulty, isDifficultyFixed } = terms;
    if (isDifficultyFixed) {
      const hasDescription = kind === "skill" && difficulty !== null;
      return { difficultyDescription: hasDescription && getDifficultyDescription(source.ruleset, difficulty) };
    }
    if (!CHECK_KINDS.getEntry(kind).difficulty) return {};
    const choice = this.#getDifficultyChoice(terms);
    const setSecret = (isSecret: boolean): void => {
      choice.isSecret = isSecret;
    };
    return {
      difficultyPicker: choice.picker.prepareContext(bindings, source.ruleset, () => this.render()),
      secretInput:
        game.user.isGM && bindings.bindCheckbox("secret", localizeKey("Dialog.secret"), choice.isSecret, setSecret),
    };
  }

  #preparePreviewContext(): object {
    const { source, isSecret } = this.#terms;
    const result = catchUserError(() => this.#buildResult());
    if (result instanceof UserError) return { error: result.message };
    const difficulty = result.difficulty ?? (isSecret && !game.user.isGM ? "secret" : null);
    return { preview: buildRollPreview(source.ruleset, result.check, difficulty) };
  }

  protected prepareDialogContext(bindings: EventBindings): object {
    const { purpose, root, canRequestAid, canRollSeparately } = this.#input;
    const { source, targetName } = this.#terms;
    // The heading names the check even if the skill requires training.
    const check = catchUserError(() => source.buildCheck({ ...this.#constrainedOptions, trainedOnly: false }));
    const kind = check instanceof UserError ? "skill" : check.kind;
    const controls = this.#buildControls();
    const applyChange = this.withRender((change: CheckOptions) => (this.#options = { ...this.#options, ...change }));
    const bindControl = (control: DialogControl): DialogControlContext =>
      bindings.bindDialogControl("", control, applyChange);
    const setModifierText = this.withRender((text: string) => (this.#modifierText = text));
    const modifierLabel = localizeKey("Dialog.modifier");
    const isAidOffered = canRequestAid === true && kind === "skill";
    this.#displayedAidNotice = isAidOffered ? this.#aidNotice : undefined;

    return {
      rulesetId: source.ruleset.id,
      heading: check instanceof UserError ? getPublicName(source.actor) : getCheckLabel(check),
      notices: [formatTargetNotice(targetName), root && formatCardNotice(root)].filter(Boolean),
      controls: controls.filter(({ isCollapsed }) => !isCollapsed).map(bindControl),
      collapsedControls: controls.filter(({ isCollapsed }) => isCollapsed).map(bindControl),
      modifierInput: {
        ...bindings.bindLiveInput("modifier", modifierLabel, this.#modifierText, setModifierText),
        isNumeric: true,
      },
      ...this.#prepareDifficultyContext(bindings, kind),
      ...this.#preparePreviewContext(),
      hasReminder: kind === "skill" && purpose === "check",
      aidNotice: this.#displayedAidNotice,
      aidButton: isAidOffered && bindings.bindButton("aid", localizeKey("Dialog.askForAid"), () => this.#requestAid()),
      separateButton:
        canRollSeparately &&
        bindings.bindButton("separate", localizeKey("Dialog.rollSeparately"), () =>
          this.#closeWithResult({ ...this.#input, alternative: "rollSeparately" }),
        ),
    };
  }

  async #closeWithResult(result: RollPromptResult): Promise<void> {
    this.#resolve(result);
    await this.close({ animate: false });
  }

  async #requestAid(): Promise<void> {
    // No documented hook reports a change of the chat mode, so the notice may be outdated.
    if (this.#aidNotice !== this.#displayedAidNotice) {
      await this.render();
      throwUserError("chatModeChanged");
    }
    await this.#closeWithResult({ ...this.#buildResult(), alternative: "requestAid" });
  }

  protected override onSubmit(): Promise<void> {
    return this.#closeWithResult(this.#buildResult());
  }

  /** Foundry renders a document's `apps` when it changes, and closes them when it is deleted. */
  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.#input.source.actor.apps[this.id] = this;
    Hooks.on("targetToken", this.#onTargetToken);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    Reflect.deleteProperty(this.#input.source.actor.apps, this.id);
    Hooks.off("targetToken", this.#onTargetToken);
    this.#resolve(null);
  }
}

export const promptRollDialog: RollPrompt = (input) =>
  new Promise((resolve, reject) => {
    new RollDialog(input, resolve).openDialog().catch(reject);
  });
