import { toPlainObject, toStringOrEmpty, type Data } from "../../shared/data";
import { createElement, parseHTML } from "../core/dom";
import { CONFIG, type Enricher } from "../core/registry";
import { Roll } from "../dice/roll";
import { fromUuid } from "../documents/uuid";

const CORE_ENRICHERS: Enricher[] = [
  {
    pattern: /@UUID\[([^\]#]+)[^\]]*](?:{([^}]+)})?/g,
    async enricher([, uuid = "", label]) {
      const target = await fromUuid(uuid);
      const linkAttributes = {
        class: target ? "content-link" : "content-link broken",
        draggable: "true",
        "data-link": "",
      };
      return createElement(
        "a",
        { ...linkAttributes, "data-uuid": uuid, "data-type": target?.documentName ?? "" },
        label ?? target?.name ?? uuid,
      );
    },
  },
  {
    pattern: /\[\[(\/r(?:oll)? )?([^[\]]+)]](?:{([^}]+)})?/g,
    async enricher([, rollCommand, formula = "", label], { rolls = true, rollData }) {
      if (!rolls || !Roll.validate(formula)) return null;
      const roll = new Roll(formula, toPlainObject(rollData));
      if (rollCommand)
        return createElement("a", { class: "inline-roll roll", "data-formula": roll.formula }, label ?? roll.formula);
      return createElement("a", { class: "inline-roll inline-result" }, String((await roll.evaluate()).total));
    },
  },
];

function collectTextNodes(root: Node): Text[] {
  return [...root.childNodes].flatMap((node) => (node instanceof Text ? [node] : collectTextNodes(node)));
}

async function applyEnricher(root: Node, config: Enricher, options: Data): Promise<void> {
  for (const node of collectTextNodes(root)) {
    for (const match of [...node.data.matchAll(config.pattern)].reverse()) {
      const result = await config.enricher(match, options);
      if (!result) continue;
      const matchedNode = node.splitText(match.index);
      matchedNode.splitText(match[0].length);
      matchedNode.replaceWith(config.id && config.onRender ? wrapEnrichedContent(result, config.id) : result);
    }
  }
}

function wrapEnrichedContent(result: HTMLElement, id: string): HTMLElement {
  const wrapper = document.createElement("enriched-content");
  wrapper.setAttribute("enricher", id);
  wrapper.append(result);
  return wrapper;
}

export const TextEditor = {
  /** The result is a string, so listeners that an enricher attaches are lost. It is not sanitized. */
  async enrichHTML(html: string | undefined, options: Data = {}): Promise<string> {
    const template = parseHTML(toStringOrEmpty(html));
    if (!options.secrets) {
      for (const secret of template.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    }
    for (const config of [...CORE_ENRICHERS, ...CONFIG.TextEditor.enrichers])
      await applyEnricher(template.content, config, options);
    return template.innerHTML;
  },

  getDragEventData(event: DragEvent): Data {
    try {
      return toPlainObject(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
    } catch {
      return {};
    }
  },
};
