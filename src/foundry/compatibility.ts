// Every difference between v13 and v14. The types describe v13, so v14's members are declared here.
import type { UpdateData } from "./documents.ts";

interface V14ChatMessage {
  applyMode(data: object, mode: string): object;
}

interface V14Settings {
  get(namespace: "core", key: "messageMode"): string;
}

interface V14ActiveEffect {
  system: { changes: EffectChange[] };
  duration: { expired?: boolean };
}

interface V14ActiveEffectClass {
  getEffectStart(): object;
}

interface V14Application {
  parent: V14Application | null;
  renderChild(child: object, options: object): Promise<unknown>;
}

interface V14WindowManager {
  focused: Window | null;
  windows: Map<string, { window: Window; applications: Map<string, V14Application> }>;
  querySelectorAll(selector: string): HTMLElement[];
}

declare const _del: unknown;
declare const _replace: (value: unknown) => unknown;

export interface EffectChange {
  key: string;
  value: unknown;
  type: string;
  /** Foundry applies an `initial` change before derived data is prepared, and a `final` one after. */
  phase: string;
  priority: number | null;
}

/** v14's name for each of v13's modes, by number. */
const CHANGE_TYPES_BY_MODE = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

export interface MessageVisibility {
  whisper: string[];
  blind: boolean;
}

export const PUBLIC_VISIBILITY: MessageVisibility = { whisper: [], blind: false };

const isV14 = (): boolean => game.release.generation >= 14;

/** Returns the visibility of a roll in the mode that this user selected in the chat sidebar. */
export function getMessageVisibility(): MessageVisibility {
  // Foundry mutates the object that it is given.
  const visibility: MessageVisibility = { whisper: [], blind: false };
  if (!isV14()) {
    const rollMode = game.settings.get("core", "rollMode");
    return { ...visibility, ...ChatMessage.applyRollMode(visibility, rollMode) } as MessageVisibility;
  }
  const messageMode = (game.settings as unknown as V14Settings).get("core", "messageMode");
  if (messageMode === "ic") return visibility;
  return { ...visibility, ...(ChatMessage as unknown as V14ChatMessage).applyMode(visibility, messageMode) };
}

/** Builds the update that removes `key` from the object at `path`. */
export const buildKeyDeletion = (path: string, key: string): UpdateData =>
  isV14() ? { [`${path}.${key}`]: _del } : { [`${path}.-=${key}`]: null };

/** Builds the update that replaces a document's `system` instead of merging into it. Foundry requires `type` with it. */
export const buildSystemReplacement = (type: string, system: object): UpdateData =>
  isV14() ? { type, system: _replace(system) } : { type, "==system": system };

/** Returns what the expanded `changes` merge into `key` or replace it with. v14's `_replace` is a proxy of its value. */
export const getChangedValue = (changes: UpdateData, key: string): unknown => changes[`==${key}`] ?? changes[key];

export function getEffectChanges(effect: ActiveEffect): readonly EffectChange[] {
  if (isV14()) return (effect as unknown as V14ActiveEffect).system.changes;
  return effect.changes.map(({ key, value, mode, priority }) => ({
    key,
    value,
    type: CHANGE_TYPES_BY_MODE[mode] ?? "custom",
    phase: "initial",
    priority: priority ?? null,
  }));
}

/** v14 keeps an expired effect enabled, and suppresses it. v13 never expires one. */
export const isEffectExpired = (effect: ActiveEffect): boolean =>
  isV14() && (effect as unknown as V14ActiveEffect).duration.expired === true;

/** Builds the update that gives an expired effect its whole duration again. */
export const buildEffectRestart = (): UpdateData => ({
  start: (ActiveEffect as unknown as V14ActiveEffectClass).getEffectStart(),
  "duration.expired": false,
  disabled: false,
});

/** v14 passes the chat input as HTML. */
export const getChatInputText = (input: string): string =>
  isV14() ? new DOMParser().parseFromString(input, "text/html").body.textContent : input;

/** Only v14 can detach an application into another browser window. */
const getWindowManager = (): V14WindowManager | undefined =>
  isV14() ? (foundry.applications as unknown as { detached: V14WindowManager }).detached : undefined;

export const queryAllWindows = (selector: string): HTMLElement[] =>
  getWindowManager()?.querySelectorAll(selector) ?? [...document.querySelectorAll<HTMLElement>(selector)];

export const getFocusedDocument = (): Document => getWindowManager()?.focused?.document ?? document;

/** Returns the top-level application of the focused detached window, or undefined if the main window has the focus. */
export function getFocusedDetachedApplication(): V14Application | undefined {
  const manager = getWindowManager();
  const focusedEntry = manager?.windows.values().find(({ window }) => window === manager.focused);
  return focusedEntry?.applications.values().find(({ parent }) => !parent);
}
