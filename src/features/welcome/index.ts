import { type MessageContent, type MessageRenderContext, registerMessageType } from "../../chat/message-types.ts";
import { SystemDataModel } from "../../config/data-model.ts";
import { RULESETS } from "../../config/rulesets.ts";
import { getWorldRuleset } from "../../config/settings.ts";
import { openSheet } from "../../foundry/applications.ts";
import { SYSTEM_ID } from "../../foundry/constants.ts";
import { createActors, createMessage } from "../../foundry/documents.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import { notifyInfo, runWithErrorNotification } from "../../foundry/notifications.ts";
import { runEdit } from "../../ui/input-queue.ts";
import { observeWorld } from "../../ui/world-observers.ts";
import { ContestDialog } from "../contest/dialog.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "meet-or-beat.welcomed": boolean;
  }
}

class WelcomeMessageModel extends SystemDataModel<ChatMessage> {}

/** One GM posts the card when the world is first opened. */
async function postWelcomeCard(): Promise<void> {
  if (!game.user.isActiveGM || game.settings.get(SYSTEM_ID, "welcomed")) return;
  const message = await createMessage({
    type: "welcome",
    speaker: { alias: localizeKey("title") },
    content: localizeKey("Welcome.heading"),
    whisper: game.users.filter(({ isGM }) => isGM).map(({ id }) => id),
  });
  // Two GMs who connect together can both be the active GM for a moment. The card that the server created first stays.
  const firstCard = game.messages.find(({ system }) => system instanceof WelcomeMessageModel);
  if (firstCard?.id === message.id) await game.settings.set(SYSTEM_ID, "welcomed", true);
  else await message.delete();
}

const loadPackDocuments = async (packName: string): Promise<(Actor | JournalEntry)[]> =>
  ((await game.packs.get(`${SYSTEM_ID}.${packName}`)?.getDocuments()) ?? []) as (Actor | JournalEntry)[];

async function addSampleActors(): Promise<void> {
  const samples = await loadPackDocuments(`${getWorldRuleset().id}-characters`);
  const newSamples = samples.filter(({ name }) => !game.actors.find((actor) => actor.name === name));
  await createActors(newSamples.map((actor) => ({ ...actor.toObject(), _id: undefined })));
  notifyInfo(localizeKey("Welcome.added", { count: newSamples.length }));
}

async function openGuide(): Promise<void> {
  const [guide] = await loadPackDocuments("guide");
  if (guide) await openSheet(guide);
}

function prepareWelcomeContent({ message, bindings, requestRender }: MessageRenderContext): MessageContent {
  observeWorld(message, requestRender);
  // As an edit, it is saved before a click on the next step reads it.
  const selectRuleset = (id: string): Promise<void> => runEdit(() => game.settings.set(SYSTEM_ID, "game", id));
  const rulesetButtons = RULESETS.keys.map((id) =>
    bindings.bindButton(id, localizeKey(`Game.${id}`), () => selectRuleset(id), {
      ariaPressed: `${id === getWorldRuleset().id}`,
    }),
  );
  const stepButtons = [
    bindings.bindButton("samples", localizeKey("Welcome.samples"), addSampleActors),
    bindings.bindButton("contest", localizeKey("Welcome.contest"), () => new ContestDialog().openDialog()),
    bindings.bindButton("guide", localizeKey("Welcome.guide"), openGuide),
  ];
  return {
    template: "features/welcome/card",
    context: { rulesetId: getWorldRuleset().id, rulesetButtons, stepButtons },
  };
}

export function registerWelcome(): void {
  game.settings.register(SYSTEM_ID, "welcomed", { scope: "world", config: false, type: Boolean, default: false });
  registerMessageType({ type: "welcome", model: WelcomeMessageModel, prepareContent: prepareWelcomeContent });
  Hooks.once("ready", () => void runWithErrorNotification(postWelcomeCard));
}
