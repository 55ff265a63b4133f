import { SYSTEM_ID } from "./constants.ts";

export interface TemplatePart {
  template: string;
  /** The partials that it needs. */
  templates?: string[];
}

export type TemplateParts = Record<string, TemplatePart>;

/** The members of `HandlebarsApplicationMixin` that the sheets use. */
export declare class HandlebarsSheet extends foundry.applications.sheets.ItemSheetV2 {
  get parts(): Partial<Record<string, HTMLElement>>;
  protected _configureRenderParts(options: object): TemplateParts;
}

/** The mixin's own type exceeds the compiler's recursion limit when a class extends it. */
export function applyHandlebarsMixin(Base: typeof foundry.applications.sheets.ItemSheetV2): typeof HandlebarsSheet {
  const applyMixin = foundry.applications.api.HandlebarsApplicationMixin as unknown as (base: unknown) => unknown;
  return applyMixin(Base) as typeof HandlebarsSheet;
}

/** `name` is a path below `templates/`, without the extension. */
export const getTemplatePath = (name: string): string => `systems/${SYSTEM_ID}/templates/${name}.hbs`;

/** Builds an entry of `PARTS`. */
export const createPart = (name: string, ...partialNames: string[]): TemplatePart => ({
  template: getTemplatePath(name),
  templates: partialNames.map(getTemplatePath),
});
