// Calls that a macro could make. Unlike those in actions.js, they do not wait for the other clients.

/** Calls `api[method]` as the page's user. `"@Name"` becomes that actor and `"#id"` that message. Returns messages as ids. */
export const callApi = (page, method, ...args) =>
  page.evaluate(
    async ([method, json]) => {
      const reviveReference = (_, value) => {
        if (typeof value !== "string") return value;
        if (value.startsWith("@")) return game.actors.find(({ name }) => name === value.slice(1));
        return value.startsWith("#") ? game.messages.get(value.slice(1)) : value;
      };
      const result = await game.system.api[method](...JSON.parse(json, reviveReference));
      if (result instanceof ChatMessage) return result.id;
      return result?.message ? { ...result, message: result.message.id } : result;
    },
    [method, JSON.stringify(args)],
  );

export const updateActor = (page, name, changes) =>
  page.evaluate(async ([name, changes]) => void (await game.actors.getName(name).update(changes)), [name, changes]);

export const deleteMessage = (page, id) => page.evaluate(async (id) => void (await game.messages.get(id).delete()), id);
