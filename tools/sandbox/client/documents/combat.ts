import { toPlainObject, type Data } from "../../shared/data";
import { OWNERSHIP_LEVELS } from "../../shared/world";
import type { Collection } from "../core/collection";
import { handshake } from "../core/connection";
import { CONFIG, CHAT_MODE_SETTING, CHAT_MODES, collections } from "../core/registry";
import { Roll } from "../dice/roll";
import { ClientDocument } from "./document";
import { ChatMessage } from "./message";
import {
  defineCommonFields,
  createEmbeddedField,
  createBooleanField,
  IdField,
  createNumberField,
  createStringField,
  defineTypeFields,
} from "./schema";
import type { User } from "./user";

export class Combatant extends ClientDocument {
  static override documentName = "Combatant" as const;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;

  static override defineSchema() {
    const idFields = { actorId: new IdField(), tokenId: new IdField(), sceneId: new IdField() };
    const stateFields = {
      initiative: createNumberField(null),
      hidden: createBooleanField(),
      defeated: createBooleanField(),
    };
    return {
      ...defineCommonFields(),
      ...defineTypeFields("Combatant", "base"),
      ...idFields,
      ...stateFields,
      name: createStringField(),
    };
  }

  get token() {
    return collections.Scene.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor() {
    return this.token?.actor ?? collections.Actor.get(this.actorId) ?? null;
  }

  override getUserLevel(user?: User): number {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP_LEVELS.NONE;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "Unknown";
  }

  getInitiativeRoll(formula?: string | null): Roll {
    return new Roll(formula ?? this._getInitiativeFormula(), (this.actor?.getRollData() ?? {}) as Data);
  }

  _getInitiativeFormula(): string {
    return String(CONFIG.Combat.initiative.formula ?? handshake.manifest.initiative);
  }
}

export class Combat extends ClientDocument {
  static override documentName = "Combat" as const;
  declare combatants: Collection<Combatant>;
  declare turns: Combatant[];
  declare round: number;
  declare turn: number | null;

  static override defineSchema() {
    const stateFields = { active: createBooleanField(), round: createNumberField(0), turn: createNumberField(null) };
    return {
      ...defineCommonFields(),
      ...defineTypeFields("Combat", "base"),
      ...stateFields,
      scene: new IdField(),
      combatants: createEmbeddedField("Combatant"),
    };
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get started(): boolean {
    return this.round > 0;
  }

  override prepareDerivedData(): void {
    this.turns = this.combatants.contents.sort(this._sortCombatants.bind(undefined));
  }

  _sortCombatants(this: unknown, a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.storedId > b.storedId ? 1 : -1);
  }

  async rollInitiative(ids: string | string[], options: { formula?: string | null; messageOptions?: Data } = {}) {
    const combatantRolls: [Combatant, Roll][] = [];
    for (const id of [ids].flat()) {
      const combatant = this.combatants.get(id);
      if (combatant?.isOwner)
        combatantRolls.push([combatant, await combatant.getInitiativeRoll(options.formula).evaluate()]);
    }
    await this.updateEmbeddedDocuments(
      "Combatant",
      combatantRolls.map(([{ _id }, roll]) => ({ _id, initiative: roll.total })),
    );
    for (const [{ actor, token, name, hidden }, roll] of combatantRolls) {
      const speaker = ChatMessage.getSpeaker({ actor, token, alias: name });
      const data = { speaker, flavor: "Rolls for initiative", ...toPlainObject(options.messageOptions) };
      await roll.toMessage(data, hidden ? { [CHAT_MODE_SETTING]: CHAT_MODES.gm } : {});
    }
    return this;
  }

  rollAll(options?: Data) {
    const unrolledCombatants = this.combatants.filter(({ initiative }) => initiative === null);
    return this.rollInitiative(
      unrolledCombatants.map(({ storedId }) => storedId),
      options,
    );
  }

  async resetAll(): Promise<this> {
    await this.update({
      turn: this.started ? 0 : null,
      combatants: this.combatants.map(({ _id }) => ({ _id, initiative: null })),
    });
    return this;
  }

  startCombat() {
    return this.advanceTo({ round: 1, turn: 0 });
  }

  nextRound() {
    return this.advanceTo({ round: this.round + 1, turn: this.turn === null ? null : 0 });
  }

  nextTurn() {
    const turn = (this.turn ?? -1) + 1;
    return turn < this.turns.length ? this.advanceTo({ round: this.round, turn }) : this.nextRound();
  }

  private async advanceTo(changes: Data): Promise<this> {
    await this.update(changes, { direction: 1 });
    return this;
  }
}
