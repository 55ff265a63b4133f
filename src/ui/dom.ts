import { selectNumberText } from "./text-drafts.ts";

export const createElement = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] => Object.assign(document.createElement(tag), properties);

/** Whether `element` is part of a user's description, whose markup must not act as one of our controls. */
export const isInRichText = (element: Element): boolean => element.closest(".mob-notes") !== null;

/** A held Enter or Space would activate each control that receives the focus, such as a dialog's and then its opener. */
export function preventRepeatedActivation(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  if (!event.repeat || target.isContentEditable || target.matches("textarea")) return;
  if (event.key === "Enter" || (event.key === " " && target.matches("button"))) event.preventDefault();
}

/** Outside form fields, Foundry binds Tab to token cycling and Space to pausing. This keeps their default actions. */
export function stopKeybindingPropagation(event: KeyboardEvent): void {
  const isActivation = event.key === " " && (event.target as HTMLElement).matches("button, summary");
  if (event.key === "Tab" || isActivation) event.stopPropagation();
}

/** Adds the keyboard behavior that all sheets, dialogs and cards share. */
export function attachKeyboardListeners(container: HTMLElement): void {
  container.addEventListener("keydown", preventRepeatedActivation, true);
  container.addEventListener("keydown", stopKeybindingPropagation);
  container.addEventListener("focusin", (event) => selectNumberText(event.target as HTMLElement));
}
