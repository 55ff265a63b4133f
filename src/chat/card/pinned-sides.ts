import type { SideView } from "../card-view.ts";

// The sides that are displayed last on their card, because they ask or have asked this player to roll.
const pinnedSideIdsByRoot = new WeakMap<ChatMessage, Set<string>>();

/**
 * Call it when `root` is posted or changes, so that a card from before this client loaded keeps its plain layout.
 * A side stays pinned after its roll, so that its result appears where the Roll button was.
 */
export function pinSides(root: ChatMessage, sides: readonly SideView[]): void {
  const pinnedSideIds = pinnedSideIdsByRoot.get(root) ?? new Set();
  for (const { id } of sides) pinnedSideIdsByRoot.set(root, pinnedSideIds.add(id));
}

export const isSidePinned = (root: ChatMessage, sideId: string): boolean =>
  pinnedSideIdsByRoot.get(root)?.has(sideId) ?? false;
