import { expandObject, getProperty, type Data } from "../../shared/data";
import type { Manifest } from "../../shared/protocol";
import { fetchText } from "./pending-tasks";

let translations: Data = {};

export async function loadLanguage({ id, languages }: Manifest): Promise<void> {
  const path = languages?.find(({ lang }) => lang === i18n.lang)?.path;
  if (path) translations = expandObject(JSON.parse(await fetchText(`systems/${id}/${path}`)) as Data);
}

export const i18n = {
  lang: "en",

  has: (key: string): boolean => typeof getProperty(translations, key) === "string",

  localize(key: string): string {
    const text = getProperty(translations, key);
    if (typeof text === "string") return text;
    if (/^(MOB|TYPES)\./.test(key)) console.error(`Missing translation: ${key}`);
    return key;
  },

  format: (key: string, data: Data = {}): string =>
    i18n.localize(key).replace(/{([^}]+)}/g, (_, name: string) => String(data[name])),

  getListFormatter: ({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat =>
    new Intl.ListFormat(i18n.lang, { style, type }),
};
