// The data that a party message stores.

/** The `amount` of an award is what the GM typed: a total if it is split, or else what each PC receives. */
export type PartyAction = { type: "rest" } | { type: "award"; path: string; amount: number };

/** By how much one resource changed. `MOB.Gain.<path>` gives the direction. */
export interface Gain {
  path: string;
  amount: number;
  /** Set if the resource is an item's. */
  itemName?: string;
}

export interface Recipient {
  uuid: string;
  name: string;
  gains: Gain[];
}

export interface PartyData {
  rulesetId: string;
  action: PartyAction;
  /** Numbers the messages of one `action`. Two messages with one number were posted concurrently. */
  sequence: number;
  recipients: Recipient[];
}
