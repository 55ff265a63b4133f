// The messages of format 1. Its actors and items have the same keys as in format 2.

export interface Format1Modifier {
  kind: string;
  value: number;
  label?: string;
  via?: string;
}

export interface Format1Check {
  kind: string;
  pool: { count: number; sides: number; keep: number; worst?: boolean; explodesOn?: number };
  modifiers: Format1Modifier[];
  attribute?: string;
  skill?: string;
  label?: string;
  save?: string;
  item?: string;
  target?: number;
  limit?: number;
  peripheral?: boolean;
  substitute?: { attribute: string; value: number; via?: string; adjacent?: string; label?: string };
  edges?: Format1Modifier[];
  fate?: number;
  act?: number;
  raised?: boolean;
}

export interface Format1Side {
  uuid?: string;
  name: string;
  pc?: boolean;
  owners: string[];
  acting?: boolean;
  /** Its keys are the API's options, which format 2 keeps. */
  ask?: { skills?: { optional?: boolean }[] };
  roll?: { check: Format1Check; faces: number[] };
}

export interface Format1Card {
  kind: string;
  game: string;
  sides: Format1Side[];
  difficulty?: number;
  mode?: string;
  title?: string;
  harm?: { amount: number; formula: string; heals?: boolean; shock?: { amount: number; ac?: number } };
  target?: Format1Side;
}

/** The union of the keys of all reply types. */
export interface Format1Reply {
  act: string;
  side?: string;
  n?: number;
  round?: number;
  game?: string;
  difficulty?: number;
  who?: Format1Side;
  label?: string;
  faces?: number[];
  uuid?: string;
  name?: string;
  amount?: number;
  toll?: Record<string, number>;
  secret?: string;
  value?: number;
  text?: string;
  allow?: boolean;
}
