// When the current scene began. What a new scene or a rest restores cannot be spent on an earlier roll.
import { SYSTEM_ID } from "../foundry/constants.ts";
import { getSourceProperty } from "../foundry/documents.ts";
import type { ResourceChange } from "../resources/resource-model.ts";
import { RESTS_BY_ACTOR_UUID } from "./message-index.ts";
import { isDuplicateMessage } from "./message-models.ts";
import { getCreatedTime, getLatestMessageTime } from "./message-time.ts";
import { getMessageAuthor } from "./threads.ts";
import { findUndoMessage } from "./undo.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "meet-or-beat.sceneStartTime": number;
  }
}

const REST_TIME_PATH = `flags.${SYSTEM_ID}.restTime`;

const isRestInEffect = (rest: ChatMessage): boolean =>
  getMessageAuthor(rest).isGM && !isDuplicateMessage(rest) && !findUndoMessage(rest);

export function isInCurrentScene(message: ChatMessage, actor: Actor): boolean {
  const time = getCreatedTime(message);
  const rests = RESTS_BY_ACTOR_UUID.getMessages(actor.uuid);
  if (rests.some((rest) => getCreatedTime(rest) >= time && isRestInEffect(rest))) return false;
  const restTime = Number(getSourceProperty(actor, REST_TIME_PATH) ?? 0);
  return time > Math.max(game.settings.get(SYSTEM_ID, "sceneStartTime"), restTime);
}

/** Builds the change that starts a new scene for `actor` alone, at a rest that has no message. */
export const buildRestChange = (actor: Actor): ResourceChange => ({
  document: actor,
  operations: [],
  changes: { [REST_TIME_PATH]: getLatestMessageTime() },
});

export async function recordSceneStart(): Promise<void> {
  await game.settings.set(SYSTEM_ID, "sceneStartTime", getLatestMessageTime());
}

export function registerSceneTime(onChange: () => void): void {
  game.settings.register(SYSTEM_ID, "sceneStartTime", {
    scope: "world",
    config: false,
    type: Number,
    default: -1,
    onChange,
  });
}
