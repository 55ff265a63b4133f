import { isV14 } from "../core/connection";
import { Hooks } from "../core/hooks";
import { readSetting, settings } from "../core/settings";
import type { ChatMessage } from "../documents/message";

const MODULE_ID = "dice-so-nice";

/** One entry for each message whose dice this client would animate. A ghost die has the face 0. */
export const diceAnimations: { messageId: string; dice: number[]; finished: boolean }[] = [];

function shouldAnimate(message: ChatMessage): boolean {
  const dice = message.rolls.flatMap((roll) => roll.dice);
  const isShown = message.isContentVisible || readSetting(`${MODULE_ID}.showGhostDice`) === "1";
  const interception = { willTrigger3DRoll: isShown && dice.some(({ method }) => method !== "manual") };
  // Version 6 added this hook, and requires Foundry 14.
  if (isV14) Hooks.callAll("diceSoNiceMessagePreProcess", message.storedId, interception);
  Hooks.callAll("diceSoNiceMessageProcessed", message.storedId, interception);
  return interception.willTrigger3DRoll;
}

function onCreateMessage(message: ChatMessage): void {
  if (!shouldAnimate(message)) return;
  const results = message.rolls.flatMap((roll) => roll.dice).flatMap((die) => die.results);
  const dice = results.map(({ result }) => (message.isContentVisible ? result : 0));
  diceAnimations.push({ messageId: message.storedId, dice, finished: false });
}

function waitFor3DAnimationByMessageID(targetId: string): Promise<boolean> {
  const isAnimating = diceAnimations.some(({ messageId, finished }) => messageId === targetId && !finished);
  if (!isAnimating) return Promise.resolve(true);
  return new Promise((resolve) => {
    const hookId = Hooks.on("diceSoNiceRollComplete", (messageId: string) => {
      if (messageId !== targetId) return;
      Hooks.off("diceSoNiceRollComplete", hookId);
      resolve(true);
    });
  });
}

/** Simulates Dice So Nice 6. Like an interactive throw, an animation runs until `finishDiceAnimations` is called. */
export function startDiceSoNice() {
  settings.register(MODULE_ID, "immediatelyDisplayChatMessages", { scope: "world", type: Boolean, default: false });
  settings.register(MODULE_ID, "showGhostDice", { scope: "world", type: String, default: "0" });
  Hooks.on("createChatMessage", onCreateMessage);
  return { isEnabled: () => true, waitFor3DAnimationByMessageID };
}

export function finishDiceAnimations(messageId?: string): void {
  for (const animation of diceAnimations) {
    if (animation.finished || (messageId && messageId !== animation.messageId)) continue;
    animation.finished = true;
    Hooks.callAll("diceSoNiceRollComplete", animation.messageId);
  }
}
