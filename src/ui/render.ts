// Every dialog and card is one template that is morphed in place, with its event handlers bound by key.
import { defineMixin } from "../foundry/applications.ts";
import { createElement } from "./dom.ts";
import { EventBindings } from "./event-bindings.ts";
import { morphChildren } from "./morph.ts";
import { renderTemplate } from "./templates.ts";

export interface RenderSpec {
  template: string;
  context: object;
  bindings: EventBindings;
}

const bindingsByContainer = new WeakMap<HTMLElement, EventBindings>();

/** Foundry's custom elements are defined only in the main window, so a detached window's document must not parse them. */
function parseInMainDocument(innerHTML: string): HTMLElement {
  return createElement("div", { innerHTML });
}

export function renderInto(container: HTMLElement, { template, context, bindings }: RenderSpec): void {
  const innerHTML = renderTemplate(template, context);
  if (bindingsByContainer.has(container)) {
    morphChildren(container, parseInMainDocument(innerHTML));
  } else {
    if (container.ownerDocument === document) container.innerHTML = innerHTML;
    else container.replaceChildren(...parseInMainDocument(innerHTML).childNodes);
    EventBindings.attachListeners(container, () => bindingsByContainer.get(container));
  }
  bindingsByContainer.set(container, bindings);
}

/** For an application whose `_prepareContext` returns a `RenderSpec`. Foundry's Handlebars mixin replaces whole parts. */
export const MorphApplicationMixin = defineMixin(
  (Base: typeof foundry.applications.api.ApplicationV2) =>
    class MorphApplication extends Base {
      protected override _renderHTML(spec: object): Promise<object> {
        return Promise.resolve(spec);
      }

      protected override _replaceHTML(spec: RenderSpec, content: HTMLElement): void {
        renderInto(content, spec);
      }
    },
);
