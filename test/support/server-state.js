// Reads the server's data, regardless of any user's visibility.

/** Returns the stored `system` of the actor called `name`. */
export const getStoredSystem = (session, name) => session.getWorld().actors.find((actor) => actor.name === name).system;

export const getStoredMessages = (session) => session.getWorld().messages;

export const getLastCardId = (session) => getStoredMessages(session).findLast(({ type }) => type === "card")._id;

export const getStoredReplies = (session, cardId) =>
  getStoredMessages(session).filter(({ system }) => system?.rootId === cardId);
