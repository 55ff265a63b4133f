/* global User */
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { getUserId, startSession } from "../../tools/sandbox/node/session.ts";
import { createFixtureOptions } from "./fixture.js";

let session, gm, assistant;

beforeAll(async () => {
  session = await startSession(createFixtureOptions());
  gm = await session.connectClient("Gamemaster");
  assistant = await session.connectClient("Assistant");
  await gm.evaluate(() => {
    globalThis.calls = [];
    for (const hook of ["createUser", "updateUser", "deleteUser"]) {
      Hooks.on(hook, (user) => globalThis.calls.push(`${hook} ${user.name}`));
    }
    Hooks.on("userConnected", (user, isActive) => globalThis.calls.push(`${user.name} ${isActive}`));
  });
});
afterAll(() => session.close());

const takeCalls = () => gm.evaluate(() => globalThis.calls.splice(0));

describe("deletion", () => {
  const getContents = () => session.getWorld().messages.map(({ content }) => content);

  test("_preDeleteOperation runs after each _preDelete, and can cancel or extend the operation", async () => {
    await gm.evaluate(async () => {
      CONFIG.ChatMessage.documentClass = class extends ChatMessage {
        async _preDelete() {
          globalThis.calls.push(this.content);
        }

        static async _preDeleteOperation(documents, operation, user) {
          globalThis.calls.push(`${documents.length} by ${user.name}`);
          if (operation.extraId) operation.ids.push(operation.extraId);
          return !operation.cancel;
        }
      };
      await ChatMessage.create([..."abcd"].map((content) => ({ content })));
      const ids = [...game.messages.keys()];
      await ChatMessage.deleteDocuments(ids.slice(0, 2), { cancel: true });
      await game.messages.get(ids[0]).delete({ extraId: ids[2] });
    });
    expect(await takeCalls()).toEqual(["a", "b", "2 by Gamemaster", "a", "1 by Gamemaster"]);
    expect(getContents()).toEqual(["b", "d"]);
  });

  test("clearing the chat log deletes every message on every client", async () => {
    await gm.evaluate(() => sandbox.clearChatLog());
    await session.waitUntilIdle();
    expect(await takeCalls()).toEqual(["b", "d", "2 by Gamemaster"]);
    expect(getContents()).toEqual([]);
    expect(await assistant.evaluate(() => document.querySelectorAll("#chat .message").length)).toBe(0);
  });
});

describe("users", () => {
  const createActor = () => assistant.evaluate(async () => (await Actor.create({ name: "New", type: "hero" })).name);
  const setRole = (client, role) =>
    client.evaluate((data) => game.users.getName("Assistant").update(data).then(Boolean), { role });

  test("a reload is seen as a disconnection, then a connection", async () => {
    await session.reloadClient(assistant);
    expect(await takeCalls()).toEqual(["Assistant false", "Assistant true"]);
  });

  test("an assistant cannot raise their role or delete the gamemaster", async () => {
    await expect(setRole(assistant, 4)).rejects.toThrow("lacks permission");
    const deletion = assistant.evaluate((id) => game.users.get(id).delete(), getUserId("Gamemaster"));
    await expect(deletion).rejects.toThrow("lacks permission");
  });

  test("a demoted user loses a GM's permissions", async () => {
    expect(await createActor()).toBe("New");
    await setRole(gm, 1);
    await session.waitUntilIdle();
    expect(await takeCalls()).toEqual(["updateUser Assistant"]);
    expect(await assistant.evaluate(() => game.user.isGM)).toBe(false);
    await expect(createActor()).rejects.toThrow("lacks permission");
  });

  test("a deleted user's messages have no author, and their writes are rejected", async () => {
    await assistant.evaluate(() => ChatMessage.create({ content: "Mine" }).then(Boolean));
    await session.waitUntilIdle();
    await gm.evaluate(async () => {
      await game.users.getName("Assistant").delete();
      await User.create({ name: "Guest" });
    });
    await session.waitUntilIdle();
    expect(await takeCalls()).toEqual(["deleteUser Assistant", "createUser Guest"]);
    expect(await gm.evaluate(() => game.messages.contents[0].author)).toBeNull();
    await expect(assistant.evaluate(() => ChatMessage.create({}))).rejects.toThrow("has been deleted");
  });
});
