import { clickControl, openSheet } from "../../../support/actions.js";
import { buildActor, buildWorld, PLAYER_OWNED } from "../../../support/fixtures/builders.js";
import { startTestSession } from "../../../support/session-fixtures.js";

export const BLANK_NAME = "Recruit";

/** The faces of the scores 9, 12, 7, 15, 11 and 5. */
export const SCORE_FACES = [3, 3, 3, 4, 4, 4, 1, 2, 4, 5, 5, 5, 3, 4, 4, 1, 2, 2];

/** Connects only Player1, who owns a blank character, and opens its sheet. */
export async function startBlankSession({ foundry, system = {}, items = [] } = {}) {
  const world = buildWorld([buildActor(BLANK_NAME, "swnCharacter", system, { ...PLAYER_OWNED, items })]);
  const [session, page] = await startTestSession({ foundry, world }, "Player1");
  return { session, page, sheet: await openSheet(page, BLANK_NAME) };
}

export async function openBuilder(sheet) {
  await clickControl(sheet, "buildCharacter");
  const builder = sheet.page().locator(".mob-builder");
  await builder.waitFor();
  return builder;
}

/** Each of `controls` is a key, or `[key, faces]`. */
export async function clickControls(builder, controls) {
  for (const control of controls) await clickControl(builder, ...[control].flat(1));
}

export const getStoredActor = (session) => session.getWorld().actors[0];
