import "./foundry-globals.js";
import { beforeEach, expect, test, vi } from "vitest";
import { createDocumentsFromDrafts } from "../../../src/features/import/create-documents.ts";
import { importActors } from "../../../src/features/import/index.ts";
import { STAT_LINES, createItem, createSwnrCharacter, createSwnrNpc } from "./fixtures.js";
import { parseInput } from "./parse-helpers.js";

const createDocuments = vi.fn(async (batch) => batch);

beforeEach(() => {
  createDocuments.mockClear();
  globalThis.Actor = { implementation: { createDocuments } };
  globalThis.Item = { implementation: { createDocuments } };
  game.user = { can: () => true };
});

test("drafts are created in batches, with progress, and never under an id of their own", async () => {
  const progress = vi.fn();
  const { actors } = await createDocumentsFromDrafts(
    parseInput(Array(120).fill(createSwnrCharacter())).drafts,
    progress,
  );
  expect(actors).toHaveLength(120);
  expect(progress.mock.calls.join(" ")).toBe("50,120 100,120 120,120");
  expect(actors.filter((data) => "_id" in data)).toEqual([]);
});

test("a user who may not create actors is rejected", async () => {
  game.user = { can: () => false };
  await expect(importActors(STAT_LINES)).rejects.toThrow("not allowed to create actors");
  expect(createDocuments).not.toHaveBeenCalled();
});

const MIXED_JSON = JSON.stringify([createItem("gear", "Rope", {}), createSwnrNpc(), createItem("gear", "Lamp", {})]);

test("a mixed list is created in one request for the actors and one for the items", async () => {
  const { actors, items } = await importActors(MIXED_JSON);
  expect([actors, items].map((list) => list.map(({ name }) => name))).toEqual([["Dock Warden"], ["Rope", "Lamp"]]);
  expect(createDocuments).toHaveBeenCalledTimes(2);
});

test("a mixed list creates nothing for a user who may create only actors", async () => {
  game.user = { can: (permission) => permission === "ACTOR_CREATE" };
  await expect(importActors(MIXED_JSON)).rejects.toThrow("not allowed to create items");
  expect(createDocuments).not.toHaveBeenCalled();
});

test("importActors gives the actors, the errors and what was not mapped", async () => {
  const { actors, notes } = await importActors(JSON.stringify([createSwnrCharacter(), { name: "Gull", type: "ship" }]));
  expect(actors.map(({ name }) => name)).toEqual(["Ilsa Varn"]);
  expect(notes).toEqual([expect.stringMatching(/Gull: .*"ship"/), "Ilsa Varn: employer: Tessaly Post"]);
});

test("importActors rejects with the causes when it can read nothing", async () => {
  await expect(importActors("{")).rejects.toThrow(/Nothing was imported.*not valid JSON/);
  await expect(importActors(createSwnrCharacter())).rejects.toThrow("takes text");
});

test("an actor that Foundry leaves out is named", async () => {
  createDocuments.mockImplementationOnce(async (batch) => batch.slice(1));
  const { actors, notes } = await importActors(STAT_LINES);
  expect(actors.map(({ name }) => name)).toEqual(["Toll Captain"]);
  expect(notes).toContain("Dock Warden: Foundry refused to create it.");
});
