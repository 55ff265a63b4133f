// A card as lines of text. It is derived from the card's markup, so it has every section and nothing that is hidden.
import { createElement } from "../../ui/dom.ts";
import { EventBindings } from "../../ui/event-bindings.ts";
import { renderTemplate } from "../../ui/templates.ts";
import type { CardView } from "../card-view.ts";
import { prepareCardContext } from "./context.ts";

const CONTROL_SELECTOR = "button, input, select, summary";

/** A side's name and result share one line. */
const LINE_SELECTOR = "p, li, br, tr, h1, h2, h3, h4, h5, h6, div:not(.side-name, .result)";

function formatNode(node: Node): string {
  if (!(node instanceof Element)) return node instanceof Text ? node.data.replace(/\s+/g, " ") : "";
  if (node.matches(CONTROL_SELECTOR)) return "";
  const text = Array.from(node.childNodes, formatNode).join("");
  if (node.matches(".face")) return `[${text}]`;
  if (node.matches("td, th")) return `${text} `;
  return node.matches(LINE_SELECTOR) ? `\n${text}\n` : text;
}

/** Converts trusted `html` to lines of text, without its controls. */
export function formatHtmlAsText(html: string): string {
  return formatNode(createElement("div", { innerHTML: html }))
    .split("\n")
    .map((line) => line.replace(/ +/g, " ").trim())
    .filter(Boolean)
    .join("\n");
}

export function formatCardText(root: ChatMessage, view: CardView): string {
  const context = prepareCardContext({
    root,
    view,
    bindings: new EventBindings(),
    expandedSections: new Set(),
    toggleSection: () => undefined,
    isExport: true,
  });
  return formatHtmlAsText(renderTemplate("chat/card", context));
}
