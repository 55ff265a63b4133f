import { createElement } from "./dom.ts";

/** Screen readers drop announcements while the focus moves, as it does when the roll dialog closes. */
const ANNOUNCEMENT_DELAY_MS = 100;

const liveRegion = createElement("div", { className: "mob-live-region", role: "status" });

/** Announces `text` to screen readers. Of several calls in quick succession, only the last is announced. */
export const announceText = foundry.utils.debounce((text: string): void => {
  liveRegion.textContent = text;
}, ANNOUNCEMENT_DELAY_MS);

export function attachLiveRegion(): void {
  document.body.append(liveRegion);
}
