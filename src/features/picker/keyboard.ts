// Moves through the picker's rows without tabbing over every control.

const ROW_SELECTOR = ".picker-row";
const SEARCH_SELECTOR = "[data-key=search]";

/** Focuses the control of `row` in `column`, or else its last one. */
function focusColumn(row: Element, column = "action"): void {
  const controls = [...row.querySelectorAll<HTMLElement>("[data-column]")];
  (controls.find(({ dataset }) => dataset.column === column) ?? controls.at(-1))?.focus();
}

/**
 * Up and Down move between the search field and the rows. Enter moves from the search field to the first row, and in a
 * quantity it presses the row's first button.
 */
export function handlePickerKey(event: KeyboardEvent, root: HTMLElement): void {
  const target = event.target as HTMLElement;
  const isSearch = target.matches(SEARCH_SELECTOR);
  const row = target.closest(ROW_SELECTOR);
  if (event.isComposing || (!isSearch && !row)) return;
  const rows = [...root.querySelectorAll(ROW_SELECTOR)];
  const index = row ? rows.indexOf(row) : -1;

  if (event.key === "ArrowDown" || (event.key === "Enter" && isSearch)) {
    const nextRow = rows[index + 1];
    if (nextRow) focusColumn(nextRow, target.dataset.column);
  } else if (event.key === "ArrowUp" && row) {
    const previousRow = rows[index - 1];
    if (previousRow) focusColumn(previousRow, target.dataset.column);
    else root.querySelector<HTMLElement>(SEARCH_SELECTOR)?.focus();
  } else if (event.key === "Enter" && target.dataset.column === "quantity") {
    if (!event.repeat) row?.querySelector<HTMLElement>("[data-column=action]")?.click();
  } else {
    return;
  }
  event.preventDefault();
}
