import Handlebars from "handlebars";
import type { Data } from "../../shared/data";
import { escapeHTML } from "../../shared/html";
import { TextEditor } from "../apps/text-editor";
import { isV14 } from "../core/connection";
import { createElement, createIconButton, parseHTML } from "../core/dom";
import { Hooks } from "../core/hooks";
import { getCurrentUser, collections } from "../core/registry";
import type { Roll } from "../dice/roll";
import type { ChatMessage } from "../documents/message";

const rollTemplate = Handlebars.compile(`<div class="dice-roll"><div class="dice-result">
  <div class="dice-formula">{{formula}}</div>
  <div class="dice-tooltip"><ol class="dice-rolls">
    {{#each dice}}<li class="roll die{{#if discarded}} discarded{{/if}}">{{result}}</li>{{/each}}
  </ol></div>
  <h4 class="dice-total">{{total}}</h4>
</div></div>`);

const renderRoll = ({ formula, dice, total }: Roll) =>
  rollTemplate({ formula, total, dice: dice.flatMap((die) => die.results) });
const renderMaskedRoll = () => rollTemplate({ formula: "???", total: "?" });

async function buildVisibleContent(message: ChatMessage) {
  const enrichText = (createHtmlElement: string) =>
    TextEditor.enrichHTML(createHtmlElement, { secrets: getCurrentUser().isGM });
  const showsRolls = message.isRoll && parseHTML(message.content).content.childElementCount === 0;
  const content = showsRolls ? message.rolls.map(renderRoll).join("") : await enrichText(message.content);
  return { alias: message.alias, flavor: await enrichText(message.flavor), content };
}

function buildMaskedContent({ author, rolls, system }: ChatMessage) {
  const alias = author?.name ?? "";
  const modelContent = isV14 ? (system as { _getHiddenContent?(): string })._getHiddenContent?.() : undefined;
  return {
    alias,
    flavor: `${escapeHTML(alias)} privately rolled some dice`,
    content: modelContent ?? rolls.map(renderMaskedRoll).join(""),
  };
}

/** Renders core's markup for `message`. Masking applies only to this markup, not to what hooks add. */
export async function renderMessage(
  message: ChatMessage,
  { canDelete = getCurrentUser().isGM }: Data,
): Promise<HTMLElement> {
  const { alias, flavor, content } = message.isContentVisible
    ? await buildVisibleContent(message)
    : buildMaskedContent(message);
  const recipients = message.whisper.map((id) => collections.User.get(id)?.name).join(", ");
  const createHtmlElement = (tag: "span" | "div", name: string, innerHTML: string) =>
    Object.assign(createElement(tag, { class: name }), { innerHTML });
  const controls = createElement(
    "span",
    { class: "message-metadata" },
    createIconButton("↗", "Pop Out Message", () => Hooks.callAll("sandbox.popOutMessage", message.storedId)),
    Boolean(canDelete) && createIconButton("✕", "Delete Message", () => message.delete()),
  );
  const header = createElement(
    "header",
    { class: "message-header flexrow" },
    createElement("h4", { class: "message-sender" }, alias),
    controls,
    recipients && message.isContentVisible && createElement("span", { class: "whisper-to" }, `To: ${recipients}`),
    flavor && createHtmlElement("span", "flavor-text", flavor),
  );
  const classes = ["chat-message message flexcol", recipients && "whisper", message.blind && "blind"].filter(Boolean);
  return createElement(
    "li",
    { class: classes.join(" "), "data-message-id": message.storedId },
    header,
    createHtmlElement("div", "message-content", content),
  );
}
