import { getChatInputText } from "../../foundry/compatibility.ts";
import { SYSTEM_ID } from "../../foundry/constants.ts";
import { runWithErrorNotification } from "../../foundry/notifications.ts";
import { stopKeybindingPropagation } from "../../ui/dom.ts";
import { runAction } from "../../ui/input-queue.ts";
import { enrichLink, getLinkForButton } from "./enricher.ts";
import { executeChatCommand, executeLink, requestFromParty } from "./execute.ts";
import { enrichLinkFragment, joinLinkFragment } from "./fragments.ts";
import { CHAT_COMMAND_PATTERN, LINK_FRAGMENT_PATTERN, LINK_PATTERN } from "./syntax.ts";
import { parseWorldLink } from "./world-lookup.ts";

const findLinkButton = ({ target }: Event): HTMLElement | null => (target as HTMLElement).closest("[role=button]");

/** All links share these listeners, so adding them again to a link that was moved in the page has no effect. */
function onLinkClick(event: MouseEvent): void {
  const button = findLinkButton(event);
  if (!button || event.detail > 1) return;
  void runAction(button, "click", () => {
    const link = getLinkForButton(button);
    return button.matches(".request") ? requestFromParty(link) : executeLink(link, event);
  });
}

/** Browsers activate an anchor without `href` on no key. */
function onLinkKeyDown(event: KeyboardEvent): void {
  stopKeybindingPropagation(event);
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  event.stopPropagation();
  if (event.repeat) return;
  findLinkButton(event)?.dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey: event.shiftKey }));
}

/** Returns false for one of our commands, so that Foundry does not post it. */
function onChatInput(input: string): boolean {
  const [, command, text = "", title] = CHAT_COMMAND_PATTERN.exec(getChatInputText(input).trim()) ?? [];
  if (!command) return true;
  void runWithErrorNotification(() => executeChatCommand(parseWorldLink(command, text, title)));
  return false;
}

function registerEnricher(name: string, pattern: RegExp, enrich: (match: RegExpMatchArray) => HTMLElement): void {
  // Foundry calls `onRender` only for an enricher with an `id`, which the v13 types omit.
  const identity = { id: `${SYSTEM_ID}-${name}` };
  CONFIG.TextEditor.enrichers.push({
    ...identity,
    pattern,
    enricher: (match) => Promise.resolve(enrich(match)),
    onRender: (element) => {
      joinLinkFragment(element);
      element.addEventListener("click", onLinkClick);
      element.addEventListener("keydown", onLinkKeyDown);
    },
  });
}

export function registerLinks(): void {
  // Fragments are first, because `LINK_PATTERN` also matches them, as unclosed links.
  registerEnricher("link-fragment", LINK_FRAGMENT_PATTERN, enrichLinkFragment);
  registerEnricher("link", LINK_PATTERN, enrichLink);
  Hooks.on("chatMessage", (_chatLog, input) => onChatInput(input));
}
