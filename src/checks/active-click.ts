// Foundry passes no event to a hotbar macro, so the click that runs one is recorded here.

let activeClick: MouseEvent | undefined;

/** Returns the click that is being handled, if there is one. */
export const getActiveClick = (): MouseEvent | undefined => activeClick;

function recordClick(event: MouseEvent): void {
  activeClick = event;
  setTimeout(() => {
    if (activeClick === event) activeClick = undefined;
  });
}

export function trackActiveClick(): void {
  document.addEventListener("click", recordClick, { capture: true });
}
