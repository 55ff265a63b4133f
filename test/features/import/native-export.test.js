import "./foundry-globals.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { FORMAT_VERSION } from "../../../src/config/format-version.ts";
import { SwnNpcModel } from "../../../src/games/swn/npc/model.ts";
import { createItem } from "./fixtures.js";
import { parseInput, parseSingleActor } from "./parse-helpers.js";

const createExport = (system, items = []) => ({ name: "Guard", type: "swnNpc", system, items });

test("an export is migrated before coercion, and gets the current format version", () => {
  const spy = vi.spyOn(SwnNpcModel, "migrateData").mockImplementation(({ oldMorale }) => ({ morale: oldMorale }));
  onTestFinished(() => spy.mockRestore());
  const { system, items } = parseSingleActor(createExport({ oldMorale: 9 }, [createItem("gear", "Rope", {})]));
  expect(system).toMatchObject({ morale: 9, formatVersion: FORMAT_VERSION });
  expect(items.Rope.formatVersion).toBe(FORMAT_VERSION);
});

test.each([
  ["actor", createExport({ formatVersion: FORMAT_VERSION + 1 })],
  ["item", createExport({}, [createItem("gear", "Rope", { formatVersion: FORMAT_VERSION + 1 })])],
])("an export whose %s has a newer format is rejected", (_, actor) => {
  expect(parseInput(actor)).toMatchObject({ drafts: [], errors: [expect.stringMatching(/Guard: .*newer version/)] });
});
