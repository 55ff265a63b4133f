// Renders a link for this viewer.
import { localizeKey } from "../../foundry/i18n.ts";
import { catchUserError, throwUserError, UserError } from "../../rules/user-error.ts";
import { createElement } from "../../ui/dom.ts";
import { formatLinkError, formatLinkLabel } from "./link-text.ts";
import type { RollLink } from "./syntax.ts";
import { parseWorldLink } from "./world-lookup.ts";

/** A rendered link holds only a random handle, so that a secret value never reaches the page. */
const handlesBySource = new Map<string, string>();
const linksByHandle = new Map<string, RollLink>();

export function getLinkForButton(button: HTMLElement): RollLink {
  const link = linksByHandle.get(button.parentElement?.dataset.handle ?? "");
  if (!link) throwUserError("linkStale");
  return link;
}

const createInvalidLinkElement = (command: string, text: string, error: UserError): HTMLElement =>
  createElement("span", { className: "mob-link invalid", textContent: formatLinkError(command, text, error) });

/** An anchor, because a read-only sheet or journal disables every `<button>`. */
function createLinkButton(textContent: string, title: string, className = ""): HTMLElement {
  return createElement("a", { role: "button", tabIndex: 0, textContent, title, className });
}

export function enrichLink([source, command = "", text = "", closingBrackets, title]: RegExpMatchArray): HTMLElement {
  const link =
    closingBrackets === "]]"
      ? catchUserError(() => parseWorldLink(command, text, title))
      : new UserError("linkUnclosed");
  if (link instanceof UserError) return createInvalidLinkElement(command, text, link);
  const handle = handlesBySource.get(source) ?? foundry.utils.randomID();
  handlesBySource.set(source, handle);
  linksByHandle.set(handle, link);

  const label = formatLinkLabel(link);
  const element = createElement("span", { className: "mob-link" });
  element.dataset.handle = handle;
  element.append(createLinkButton(link.title ?? label, label));
  if (game.user.isGM)
    element.append(createLinkButton(localizeKey("Link.request"), localizeKey("Link.requestHint"), "request"));
  return element;
}
