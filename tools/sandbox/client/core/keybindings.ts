import { getCurrentUser } from "./registry";

interface Binding {
  editable?: { key: string; modifiers?: string[] }[];
  restricted?: boolean;
  onDown?(context: { event: KeyboardEvent; key: string; isShift: boolean }): unknown;
}

const bindings: Binding[] = [];
let isListening = false;

export const keybindings = {
  register(_namespace: string, _action: string, binding: Binding): void {
    if (isListening) throw new Error("You cannot register a Keybinding after the init hook");
    bindings.push(binding);
  },
};

function isPressed({ editable = [] }: Binding, event: KeyboardEvent): boolean {
  const modifierStates = Object.entries({
    Shift: event.shiftKey,
    Control: event.ctrlKey || event.metaKey,
    Alt: event.altKey,
  });
  return editable.some(
    ({ key, modifiers = [] }) =>
      key === event.code &&
      modifierStates.every(
        ([name, isDown]) => modifiers.some((modifier) => [name, name.toUpperCase()].includes(modifier)) === isDown,
      ),
  );
}

/** Follows the documentation of `KeyboardManager#hasFocus`. No keybinding runs while it is true. */
export function hasFocus(): boolean {
  const focusedElement = document.activeElement;
  return focusedElement?.matches("input, select, textarea, [contenteditable], form button") ?? false;
}

export function listenForKeys(): void {
  isListening = true;
  addEventListener("keydown", (event) => {
    if (hasFocus()) return;
    // Core's own bindings: Tab cycles tokens, and a GM's Space pauses the game.
    if (event.key === "Tab" || (event.key === " " && getCurrentUser().isGM)) event.preventDefault();
    const isConsumed = bindings
      .filter((binding) => isPressed(binding, event) && (!binding.restricted || getCurrentUser().isGM))
      .some((binding) => binding.onDown?.({ event, key: event.code, isShift: event.shiftKey }));
    if (isConsumed) event.preventDefault();
  });
}
