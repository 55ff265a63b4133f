// Compares what a player's client rendered with what the server's messages allow that player to see.
import { replayStoredThread, replayThread } from "./thread.js";

export const canReadCard = ({ whisper, blind, author }, { id, isGM }) =>
  !whisper.length || ((isGM || !blind) && (whisper.includes(id) || (author === id && !blind)));

/** A client may not have received a reply yet, so this includes only the fields that no reply had revealed by `time`. */
function getPastState(log, card, time) {
  const state = replayThread(card, []);
  for (const reply of log.getReplies(card.id)) {
    if (reply.data.type === "reveal" && reply.time <= time) state.hidden.delete(reply.data.field);
  }
  return state;
}

function findLeaks(card, { hidden, sides }, render, user) {
  const { target, isDifficultyFromTarget, resultViewerId } = card.data;
  const isOwnDifficulty = isDifficultyFromTarget && target.ownerIds.includes(user.id);
  const npcs = [...sides, ["target", target]].filter(([, participant]) => participant && !participant.isPc);
  const isNpcShown = ([id, { name }]) => render.npcNames.includes(name) || render.rolledSideIds.includes(id);
  const isLeakedBySecret = {
    "private roll": !canReadCard(card, user) && (render.hasContent || render.hasResult),
    result: hidden.has("result") && resultViewerId !== user.id && render.hasResult,
    difficulty: hidden.has("difficulty") && !isOwnDifficulty && render.hasDifficulty,
    NPC: hidden.has("npc") && npcs.some(isNpcShown),
  };
  return Object.keys(isLeakedBySecret).filter((secret) => isLeakedBySecret[secret]);
}

/** Returns the `errors`, and the `checkCount` of renders whose card had a secret from `user`. */
export function checkSecrets(log, user, { pastRenders, currentRenders, announcements }) {
  const errors = new Set();
  let checkCount = 0;
  const checkRender = (render, getState) => {
    const message = log.messages.get(render.id);
    const card = log.messages.get(message.rootId) ?? message;
    const state = getState(card);
    if (state.hidden.size || !canReadCard(card, user)) checkCount++;
    for (const secret of findLeaks(card, state, render, user))
      errors.add(`${user.name} saw a hidden ${secret} in message ${render.id}`);
  };
  for (const render of pastRenders) checkRender(render, (card) => getPastState(log, card, render.time));
  // A reply that was posted while its NPC was revealed keeps that speaker in its element, which is then not displayed.
  for (const render of currentRenders.filter(({ isDisplayed }) => isDisplayed))
    checkRender(render, (card) => replayStoredThread(log, card));
  for (const { time, npcNames } of announcements) {
    // Only the name of an NPC without an actor identifies one card.
    for (const name of npcNames.filter((npcName) => npcName.startsWith("Lurker"))) {
      const card = log.messages.values().find(({ data }) => data.sides?.at(-1).name === name);
      if (!canReadCard(card, user) || getPastState(log, card, time).hidden.has("npc"))
        errors.add(`${user.name} was announced the hidden NPC ${name}`);
    }
  }
  return { errors: [...errors], checkCount };
}
