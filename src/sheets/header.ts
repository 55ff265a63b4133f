// The context of `actor/header.hbs`.
import type { BaseActorModel } from "../actor/base-model.ts";
import type { Bar, Stat } from "./stats.ts";

export interface HeaderConfig {
  /** Empty parts are omitted. */
  subtitleParts: string[];
  bars: Bar[];
  /** Numbers without a maximum, which are edited in place. `path` is below `system`. */
  counters?: { key: string; label: string; path: string }[];
  stats: Stat[];
  /** Names the state of an actor that is out of the fight. */
  downLabel?: string;
  canLevelUp?: boolean;
  canRest?: boolean;
}

export function buildHeaderContext({ parent }: BaseActorModel, { subtitleParts, ...config }: HeaderConfig): object {
  const conditions = parent.appliedEffects.filter(({ statuses }) => [...statuses].length).map(({ name }) => name);
  return { ...config, subtitle: subtitleParts.filter(Boolean).join(" · "), conditions };
}
