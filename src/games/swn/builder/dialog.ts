import { requireActorModel } from "../../../actor/base-model.ts";
import { findActorByUuid } from "../../../foundry/documents.ts";
import { localizeKey } from "../../../foundry/i18n.ts";
import { throwUserError } from "../../../rules/user-error.ts";
import type { EventBindings } from "../../../ui/event-bindings.ts";
import { FormDialog } from "../../../ui/form-dialog.ts";
import { type Decision, isPending, type Option, type Step, STEPS } from "../rules/creation/decisions.ts";
import { SWN_RULESET } from "../ruleset.ts";
import { isBlankCharacter, requireBlankCharacter } from "./blank-character.ts";
import { buildDecisionContext, type DecisionHandlers, isCollapsible } from "./decision-context.ts";
import { loadItemCatalog } from "./item-catalog.ts";
import { handleOptionKey } from "./keyboard.ts";
import { getDecisionTitle } from "./labels.ts";
import { BuilderSession } from "./session.ts";
import { buildSummaryContext } from "./summary.ts";

const FIRST_STEP: Step = "scores";
const LAST_STEP: Step = "equipment";

/** The session outlives its window, so that a window that is closed by accident loses no answer. */
const buildersByActor = new WeakMap<Actor, { session: BuilderSession; dialog: BuilderDialog }>();

class BuilderDialog extends FormDialog {
  static override DEFAULT_OPTIONS = {
    window: { title: "MOB.Builder.title", resizable: true },
    position: { width: 980, height: 720 },
  };

  protected readonly template = "games/swn/builder/dialog";

  readonly #session: BuilderSession;
  #step: Step;
  /** The decision that the user has expanded, instead of the first pending one. */
  #expandedId: string | undefined;

  constructor(session: BuilderSession) {
    super();
    this.#session = session;
    this.#step = session.resolveDraft().decisions.find(isPending)?.step ?? LAST_STEP;
  }

  /** Returns the pending decisions that block the primary button. */
  #listBlockingDecisions(decisions: readonly Decision[]): Decision[] {
    return decisions.filter((decision) => isPending(decision) && [decision.step, LAST_STEP].includes(this.#step));
  }

  /** Moves the focus to the first element that matches one of `selectors`, in their order. */
  #focusFirstMatch(...selectors: string[]): void {
    if (!this.rendered) return;
    const elements = selectors.map((selector) => this.element.querySelector<HTMLElement>(selector));
    elements.find(Boolean)?.focus();
  }

  async #showStep(step: Step): Promise<void> {
    this.#step = step;
    this.#expandedId = undefined;
    await this.render();
    this.#focusFirstMatch("[data-autofocus]");
    this.element.querySelector<HTMLInputElement>("input[data-autofocus]")?.select();
  }

  #moveStep(offset: number): Promise<void> {
    return this.#showStep(STEPS[STEPS.indexOf(this.#step) + offset] ?? this.#step);
  }

  async #selectOption(decision: Decision, option: Option): Promise<void> {
    if (option.reason) return;
    await this.#session.selectOption(decision.id, option.value);
    this.#expandedId = undefined;
    await this.render();
    // The button that had the focus has been removed.
    if (option.dice || isCollapsible(decision)) {
      this.#focusFirstMatch(".builder-decision.pending", "[type=submit]:enabled");
    }
  }

  async #completeRandomly(): Promise<void> {
    await this.#session.completeRandomly();
    await this.#showStep(LAST_STEP);
  }

  #prepareSteps(bindings: EventBindings, decisions: readonly Decision[]): object[] {
    return STEPS.map((step, index) => ({
      ...bindings.bindButton(`step-${step}`, localizeKey(`Builder.step.${step}`), () => this.#showStep(step)),
      number: index + 1,
      isCurrent: step === this.#step,
      isComplete: !decisions.some((decision) => decision.step === step && isPending(decision)),
    }));
  }

  #prepareIdentityInputs(bindings: EventBindings): object[] {
    const { identity, typedIdentity } = this.#session;
    return (["name", "goal"] as const).map((key) => {
      const saveText = this.withRender((text: string) => (typedIdentity[key] = text));
      return bindings.bindLiveInput(key, localizeKey(`Builder.identity.${key}`), identity[key], saveText);
    });
  }

  /** A decision of another step is named by that step, which tells the user where to go. */
  #formatBlocker(decision: Decision): string {
    return decision.step === this.#step ? getDecisionTitle(decision) : localizeKey(`Builder.step.${decision.step}`);
  }

  #prepareFooter(bindings: EventBindings, decisions: readonly Decision[]): object {
    const [blocker] = this.#listBlockingDecisions(decisions);
    const isLastStep = this.#step === LAST_STEP;
    const rollsHitPoints = blocker?.kind === "hitPoints" && !isLastStep;
    const isNameMissing = isLastStep && !this.#session.identity.name.trim();
    const blockerTitle = blocker && !rollsHitPoints ? this.#formatBlocker(blocker) : undefined;
    const missingTitle = blockerTitle ?? (isNameMissing ? localizeKey("Builder.identity.name") : undefined);
    const nextLabel = localizeKey(rollsHitPoints ? "Builder.rollAndContinue" : "Builder.next");
    return {
      statusText: missingTitle && localizeKey("Builder.pending", { title: missingTitle }),
      submitLabel: isLastStep ? localizeKey("Builder.finish") : nextLabel,
      randomButton:
        decisions.some(isPending) &&
        bindings.bindButton("random", localizeKey("Builder.randomizeRest"), () => this.#completeRandomly()),
      backButton:
        this.#step !== FIRST_STEP && bindings.bindButton("back", localizeKey("Builder.back"), () => this.#moveStep(-1)),
    };
  }

  protected prepareDialogContext(bindings: EventBindings): object {
    const { catalog, identity } = this.#session;
    const { decisions, character } = this.#session.resolveDraft();
    const stepDecisions = decisions.filter(({ step }) => step === this.#step);
    const expandedId = this.#expandedId ?? stepDecisions.find(isPending)?.id;
    const handlers: DecisionHandlers = {
      selectOption: (decision, option) => this.#selectOption(decision, option),
      toggleDecision: this.withRender(({ id }) => (this.#expandedId = id === this.#expandedId ? undefined : id)),
    };
    const hasScores = !decisions.some((decision) => decision.kind === "scoreMethod" && isPending(decision));
    return {
      rulesetId: SWN_RULESET.id,
      name: identity.name.trim() || this.#session.actor.name,
      step: this.#step,
      stepLabel: localizeKey(`Builder.step.${this.#step}`),
      steps: this.#prepareSteps(bindings, decisions),
      identityInputs: this.#step === LAST_STEP && this.#prepareIdentityInputs(bindings),
      decisions: stepDecisions.map((decision) =>
        buildDecisionContext(decision, decision.id === expandedId, { catalog, character }, bindings, handlers),
      ),
      ...buildSummaryContext({ catalog, character }, hasScores),
      ...this.#prepareFooter(bindings, decisions),
    };
  }

  protected override async onSubmit(): Promise<void> {
    if (this.#step === LAST_STEP) {
      await this.#session.finishCharacter();
      buildersByActor.delete(this.#session.actor);
      await this.close();
      return;
    }
    const [blocker] = this.#listBlockingDecisions(this.#session.resolveDraft().decisions);
    if (blocker?.kind === "hitPoints") await this.#session.selectOption(blocker.id, "rollHitPoints");
    else if (blocker) throwUserError("pendingDecision", { title: getDecisionTitle(blocker) });
    await this.#moveStep(1);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("keydown", handleOptionKey);
  }

  protected override onWorldChange(): unknown {
    const { actor } = this.#session;
    const isEditable = findActorByUuid(actor.uuid) && actor.isOwner && isBlankCharacter(requireActorModel(actor));
    return isEditable ? this.render() : this.close();
  }
}

/** An actor has at most one builder window. */
export async function openBuilder(actor: Actor): Promise<void> {
  const catalog = await loadItemCatalog();
  requireBlankCharacter(actor);
  const previous = buildersByActor.get(actor);
  const session = previous?.session ?? new BuilderSession(actor, catalog);
  const dialog = previous?.dialog.rendered ? previous.dialog : new BuilderDialog(session);
  buildersByActor.set(actor, { session, dialog });
  await dialog.openDialog();
}
