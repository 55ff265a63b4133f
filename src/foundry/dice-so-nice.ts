// The API of the Dice So Nice module.
import { getUntypedHooks } from "./registration.ts";

interface GameWithDiceModule {
  dice3d?: { isEnabled(): boolean; waitFor3DAnimationByMessageID(messageId: string): Promise<unknown> };
  settings: { get(namespace: string, key: string): unknown };
}

interface AnimationDecision {
  willTrigger3DRoll: boolean;
}

/** Calls `listener` for each message whose result this user sees only after its animation, which `completion` awaits. */
export function onDiceAnimation(listener: (messageId: string, completion: Promise<unknown>) => void): void {
  getUntypedHooks().on("diceSoNiceMessageProcessed", (messageId: string, { willTrigger3DRoll }: AnimationDecision) => {
    const { dice3d, settings } = game as unknown as GameWithDiceModule;
    if (!willTrigger3DRoll || !dice3d?.isEnabled()) return;
    if (settings.get("dice-so-nice", "immediatelyDisplayChatMessages")) return;
    // The module starts the animation after this hook returns, or decides against it.
    const completion = Promise.resolve().then(() => dice3d.waitFor3DAnimationByMessageID(messageId));
    listener(messageId, completion);
  });
}

/** Cancels the animation of each message for which `shouldSkip` returns true. Call it before `onDiceAnimation`. */
export function skipDiceAnimations(shouldSkip: (message: ChatMessage) => boolean): void {
  // Version 5 has only the second hook.
  for (const hook of ["diceSoNiceMessagePreProcess", "diceSoNiceMessageProcessed"]) {
    getUntypedHooks().on(hook, (messageId: string, decision: AnimationDecision) => {
      const message = game.messages.get(messageId);
      if (decision.willTrigger3DRoll && message && shouldSkip(message)) decision.willTrigger3DRoll = false;
    });
  }
}
