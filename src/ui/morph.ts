import morphdom from "morphdom";
import { findOpenEditor, showStoredValue } from "./text-drafts.ts";

const FIELD_SELECTOR = "input, select, textarea";

const getNodeKey = (node: Node): string | undefined => (node as Partial<HTMLElement>).dataset?.key;

/** A field's current value is not in the markup, so equal markup proves nothing for a subtree with fields. */
const isUnchanged = (current: HTMLElement, next: HTMLElement): boolean =>
  current.isEqualNode(next) && !current.closest(FIELD_SELECTOR) && !current.querySelector(FIELD_SELECTOR);

/** Replaces the children of `current` only if `data-version` differs, and never while that would discard a draft. */
function updateVersionedElement(current: HTMLElement, next: HTMLElement): void {
  current.hidden = next.hidden;
  if (current.dataset.version === next.dataset.version || findOpenEditor(current)) return;
  current.replaceChildren(...next.childNodes);
  current.dataset.version = next.dataset.version;
}

/** Returns whether morphdom should update `current`. */
function onBeforeElementUpdate(current: HTMLElement, next: HTMLElement): boolean {
  if ("unchanged" in next.dataset || isUnchanged(current, next)) return false;
  if (next.dataset.version !== undefined) {
    updateVersionedElement(current, next);
    return false;
  }
  if (current.matches("details[open]")) next.toggleAttribute("open", true);
  if (!current.matches("input[type=text], textarea")) return true;
  const [input, { defaultValue }] = [current as HTMLInputElement, next as HTMLInputElement];
  if (input.defaultValue !== defaultValue) {
    // An input that reports each keystroke already shows its new value, and keeps its caret.
    if (input.value === defaultValue || !input.matches(":focus")) return true;
    input.defaultValue = defaultValue;
    showStoredValue(input);
  }
  return !current.isEqualNode(next) && !current.matches(":focus");
}

/** Changes only what differs, which preserves focus, uncommitted text, open `details` and a click in progress. */
export function morphChildren(current: HTMLElement, next: HTMLElement): void {
  const focused = current.querySelector<HTMLElement>(":focus");
  morphdom(current, next, { childrenOnly: true, getNodeKey, onBeforeElUpdated: onBeforeElementUpdate });
  if (!focused || focused.matches(":focus")) return;
  // If the focused control was removed, the focus stays in the same window or card.
  const container = current.querySelector<HTMLElement>(".mob") ?? current.closest<HTMLElement>(".mob") ?? current;
  (focused.isConnected ? focused : container).focus({ preventScroll: true });
}
