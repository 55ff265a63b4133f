import { requireElement } from "../core/dom";
import { getCurrentUser, collections } from "../core/registry";

const GAP_PX = 12;

/** `?open=character` or `?open=NAME` (of a journal entry) opens a sheet below the token list. */
export async function openInitialSheet(): Promise<void> {
  const query = new URLSearchParams(location.search).get("open");
  if (!query) return;
  const sheetDocument =
    query === "character" ? getCurrentUser().character : collections.JournalEntry.find(({ name }) => name === query);
  const { left, width, bottom } = requireElement("#board").getBoundingClientRect();
  const top = requireElement("#tokens").getBoundingClientRect().bottom + GAP_PX;
  const sheet = await sheetDocument?.sheet?.render({ force: true });
  sheet?.setPosition({ left, top, width, height: bottom - top });
}
