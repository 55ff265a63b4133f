import { applyChanges, toPlainObject, expandObject, getProperty, type Data } from "../../shared/data";
import { getOwnershipLevel } from "../../shared/world";
import type { Collection } from "../core/collection";
import { isV14 } from "../core/connection";
import { getCurrentScene, getCurrentUser, getDocumentClass, collections } from "../core/registry";
import { SchemaField, StringField } from "../data/fields";
import { ClientDocument } from "./document";
import { applyEffects, type ActiveEffect } from "./effect";
import { defineTokenAppearanceFields, type TokenDocument } from "./scene";
import { createEmbeddedField, defineOwnedFields, createStringField, defineTypeFields } from "./schema";
import type { User } from "./user";

export class Item extends ClientDocument {
  static override documentName = "Item" as const;
  declare effects: Collection<ActiveEffect>;

  static override defineSchema() {
    return {
      ...defineOwnedFields(),
      ...defineTypeFields("Item"),
      img: new StringField({
        required: true,
        initial: (data: Data) => (getDocumentClass("Item") as typeof Item).getDefaultArtwork(data).img,
      }),
      effects: createEmbeddedField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_data?: Data): { img: string } {
    return { img: "icons/svg/item-bag.svg" };
  }

  get actor(): ClientDocument | null {
    return this.parent;
  }

  getRollData(): object {
    return this.system;
  }
}

export class Actor extends ClientDocument {
  static override documentName = "Actor" as const;
  declare img: string;
  declare items: Collection<Item>;
  declare effects: Collection<ActiveEffect>;
  declare prototypeToken: Data;
  declare overrides: Data;

  static override defineSchema() {
    return {
      ...defineOwnedFields(),
      ...defineTypeFields("Actor"),
      img: createStringField("icons/svg/mystery-man.svg"),
      prototypeToken: new SchemaField(defineTokenAppearanceFields()),
      items: createEmbeddedField("Item"),
      effects: createEmbeddedField("ActiveEffect"),
    };
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }

  override getUserLevel(user = getCurrentUser()): number {
    return this.isToken ? getOwnershipLevel(this._source.ownership, user.storedId) : super.getUserLevel(user);
  }

  /** The live `system`, not a copy. */
  /** What a token's bar calls. A bar stays between 0 and its maximum. */
  modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const path = isBar ? `system.${attribute}.value` : `system.${attribute}`;
    const result = isDelta ? Number(getProperty(this, path)) + value : value;
    const max = Number(getProperty(this, `system.${attribute}.max`));
    return this.update({ [path]: isBar ? Math.min(max, Math.max(0, result)) : result });
  }

  getRollData(): object {
    return this.system;
  }

  getActiveTokens(linked = false, asDocuments = false) {
    const isActorToken = (token: TokenDocument) =>
      this.isToken ? token === this.token : token.actorId === this.id && (token.actorLink || !linked);
    return (getCurrentScene()?.tokens.filter(isActorToken) ?? []).map((token) => (asDocuments ? token : token.object));
  }

  getTokenDocument(data: Data = {}, { parent = null }: { parent?: ClientDocument | null } = {}) {
    const prototype = toPlainObject(this.toObject().prototypeToken);
    const source = { ...prototype, name: prototype.name === "" ? this.name : prototype.name, actorId: this.id };
    return Promise.resolve(new (getDocumentClass("Token"))(applyChanges(source, expandObject(data)), { parent }));
  }

  override prepareData(): void {
    this.overrides = {};
    super.prepareData();
    if (isV14) applyEffects(this, "final");
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    applyEffects(this, "initial");
  }

  override refreshDependents(): void {
    for (const scene of collections.Scene) {
      for (const token of scene.tokens) if (token.actorId === this.id) token.refreshActor()?.render();
    }
  }

  override _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if (!this.prototypeToken.name) this.updateSource({ "prototypeToken.name": this.name });
    return super._preCreate(data, options, user);
  }
}
