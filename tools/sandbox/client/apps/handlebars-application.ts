import { deepClone, type Data } from "../../shared/data";
import type { ApplicationV2, RenderOptions } from "./application";
import { loadTemplates, renderTemplate } from "./templates";

interface TemplatePart {
  template: string;
  templates?: string[];
}

type Parts = Record<string, TemplatePart>;

type PartOptions = RenderOptions & { parts?: string[] };

function parsePart(partId: string, innerHTML: string): HTMLElement {
  const { children } = Object.assign(document.createElement("div"), { innerHTML });
  if (children.length !== 1) throw new Error(`Template part "${partId}" must render a single HTML element`);
  const element = children[0] as HTMLElement;
  element.dataset.applicationPart = partId;
  return element;
}

/** Replaces each rendered part whole. Unlike Foundry's, it restores neither focus nor scroll positions. */
export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Parts = {};

    #descriptors: Parts = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    _configureRenderParts(_options: PartOptions): Parts {
      return deepClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    _preparePartContext(_partId: string, context: Data, _options: PartOptions): Promise<Data> {
      return Promise.resolve(context);
    }

    override _configureRenderOptions(options: PartOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    override async _renderHTML(context: Data, options: PartOptions): Promise<Record<string, HTMLElement>> {
      const parts = Object.entries(this.#descriptors).filter(([partId]) => options.parts?.includes(partId));
      await loadTemplates(parts.flatMap(([, { template, templates = [] }]) => [template, ...templates]));
      const elements: Record<string, HTMLElement> = {};
      for (const [partId, { template }] of parts) {
        const partContext = await this._preparePartContext(partId, context, options);
        elements[partId] = parsePart(partId, await renderTemplate(template, partContext));
      }
      return elements;
    }

    /** A part that is not in `result` stays as it is. A new part is appended. */
    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement): void {
      for (const [partId, element] of Object.entries(result)) {
        const priorElement = content.querySelector(`[data-application-part="${partId}"]`);
        if (priorElement) priorElement.replaceWith(element);
        else content.append(element);
        this.#parts[partId] = element;
      }
    }
  };
}
