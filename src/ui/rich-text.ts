// Rich text that is copied into a message.
import { createElement } from "./dom.ts";

/** Secret blocks, and elements that would act as controls of the card. */
const REMOVED_SELECTOR = ".secret, secret-block, form, button, input, select, textarea, iframe";

/** A class, a style or a data attribute could imitate a part of the card, or trigger one of its handlers. */
const ALLOWED_ATTRIBUTES = new Set(["href", "src", "alt", "colspan", "rowspan", "start"]);

/** A template's content is inert: it loads no image and upgrades no custom element. */
const parseInertHtml = (innerHTML: string): HTMLTemplateElement => createElement("template", { innerHTML });

function removeSecretsAndControls({ content }: HTMLTemplateElement): void {
  for (const element of content.querySelectorAll(REMOVED_SELECTOR)) element.remove();
}

/** Returns `html` without scripts, secret blocks and controls. The result is blank if it would show nothing. */
export function sanitizeRichText(html: string): string {
  const template = parseInertHtml(html);
  // This comes first, because `cleanHTML` may drop the markup of a secret block and keep its text.
  removeSecretsAndControls(template);
  template.innerHTML = foundry.utils.cleanHTML(template.innerHTML);
  for (const element of template.content.querySelectorAll("*")) {
    for (const name of element.getAttributeNames()) {
      if (!ALLOWED_ATTRIBUTES.has(name)) element.removeAttribute(name);
    }
  }
  return template.content.textContent.trim() || template.content.querySelector("img") ? template.innerHTML : "";
}

export const getTextLength = (html: string): number => parseInertHtml(html).content.textContent.length;
