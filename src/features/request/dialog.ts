import { findCreatureModel, requireCreatureModel } from "../../actor/creature-model.ts";
import { getActivePartyActors, getPartyActors, getPartySkills, hasActiveOwner } from "../../actor/party.ts";
import { formatRequestedCheck } from "../../chat/card/format.ts";
import { GmRollDialog } from "../../checks/gm-roll-dialog.ts";
import type { ApiCall } from "../../checks/hotbar.ts";
import { buildBestCheck } from "../../checks/resolve-options.ts";
import { adaptRequestToSource } from "../../checks/resolve-skills.ts";
import { getAttributeLabel, getSkillLabel } from "../../config/labels.ts";
import type { Ruleset } from "../../config/rulesets.ts";
import { getWorldRuleset } from "../../config/settings.ts";
import { findActorByUuid } from "../../foundry/documents.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import { getPublicName, getSelectedActors } from "../../foundry/tokens.ts";
import type { RequestedCheck } from "../../rules/check-options.ts";
import { calculateSuccessProbability } from "../../rules/probability.ts";
import { catchUserError, throwUserError } from "../../rules/user-error.ts";
import { formatProbability } from "../../ui/check-summary.ts";
import { type ChipGroupContext, toggleSetEntry } from "../../ui/control-contexts.ts";
import { DifficultyPicker } from "../../ui/difficulty-picker.ts";
import type { EventBindings } from "../../ui/event-bindings.ts";
import { serializeWorldLink } from "../links/world-lookup.ts";
import { createRequest, getHideableFields, type RequestConfig } from "./create-request.ts";

export class RequestDialog extends GmRollDialog {
  static override DEFAULT_OPTIONS = { window: { title: "MOB.Tool.request" }, position: { width: 560 } };

  protected readonly template = "features/request/dialog";

  #tokenActors = getSelectedActors().filter(findCreatureModel);
  #ruleset = this.#getCurrentRuleset();
  #requestedActors = this.#getDefaultActors();
  #difficultyPicker = new DifficultyPicker(null);
  #request: RequestedCheck = {};

  constructor() {
    super();
    this.addRequiredHiddenFields(this.#tokenActors);
    this.addChatModeHiddenFields(getHideableFields(this.#tokenActors));
  }

  #getCurrentRuleset(): Ruleset {
    return this.#tokenActors[0] ? requireCreatureModel(this.#tokenActors[0]).ruleset : getWorldRuleset();
  }

  #getDefaultActors(): Set<Actor> {
    return new Set(this.#tokenActors.length ? this.#tokenActors : getActivePartyActors(this.#ruleset));
  }

  /** Keeps only the choices that still have a chip, because the GM could not clear any other. */
  protected override onWorldChange(): unknown {
    this.#tokenActors = this.#tokenActors.filter(({ uuid }) => findActorByUuid(uuid));
    if (this.#ruleset !== this.#getCurrentRuleset()) {
      this.#ruleset = this.#getCurrentRuleset();
      this.#requestedActors = this.#getDefaultActors();
      this.#difficultyPicker = new DifficultyPicker(null);
      this.#request = {};
    }
    this.#requestedActors = this.#requestedActors.intersection(this.#listedActors);
    const skills = getPartySkills(this.#ruleset);
    this.#request.skills &&= this.#request.skills.filter(({ skill }) => Object.hasOwn(skills, skill));
    return super.onWorldChange();
  }

  get #listedActors(): Set<Actor> {
    return new Set([...this.#tokenActors, ...getPartyActors(this.#ruleset)]);
  }

  /** Throws if nothing is selected to roll, or if the difficulty is invalid. */
  get #config(): RequestConfig {
    const { skills, attribute, save } = this.#request;
    if (!skills?.length && !attribute && !save) throwUserError("nothingToRoll");
    return {
      request: skills?.length ? this.#request : { attribute, save },
      difficulty: save ? null : this.#difficultyPicker.value,
      isHiddenFinal: true,
      ...this.cardOptions,
    };
  }

  #toggleSkill(skill: string): void {
    const { skills = [], attribute } = this.#request;
    const otherSkills = skills.filter((option) => option.skill !== skill);
    this.#request = { attribute, skills: otherSkills.length < skills.length ? otherSkills : [...skills, { skill }] };
  }

  #formatSuccessProbability(actor: Actor): string | undefined {
    const probability = catchUserError(() => {
      const { request, difficulty } = this.#config;
      const model = requireCreatureModel(actor);
      const actorRequest = adaptRequestToSource(model, request, [...this.#requestedActors].map(requireCreatureModel));
      return calculateSuccessProbability(buildBestCheck(model, actorRequest, difficulty), difficulty);
    });
    if (typeof probability === "number") return formatProbability(probability);
    return probability?.code === "trainingRequired" ? localizeKey("Party.trainingRequired") : undefined;
  }

  #bindActorChips(bindings: EventBindings): ChipGroupContext {
    const chips = [...this.#listedActors].map((actor) => {
      const isAbsent = actor.hasPlayerOwner && !hasActiveOwner(actor);
      return {
        label: getPublicName(actor),
        note: [isAbsent && localizeKey("Dialog.absent"), this.#formatSuccessProbability(actor)]
          .filter(Boolean)
          .join(" · "),
        isSelected: this.#requestedActors.has(actor),
        onSelect: this.withRender(() => toggleSetEntry(this.#requestedActors, actor)),
      };
    });
    return bindings.bindChips("actors", localizeKey("Dialog.who"), chips, "checkbox");
  }

  /** Returns the skill chips, then the constraint chips of each selected skill. */
  #bindSkillGroups(bindings: EventBindings): ChipGroupContext[] {
    const { skills: selectedSkills = [] } = this.#request;
    const skills = getPartySkills(this.#ruleset);
    const skillChips = this.bindSkillChips(bindings, {
      skills,
      inputType: "checkbox",
      isSelected: (key) => selectedSkills.some(({ skill }) => skill === key),
      onSelect: (key) => this.#toggleSkill(key),
    });
    const constraintGroups = selectedSkills.map((option) => {
      const chips = this.#ruleset.skillConstraints.map((key) => ({
        label: localizeKey(`Control.${key}`),
        isSelected: option[key] === true,
        onSelect: this.withRender(() => (option[key] = option[key] ? undefined : true)),
      }));
      const label = getSkillLabel(option.skill, skills[option.skill]);
      return bindings.bindChips(`constraints-${option.skill}`, label, chips, "checkbox");
    });
    return [skillChips, ...constraintGroups];
  }

  #bindAttributeChips(bindings: EventBindings): ChipGroupContext {
    const { skills, attribute, save } = this.#request;
    const chips = [undefined, ...this.#ruleset.attributes].map((key) => ({
      label: key ? getAttributeLabel(key) : localizeKey("Dialog.defaultAttribute"),
      isSelected: key === attribute && !save,
      onSelect: this.withRender(() => (this.#request = { skills, attribute: key })),
    }));
    return bindings.bindChips("attribute", localizeKey("Control.attribute"), chips);
  }

  #bindSaveChips(bindings: EventBindings): ChipGroupContext {
    const chips = this.#ruleset.saves.map((save) => ({
      label: localizeKey(`Save.${save}`),
      isSelected: save === this.#request.save,
      onSelect: this.withRender(() => (this.#request = { save })),
    }));
    return bindings.bindChips("save", localizeKey("Dialog.orSave"), chips);
  }

  protected prepareDialogContext(bindings: EventBindings): object {
    const ruleset = this.#ruleset;
    const actorChips = this.#bindActorChips(bindings);
    const chipGroups = [actorChips, ...this.#bindSkillGroups(bindings), this.#bindAttributeChips(bindings)];
    if (ruleset.saves.length) chipGroups.push(this.#bindSaveChips(bindings));
    return {
      rulesetId: ruleset.id,
      hasActors: actorChips.chips.length > 0,
      chipGroups,
      difficultyPicker:
        !this.#request.save && this.#difficultyPicker.prepareContext(bindings, ruleset, () => this.render()),
      ...this.prepareFooterContext(bindings, getHideableFields(this.#tokenActors)),
    };
  }

  protected serializeAsLink(): string {
    return serializeWorldLink({ ...this.#config, opponents: null });
  }

  protected serializeAsApiCall(): ApiCall & { name: string } {
    const { request, difficulty, hidden, title } = this.#config;
    const { skills, ...otherOptions } = request;
    // A macro for the whole party omits `actors`, so that it includes PCs that are added later.
    const isWholeParty =
      this.#requestedActors.symmetricDifference(new Set(getActivePartyActors(this.#ruleset))).size === 0;
    const isDefault = isWholeParty && this.#ruleset === getWorldRuleset();
    const actors = isDefault ? undefined : [...this.#requestedActors].map(({ uuid }) => uuid);
    return {
      name: formatRequestedCheck(request, this.#ruleset),
      verb: "request",
      args: [{ actors, skill: skills, ...otherOptions, difficulty, hide: hidden, title }],
    };
  }

  protected override async onSubmit(): Promise<void> {
    await createRequest([...this.#requestedActors], this.#config);
    await this.close();
  }
}
