import { registerActiveEffects } from "./actor/active-effect.ts";
import { registerApi } from "./api.ts";
import { registerChat } from "./chat/index.ts";
import { registerChecks } from "./checks/index.ts";
import { registerConfig } from "./config/index.ts";
import { registerSettings } from "./config/settings.ts";
import { registerCosts } from "./costs/index.ts";
import { registerAid } from "./features/aid/index.ts";
import { registerCombat } from "./features/combat/index.ts";
import { registerContests } from "./features/contest/index.ts";
import { registerDamage } from "./features/damage/index.ts";
import { registerGear } from "./features/gear/index.ts";
import { registerImport } from "./features/import/index.ts";
import { registerItemCards } from "./features/item-card/index.ts";
import { registerLinks } from "./features/links/index.ts";
import { registerNewScene } from "./features/new-scene/index.ts";
import { registerNewSession } from "./features/new-session/index.ts";
import { registerParty } from "./features/party/index.ts";
import { registerPicker } from "./features/picker/index.ts";
import { registerRequests } from "./features/request/index.ts";
import { registerReroll } from "./features/reroll/index.ts";
import { registerRulings } from "./features/rulings/index.ts";
import { registerToolbar } from "./features/toolbar/index.ts";
import { registerTrade } from "./features/trade/index.ts";
import { registerWelcome } from "./features/welcome/index.ts";
import { registerWorldSkills } from "./features/world-skills/index.ts";
import { registerOsr } from "./games/osr/index.ts";
import { registerSwn } from "./games/swn/index.ts";
import { registerDefaultArtwork } from "./item/default-artwork.ts";
import { registerMigrations } from "./migration/index.ts";
import { registerSheetHelpers } from "./sheets/templates.ts";
import { registerWorldObservers } from "./ui/world-observers.ts";

Hooks.once("init", () => {
  registerConfig();
  registerMigrations();
  registerActiveEffects();
  registerDefaultArtwork();
  registerChat();
  registerCosts();
  registerChecks();
  registerWorldObservers();
  registerSheetHelpers();

  // The first game is the default for a new world.
  registerSwn();
  registerOsr();
  registerSettings();

  // Tools are displayed in the order of these calls.
  registerContests();
  registerRequests();
  registerParty();
  registerNewScene();
  registerNewSession();
  registerImport();
  registerToolbar();

  registerAid();
  registerCombat();
  registerDamage();
  registerGear();
  registerItemCards();
  registerLinks();
  registerPicker();
  registerReroll();
  registerRulings();
  registerTrade();
  registerWelcome();
  registerWorldSkills();
  registerApi();
});
