import { expect, test } from "vitest";
import { callApiAndSync } from "../../support/actions.js";
import { callApi } from "../../support/client-api.js";
import { getCard } from "../../support/locators.js";
import { getText } from "../../support/page-queries.js";
import { useSharedSession } from "../../support/session-fixtures.js";

const context = useSharedSession();
const postRequest = (skill) => callApi(context.gm, "request", { actors: ["@Zed", "@Borin"], skill, difficulty: 9 });
const postAnswer = (id, name, options) => callApiAndSync(context.player2, [2], "answer", `#${id}`, name, options);

test("a specialty can answer for its skill, but only if the player picks it", async () => {
  expect(await postAnswer(await postRequest("domainKnowledge"), "@Zed")).toMatchObject({
    skill: "domainKnowledge",
    total: 8,
  });
  const specialtyResult = await postAnswer(await postRequest("domainKnowledge"), "@Zed", { skill: "lockpicking" });
  expect(specialtyResult).toMatchObject({ skill: "lockpicking", total: 10 });
});

test("a hero without the requested specialty rolls its base skill", async () => {
  const id = await postRequest("lockpicking");
  const { skill, total, message } = await postAnswer(id, "@Borin");
  expect([skill, total]).toEqual(["domainKnowledge", 2]);
  expect(await getText(getCard(context.player1, id).locator(".title"))).toContain("Lockpicking");
  // `status` accepts a reply in place of its card.
  expect((await callApi(context.player2, "status", `#${message}`)).sides.map(({ total }) => total)).toEqual([null, 2]);
});

test("an answer with an adjacent skill ignores the requested skills that are incompatible with it", async () => {
  const result = await postAnswer(await postRequest(["athletics", "reflexes"]), "@Zed", { adjacent: "lockpicking" });
  expect(result).toMatchObject({ skill: "reflexes", attribute: "smart", total: 10 });
});
