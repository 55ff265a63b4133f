import { deepClone } from "../../shared/data";
import type { ApplicationV2 } from "../apps/application";
import { sendRequest, handshake } from "./connection";
import { Hooks } from "./hooks";

export interface Setting {
  name?: string;
  hint?: string;
  scope?: "world" | "user" | "client";
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  onChange?(value: unknown): void;
}

export interface Menu {
  name: string;
  label: string;
  hint?: string;
  type: new () => ApplicationV2;
  restricted?: boolean;
}

export const registeredSettings = new Map<string, Setting>();
export const registeredMenus = new Map<string, Menu>();

function resolveSetting(id: string) {
  const setting = registeredSettings.get(id);
  if (!setting) throw new Error(`"${id}" is not a registered game setting`);
  // The demo's iframes share one localStorage, so the key of a client setting includes the user id too.
  const storageKey = setting.scope === "world" ? id : `${handshake.userId}:${id}`;
  return { setting, storageKey, isClientScope: (setting.scope ?? "client") === "client" };
}

function castValue({ type }: Setting, value: unknown): unknown {
  const convertToPrimitive = [String, Number, Boolean].find((constructor) => constructor === type);
  return convertToPrimitive && value !== null ? convertToPrimitive(value) : deepClone(value);
}

export function readSetting(id: string): unknown {
  const { setting, storageKey, isClientScope } = resolveSetting(id);
  const stored: unknown = isClientScope
    ? JSON.parse(localStorage.getItem(storageKey) ?? "null")
    : handshake.world.settings[storageKey];
  return castValue(setting, stored ?? setting.default ?? null);
}

export async function writeSetting(id: string, input: unknown): Promise<unknown> {
  const { setting, storageKey, isClientScope } = resolveSetting(id);
  const value = castValue(setting, input);
  if (isClientScope) {
    localStorage.setItem(storageKey, JSON.stringify(value));
    setting.onChange?.(value);
  } else if (JSON.stringify(value) !== JSON.stringify(handshake.world.settings[storageKey])) {
    await sendRequest({ kind: "setting", key: storageKey, value });
  }
  return value;
}

export function receiveSetting(storageKey: string, value: unknown): void {
  const isNew = !(storageKey in handshake.world.settings);
  handshake.world.settings[storageKey] = value;
  const id = storageKey.replace(`${handshake.userId}:`, "");
  registeredSettings.get(id)?.onChange?.(readSetting(id));
  // Foundry stores a setting as a `Setting` document, which is created by the first write.
  Hooks.callAll(isNew ? "createSetting" : "updateSetting", { key: id, value });
}

export const settings = {
  register: (namespace: string, key: string, setting: Setting) =>
    void registeredSettings.set(`${namespace}.${key}`, setting),
  registerMenu: (namespace: string, key: string, menu: Menu) => void registeredMenus.set(`${namespace}.${key}`, menu),
  get: (namespace: string, key: string) => readSetting(`${namespace}.${key}`),
  set: (namespace: string, key: string, value: unknown) => writeSetting(`${namespace}.${key}`, value),
};
