import { localizeKey } from "../foundry/i18n.ts";
import type { MessageParameters } from "../rules/user-error.ts";

// Cards render synchronously, so these templates are bundled with the script. Foundry loads those of sheets.
const TEMPLATE_SOURCES = import.meta.glob<string>(["./**/*.hbs", "!./**/sheets/**"], {
  base: "../../templates",
  query: "?raw",
  import: "default",
  eager: true,
});

const COMPILE_OPTIONS = { knownHelpers: { localize: true }, knownHelpersOnly: true, data: false };

// In Foundry's own Handlebars instance, a module's helper named `label` or `value` would shadow our context.
const handlebars = Handlebars.create();
handlebars.registerHelper("localize", (key: string, { hash }: { hash: MessageParameters }) => localizeKey(key, hash));

for (const [path, source] of Object.entries(TEMPLATE_SOURCES)) {
  // Handlebars would indent each line of a partial's output, including users' multi-line text.
  const unindentedSource = source.replace(/^\s+/gm, "");
  handlebars.registerPartial(
    path.slice("./".length, -".hbs".length),
    handlebars.compile(unindentedSource, COMPILE_OPTIONS),
  );
}

/** `name` is a path below `templates/`, without the extension. Every template is also a partial of that name. */
export const renderTemplate = (name: string, context: object): string =>
  (handlebars.partials[name] as Handlebars.TemplateDelegate)(context);
