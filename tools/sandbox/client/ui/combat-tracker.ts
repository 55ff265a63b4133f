import { createButton, createElement, requireElement } from "../core/dom";
import { trackTask } from "../core/pending-tasks";
import { getCurrentCombat, getCurrentScene, getCurrentUser } from "../core/registry";
import { Combat, type Combatant } from "../documents/combat";
import { canvas } from "./canvas";
import { getChangeHooks, renderOnHooks } from "./panel";

const createActionButton = (label: string, performAction: () => Promise<unknown>) =>
  createButton(label, () => trackTask(performAction()));

async function addSelectedTokens(): Promise<void> {
  const sceneId = getCurrentScene()?.id;
  const combat = getCurrentCombat() ?? ((await Combat.create({ scene: sceneId, active: true })) as Combat);
  const entries = (canvas.tokens?.controlled ?? [])
    .filter(({ id }) => !combat.combatants.some(({ tokenId }) => tokenId === id))
    .map(({ document: { id, actorId, hidden } }) => ({ tokenId: id, sceneId, actorId, hidden }));
  await combat.createEmbeddedDocuments("Combatant", entries);
}

function renderCombatant(combat: Combat, combatant: Combatant): HTMLElement {
  const { storedId, name, initiative, isOwner } = combatant;
  return createElement(
    "li",
    {
      class: `combatant directory-item${combatant === combat.combatant ? " active" : ""}`,
      "data-combatant-id": storedId,
    },
    createElement("span", { class: "entry-name" }, name),
    initiative === null
      ? isOwner && createActionButton("Roll Initiative", () => combat.rollInitiative([storedId]))
      : createElement("strong", { class: "token-initiative" }, String(initiative)),
  );
}

function renderCombat(combat: Combat): HTMLElement[] {
  const { isGM } = getCurrentUser();
  const rows = combat.turns
    .filter(({ hidden }) => isGM || !hidden)
    .map((combatant) => renderCombatant(combat, combatant));
  const turnButtons = combat.started
    ? [
        createActionButton("Next Turn", () => combat.nextTurn()),
        createActionButton("Next Round", () => combat.nextRound()),
      ]
    : [createActionButton("Begin Combat", () => combat.startCombat())];
  const controls = [
    createActionButton("Roll All", () => combat.rollAll()),
    createActionButton("Reset Initiative", () => combat.resetAll()),
    ...turnButtons,
    createActionButton("End Combat", () => combat.delete()),
  ];
  return [
    createElement("h4", {}, combat.started ? `Round ${String(combat.round)}` : "Not started"),
    createElement("ol", { class: "combat-tracker directory-list plain" }, ...rows),
    createElement("div", { class: "action-buttons flexrow" }, ...(isGM ? controls : [])),
  ];
}

export function renderCombatTracker(): void {
  renderOnHooks(
    () => {
      const combat = getCurrentCombat();
      const addButton =
        combat || getCurrentUser().isGM
          ? createActionButton("Add Selected Tokens", addSelectedTokens)
          : "There is no combat.";
      requireElement("#combat").replaceChildren(addButton, ...(combat ? renderCombat(combat) : []));
    },
    getChangeHooks("Combat", "Combatant"),
  );
}
