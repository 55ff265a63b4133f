/** There is no map: a placed token can only be selected and targeted. */
import { Hooks } from "../core/hooks";
import { getCurrentScene, getCurrentUser } from "../core/registry";
import { createStrictProxy } from "../core/strict";
import type { TokenDocument } from "../documents/scene";

const placeables = new WeakMap<TokenDocument, Token>();
const controlledTokens = new Set<Token>();

export class Token {
  readonly document: TokenDocument;

  constructor(document: TokenDocument) {
    this.document = document;
  }

  get id() {
    return this.document.id;
  }

  get name() {
    return this.document.name;
  }

  get actor() {
    return this.document.actor;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get visible(): boolean {
    return !this.document.hidden || getCurrentUser().isGM;
  }

  get controlled(): boolean {
    return controlledTokens.has(this);
  }

  get isTargeted(): boolean {
    return getCurrentUser().targets.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of controlledTokens) if (other !== this) other.release();
    if (this.isOwner && !this.controlled) {
      controlledTokens.add(this);
      Hooks.callAll("controlToken", this, true);
    }
    return this.controlled;
  }

  release(): void {
    if (controlledTokens.delete(this)) Hooks.callAll("controlToken", this, false);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const user = getCurrentUser();
    const others = releaseOthers ? [...user.targets].filter((other) => other !== this) : [];
    for (const other of others) other.setTarget(false, { releaseOthers: false });
    if (targeted === this.isTargeted) return;
    user.targets[targeted ? "add" : "delete"](this);
    Hooks.callAll("targetToken", user, this, targeted);
  }
}

export function getPlaceable(document: TokenDocument): Token {
  const token = placeables.get(document) ?? new Token(document);
  placeables.set(document, token);
  return token;
}

const tokens = createStrictProxy("canvas.tokens", {
  get placeables(): Token[] {
    return getCurrentScene()?.tokens.map(getPlaceable) ?? [];
  },
  get controlled(): Token[] {
    return [...controlledTokens];
  },
  get: (id: string) => getCurrentScene()?.tokens.get(id)?.object ?? undefined,
  releaseAll() {
    for (const token of controlledTokens) token.release();
  },
});

export const canvas = createStrictProxy("canvas", {
  get ready(): boolean {
    return getCurrentScene() !== null;
  },
  get scene() {
    return getCurrentScene();
  },
  get tokens() {
    return getCurrentScene() ? tokens : undefined;
  },
});
