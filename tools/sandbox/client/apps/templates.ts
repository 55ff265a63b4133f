/** `foundry.applications.handlebars`, and those of Foundry's helpers that the system uses. */
import Handlebars from "handlebars";
import type { Data } from "../../shared/data";
import { i18n } from "../core/i18n";
import { fetchText } from "../core/pending-tasks";

const RUNTIME_OPTIONS = { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true };

const templatesById = new Map<string, Promise<Handlebars.TemplateDelegate>>();

Handlebars.registerHelper({
  localize: (key: string, { hash }: { hash: Data }) => i18n.format(key, hash),
  eq: (left: unknown, right: unknown) => left === right,
  not: (value: unknown) => !value,
  and: (...args: unknown[]) => args.slice(0, -1).every(Boolean),
  or: (...args: unknown[]) => args.slice(0, -1).some(Boolean),
});

async function fetchTemplate(path: string, id: string): Promise<Handlebars.TemplateDelegate> {
  const template = Handlebars.compile(await fetchText(path));
  Handlebars.registerPartial(id, template);
  return template;
}

/** Registers a template as the partial `id`. The stricter reading of the cache: only a path finds an entry. */
export function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  const template = templatesById.get(path) ?? fetchTemplate(path, id);
  templatesById.set(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Handlebars.TemplateDelegate[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: Data): Promise<string> {
  return (await getTemplate(path))(data, RUNTIME_OPTIONS);
}
