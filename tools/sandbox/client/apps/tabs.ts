import type { Data } from "../../shared/data";

export interface TabsConfiguration {
  tabs: { id: string; label?: string }[];
  initial?: string;
  labelPrefix?: string;
}

/** Returns the context of each tab of `group`, by id. */
export function prepareTabs({ tabs, labelPrefix }: TabsConfiguration, group: string, activeId: string | null): Data {
  const entries = tabs.map(({ id, label = labelPrefix && `${labelPrefix}.${id}`, ...config }) => {
    const active = id === activeId;
    return [id, { ...config, id, group, label, active, cssClass: active ? "active" : undefined }] as const;
  });
  return Object.fromEntries(entries);
}

/** Moves the class `active` to the navigation element and the body of `tab`, without a render. */
export function activateTab(frame: HTMLElement, tab: string, group: string): void {
  if (!frame.querySelector(`.tabs > [data-group="${group}"][data-tab="${tab}"]`)) {
    throw new Error(`No navigation element matches the group "${group}" and the tab "${tab}"`);
  }
  for (const element of frame.querySelectorAll<HTMLElement>(`:is(.tabs > *, .tab)[data-group="${group}"]`)) {
    element.classList.toggle("active", element.dataset.tab === tab);
  }
}
