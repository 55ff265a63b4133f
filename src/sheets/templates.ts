// What the sheets' templates add to Foundry's Handlebars instance. Every name is prefixed, since modules share it.
import { getTemplatePath } from "../foundry/handlebars.ts";
import type { InputContext } from "../ui/control-contexts.ts";
import { renderTemplate } from "../ui/templates.ts";
import { buildFieldContext } from "./field-context.ts";

const PARTIAL_NAMES = [
  "bar",
  "breakdown",
  "effect-list",
  "item-list",
  "item-row",
  "money",
  "notes",
  "portrait",
  "roll",
  "skills",
  "stat",
  "tab",
];

interface FieldHelperOptions {
  hash: { label?: string; isLabelHidden?: boolean; isWide?: boolean };
  data: { root: { document: Actor | Item } };
}

/** `{{mobField "hp.value"}}` renders the input of a field below `system`. A `label` replaces the field's own. */
function renderField(path: string, { hash, data }: FieldHelperOptions): Handlebars.SafeString {
  return new Handlebars.SafeString(
    renderTemplate("ui/input", { ...buildFieldContext(data.root.document, path), ...hash }),
  );
}

/** `{{mobInput context}}` renders an input that has no field of its own in the schema. */
const renderInput = (context: InputContext): Handlebars.SafeString =>
  new Handlebars.SafeString(renderTemplate("ui/input", context));

let partialsPromise: Promise<unknown> | undefined;

/** On the first call, registers `templates/sheets/partials/<name>.hbs` as `mob.<name>`. */
export function loadSheetPartials(): Promise<unknown> {
  const entries = PARTIAL_NAMES.map((name) => [`mob.${name}`, getTemplatePath(`sheets/partials/${name}`)] as const);
  partialsPromise ??= foundry.applications.handlebars.loadTemplates(Object.fromEntries(entries));
  return partialsPromise;
}

export function registerSheetHelpers(): void {
  Handlebars.registerHelper("mobField", renderField);
  Handlebars.registerHelper("mobInput", renderInput);
}
