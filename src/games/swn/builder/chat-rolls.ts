// The builder's rolls are stored in their chat messages, so neither closing it nor reloading allows another roll.
import * as v from "valibot";
import { getMessageVisibility } from "../../../foundry/compatibility.ts";
import { SYSTEM_ID } from "../../../foundry/constants.ts";
import { createMessage } from "../../../foundry/documents.ts";
import { type FormulaResult, rollFormula } from "../../../foundry/formulas.ts";
import { localizeKey } from "../../../foundry/i18n.ts";
import { renderTemplate } from "../../../ui/templates.ts";
import type { CreationDice, CreationRoll, Draft } from "../rules/creation/decisions.ts";
import { resolveDraft } from "../rules/creation/resolve-draft.ts";
import type { ItemCatalog } from "./item-catalog.ts";
import { getDecisionTitle } from "./labels.ts";
import { describeAnswer } from "./option-text.ts";

const FLAG_KEY = "swnCreation";

const FLAG_SCHEMA = v.object({
  actorUuid: v.string(),
  rolls: v.array(
    v.object({ decisionId: v.string(), faces: v.array(v.number()), choices: v.record(v.string(), v.string()) }),
  ),
});

export interface RolledDice {
  rolls: Roll[];
  faces: number[];
}

export async function rollCreationDice(
  { count, sides, rollCount = 1 }: CreationDice,
  isInteractive: boolean,
): Promise<RolledDice> {
  const results: FormulaResult[] = [];
  while (results.length < rollCount) results.push(await rollFormula(`${count}d${sides}`, {}, isInteractive));
  return { rolls: results.map(({ roll }) => roll), faces: results.flatMap(({ faces }) => faces) };
}

/** Returns the rolls that the owners of `actor` have posted for it, oldest first. */
export function readCreationRolls(actor: Actor): CreationRoll[] {
  return game.messages.contents
    .flatMap((message) => {
      const flag = foundry.utils.getProperty(message, `flags.${SYSTEM_ID}.${FLAG_KEY}`);
      if (!flag || !v.is(FLAG_SCHEMA, flag) || flag.actorUuid !== actor.uuid) return [];
      const isOwnerRoll = message.author && actor.testUserPermission(message.author, "OWNER");
      return isOwnerRoll ? [{ timestamp: message.timestamp, rolls: flag.rolls }] : [];
    })
    .sort((a, b) => a.timestamp - b.timestamp)
    .flatMap(({ rolls }) => rolls);
}

/** Foundry would list the dice without saying what each is for. */
function renderRollLines(draft: Draft, creationRolls: readonly CreationRoll[], catalog: ItemCatalog): string {
  const { decisions, character } = resolveDraft(draft, catalog);
  const lines = decisions
    .filter(({ id }) => creationRolls.some(({ decisionId }) => decisionId === id))
    .map((decision) => ({ title: getDecisionTitle(decision), ...describeAnswer(decision, { catalog, character }) }));
  return renderTemplate("games/swn/builder/roll-message", { lines });
}

/** `draft` includes `creationRolls`. A player's message is public in every chat mode, so that the GM sees each roll. */
export async function postCreationRolls(
  actor: Actor,
  draft: Draft,
  catalog: ItemCatalog,
  { creationRolls, rolls }: { creationRolls: readonly CreationRoll[]; rolls: Roll[] },
): Promise<void> {
  await createMessage({
    speaker: ChatMessage.getSpeaker({ actor }),
    flavor: localizeKey("Builder.title"),
    content: renderRollLines(draft, creationRolls, catalog),
    rolls,
    sound: CONFIG.sounds.dice,
    flags: { [SYSTEM_ID]: { [FLAG_KEY]: { actorUuid: actor.uuid, rolls: creationRolls } } },
    ...(game.user.isGM && getMessageVisibility()),
  });
}
