// What one viewer may see of a card. `visibility.ts` builds it.
import type { Ruleset } from "../config/rulesets.ts";
import type { RequestedCheck, SaveRequest } from "../rules/check-options.ts";
import type { Check, CheckOutcome } from "../rules/check.ts";
import type { ContestMode, ContestRank } from "../rules/contest.ts";
import type { DamageData } from "../rules/damage.ts";
import type { MessageParameters } from "../rules/user-error.ts";
import type { CardData, HiddenField, ItemText } from "./schema.ts";
import type { EvaluatedRoll } from "./thread-evaluation.ts";
import type { AppliedDamage } from "./thread-state.ts";

export interface Viewer {
  id: string;
  isGM: boolean;
  /** The messages whose 3D dice are still animating on this client. */
  animatingMessageIds: ReadonlySet<string>;
}

export interface RollView extends EvaluatedRoll {
  /** The name of the result band, if the roll has no difficulty. */
  band: string | undefined;
}

export interface AidView {
  uuid?: string;
  name: string | null;
  isLate: boolean;
  isAllowed: boolean;
  roll?: RollView;
}

export interface SideView {
  id: string;
  /** Null for a hidden NPC, whose `uuid`, `check` and `roll` are omitted too. */
  name: string | null;
  uuid?: string;
  isPc: boolean;
  /** The viewer may roll and spend for it. */
  isOwned: boolean;
  isActing: boolean;
  status: "waiting" | "rolling" | "rolled" | "skipped";
  request?: RequestedCheck;
  skipReason?: string;
  check?: Check;
  roll?: RollView;
  /** All that is shown of the roll of a hidden NPC whose target is not hidden. */
  maskedRoll?: { kind: string; outcome?: CheckOutcome };
  /** The id of the message that holds the first dice of `roll`. */
  rollMessageId?: string;
  /** Its totals in the rounds that ended in a tie. */
  tiedTotals: number[];
  rank: ContestRank | null;
  aids: AidView[];
  complication?: string;
}

export interface DamageView extends DamageData {
  /** The target, or else the opposers that were hit. If it is empty, the user who applies the damage chooses. */
  recipients: Pick<SideView, "uuid" | "name" | "isOwned">[];
  /** Null, like `dealt`, if the roll has no outcome. */
  isHit: boolean | null;
  dealt: number | null;
  appliedTo: AppliedDamage[];
}

export interface TargetSaveView {
  request: SaveRequest;
  /** The targets that the viewer owns. Null if the card has no targets. */
  ownedTargets: { uuid?: string; name: string }[] | null;
}

/** An accepted reply that the viewer may know of. It contains no dice. */
export interface HistoryEntry {
  id: string;
  type: string;
  /** The key below `MOB.History`. */
  textKey: string;
  parameters: MessageParameters;
  /** The entry that it took back. */
  reverted?: HistoryEntry;
}

export interface CardView {
  id: string;
  ruleset: Ruleset;
  kind: CardData["kind"];
  title: string | undefined;
  /** Undefined without an item, or if a hidden NPC uses it. */
  item: ItemText | undefined;
  /** Null unless the card is a contest, or has become one. */
  mode: ContestMode | null;
  /** Each side after the first is compared with the first only. */
  hasSeparateDefenses: boolean;
  difficulty: number | "secret" | null;
  hidden: readonly HiddenField[];
  /** A hidden result is still shown to the user who rolls. */
  hasResultViewer: boolean;
  sides: SideView[];
  isClosed: boolean;
  /** No side is waiting to roll. */
  isComplete: boolean;
  /** Undefined without a target. Null for a hidden NPC. */
  targetName: string | null | undefined;
  damage: DamageView | undefined;
  targetSave: TargetSaveView | undefined;
  history: HistoryEntry[];
}

/** Whether the side has not rolled yet, or can roll again to break a tie. */
export const isRollPending = ({ status, rank }: SideView): boolean => status === "waiting" || rank?.outcome === "tied";

/** Whether the side has not made its first roll. */
export const isFirstRollPending = ({ status, check }: SideView): boolean => status === "waiting" && !check;
