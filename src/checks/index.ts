import { trackActiveClick } from "./active-click.ts";
import { registerAnswerActions } from "./answer-actions.ts";
import { registerAnswerReply } from "./answer-reply.ts";
import { registerHotbarDrop } from "./hotbar.ts";

export function registerChecks(): void {
  registerAnswerReply();
  registerAnswerActions();
  registerHotbarDrop();
  trackActiveClick();
}
