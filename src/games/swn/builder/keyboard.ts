const OFFSETS_BY_KEY: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** The arrow keys move the focus between the options of a decision, and select nothing. */
export function handleOptionKey(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  const offset = OFFSETS_BY_KEY[event.key];
  const container = target.closest(".builder-options");
  if (!offset || !container) return;
  event.preventDefault();
  const buttons = [...container.querySelectorAll<HTMLElement>("button")];
  buttons.at((buttons.indexOf(target) + offset) % buttons.length)?.focus();
}
