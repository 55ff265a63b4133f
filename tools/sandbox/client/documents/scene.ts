import type { Data } from "../../shared/data";
import { OWNERSHIP_LEVELS, buildSyntheticActorData, type DocumentName } from "../../shared/world";
import { getPlaceable, type Token } from "../ui/canvas";
import type { Collection } from "../core/collection";
import { DocumentCollection } from "../core/document-collection";
import { getCurrentScene, getDocumentClass, collections } from "../core/registry";
import { BooleanField } from "../data/fields";
import type { Actor } from "./actor";
import { ClientDocument } from "./document";
import {
  defineCommonFields,
  createEmbeddedField,
  createBooleanField,
  IdField,
  createNumberField,
  createObjectField,
  defineOwnedFields,
  createStringField,
} from "./schema";
import type { User } from "./user";

/** The fields that a token copies from its actor's `prototypeToken`. */
export const defineTokenAppearanceFields = () => ({
  name: createStringField(),
  actorLink: createBooleanField(),
  width: createNumberField(1),
  height: createNumberField(1),
  disposition: createNumberField(-1),
  displayName: createNumberField(0),
  displayBars: createNumberField(0),
  texture: createObjectField({ src: "icons/svg/mystery-man.svg" }),
  sight: createObjectField({ enabled: false }),
  bar1: createObjectField(),
  bar2: createObjectField(),
});

export class TokenDocument extends ClientDocument {
  static override documentName = "Token" as const;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare hidden: boolean;
  declare private syntheticActor: Actor | undefined;
  declare private appliedDeltaJson: string | undefined;

  static override defineSchema() {
    const placementFields = { x: createNumberField(0), y: createNumberField(0), hidden: createBooleanField() };
    return {
      ...defineCommonFields(),
      ...defineTokenAppearanceFields(),
      ...placementFields,
      actorId: new IdField(),
      delta: createObjectField(),
    };
  }

  get baseActor(): Actor | null {
    return collections.Actor.get(this.actorId) ?? null;
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (this.actorLink || !base) return base;
    this.syntheticActor ??= new (base.constructor as typeof Actor)(this.buildActorData(base), {
      parent: this,
      dropInvalidEmbedded: true,
    });
    return this.syntheticActor;
  }

  get object(): Token | null {
    return this.id && this.parent === getCurrentScene() ? getPlaceable(this) : null;
  }

  override getUserLevel(user?: User): number {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP_LEVELS.NONE;
  }

  override getEmbeddedCollection(name: DocumentName): DocumentCollection<ClientDocument> {
    if (name !== "Actor") return super.getEmbeddedCollection(name);
    if (this.actorLink) throw new Error(`${this.uuid} is linked, and has no actor of its own`);
    const actors = new DocumentCollection<ClientDocument>();
    return this.actor?.isToken ? actors.set(this.actor.storedId, this.actor) : actors;
  }

  /** Rebuilds the synthetic actor if it has been instantiated. */
  refreshActor(): Actor | undefined {
    const base = this.baseActor;
    if (base)
      this.syntheticActor?.replaceSource(
        getDocumentClass("Actor").parseSource(this.buildActorData(base), { dropInvalidEmbedded: true }),
      );
    return this.syntheticActor;
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (changed.delta) this.syntheticActor?.render();
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    for (const app of Object.values(this.syntheticActor?.apps ?? {})) void app.close();
    getPlaceable(this).release();
    getPlaceable(this).setTarget(false, { releaseOthers: false });
  }

  protected override _initialize(isNested?: boolean): void {
    super._initialize(isNested);
    const delta = JSON.stringify(this._source.delta);
    if (delta !== this.appliedDeltaJson) this.refreshActor();
    this.appliedDeltaJson = delta;
  }

  private buildActorData(base: Actor): Data {
    return buildSyntheticActorData(base._source, this._source.delta);
  }
}

export class Scene extends ClientDocument {
  static override documentName = "Scene" as const;
  declare active: boolean;
  declare tokens: Collection<TokenDocument>;

  static override defineSchema() {
    return {
      ...defineOwnedFields(),
      active: new BooleanField({ initial: () => !getCurrentScene() }),
      tokens: createEmbeddedField("Token"),
    };
  }
}
