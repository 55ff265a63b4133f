// Text that the user has typed but not yet committed. A render must not overwrite that text.
import { hasSign } from "../rules/math.ts";
import { runEdit } from "./input-queue.ts";

const inputsWithDraft = new WeakSet<Element>();

export const hasDraft = (input: Element): boolean => inputsWithDraft.has(input) && input.matches(":focus");

export function startDraft(input: Element): void {
  inputsWithDraft.add(input);
}

/** Foundry's `<prose-mirror>`. While it is open, `value` is the text in the editor. */
interface RichTextEditor extends HTMLElement {
  name: string;
  value: string;
  open: boolean;
}

export function findOpenEditor(container: HTMLElement): RichTextEditor | undefined {
  const editor = container.querySelector<RichTextEditor>("prose-mirror");
  return editor?.open ? editor : undefined;
}

/** Typing then replaces the number, so `-3` in a box that shows 4 does not give `4-3`. */
export function selectNumberText(element: Element): void {
  if (element.matches(".number input:focus")) (element as HTMLInputElement).select();
}

/** Shows the `value` of the latest render in `input`, unless the user is typing in it. */
export function showStoredValue(input: HTMLInputElement): void {
  if (hasDraft(input)) return;
  input.value = input.defaultValue;
  selectNumberText(input);
}

/** Passes the text of `input` to `saveText`. The input reverts unless that causes a render with another value. */
export async function commitDraft(input: HTMLInputElement, saveText: (text: string) => unknown): Promise<void> {
  const text = input.value;
  inputsWithDraft.delete(input);
  // If `-1` stayed until the write is confirmed, typing it again would fire no change.
  if (input.matches(".number input") && hasSign(text)) showStoredValue(input);
  await runEdit(() => saveText(text));
  if (input.value === text) showStoredValue(input);
}
