import { createButton, createElement, requireElement } from "../core/dom";
import { i18n } from "../core/i18n";
import { getCurrentUser } from "../core/registry";
import { registeredMenus, readSetting, registeredSettings, writeSetting, type Setting } from "../core/settings";
import { renderOnHooks } from "./panel";

function renderSettingInput(id: string, { type, choices }: Setting): HTMLElement {
  const value = readSetting(id);
  const options = Object.entries(choices ?? {}).map(([key, label]) => new Option(i18n.localize(label), key));
  const input = choices
    ? createElement("select", { name: id }, ...options)
    : createElement("input", { name: id, type: type === Boolean ? "checkbox" : "text" });
  Object.assign(input, { value: String(value), checked: value === true });
  input.addEventListener(
    "change",
    () => void writeSetting(id, type === Boolean ? input.matches(":checked") : input.value),
  );
  return input;
}

function renderSettingRow({ name = "", hint }: Pick<Setting, "name" | "hint">, input: HTMLElement): HTMLElement {
  const label = createElement(input.localName === "button" ? "div" : "label", {}, i18n.localize(name), input);
  return createElement(
    "div",
    { class: "setting" },
    label,
    hint && createElement("p", { class: "hint" }, i18n.localize(hint)),
  );
}

export function renderSettings(): void {
  const { isGM } = getCurrentUser();
  renderOnHooks(() => {
    const buttons = [...registeredMenus.values()]
      .filter(({ restricted }) => isGM || !restricted)
      .map((menu) =>
        renderSettingRow(
          menu,
          createButton(i18n.localize(menu.label), () => new menu.type().render({ force: true })),
        ),
      );
    const rows = [...registeredSettings]
      .filter(([, { config, scope }]) => config && (isGM || scope !== "world"))
      .map(([id, setting]) => renderSettingRow(setting, renderSettingInput(id, setting)));
    requireElement("#settings").replaceChildren(...buttons, ...rows);
  }, ["sandbox.changeTab"]);
}
