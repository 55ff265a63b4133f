/** The members of Foundry's `CONST` that are needed. The pack build, which runs without Foundry, passes its own. */
interface TokenConstants {
  TOKEN_DISPOSITIONS: { FRIENDLY: number; HOSTILE: number };
  TOKEN_DISPLAY_MODES: { OWNER: number };
}

/** All tokens of a PC share one actor. Each token of an NPC is a separate creature. */
export const getTokenDefaults = (
  isPlayerCharacter: boolean,
  { TOKEN_DISPOSITIONS, TOKEN_DISPLAY_MODES }: TokenConstants,
): Record<string, boolean | number> => ({
  actorLink: isPlayerCharacter,
  "sight.enabled": isPlayerCharacter,
  disposition: isPlayerCharacter ? TOKEN_DISPOSITIONS.FRIENDLY : TOKEN_DISPOSITIONS.HOSTILE,
  displayBars: TOKEN_DISPLAY_MODES.OWNER,
});
