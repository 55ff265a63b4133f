import { expect, test } from "vitest";
import * as fixtures from "./fixtures.js";
import { clickAndSync, closeWindow, disableRollDialog, openSheet } from "../../support/actions.js";
import { buildWorld } from "../../support/fixtures/builders.js";
import { getControl } from "../../support/locators.js";
import { getMessageCount, getText } from "../../support/page-queries.js";
import { startTestSession } from "../../support/session-fixtures.js";
import { openTool } from "../../support/sidebar-actions.js";

const buildFile = (name, text, encoding = "utf8") => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(text, encoding),
});
const buildJsonFile = (name, data) => buildFile(name, JSON.stringify(data, null, 2));
/** Also removes `img`, which the sandbox cannot serve. */
const renameExport = (data, name) => ({ ...data, name, img: undefined });
const buildStatLines = (count) =>
  Array.from({ length: count }, (_, index) => `Guard${index} 1 10 +0 1d6 10m 8 +1 15+`).join("\n");

const getActorNames = (page) => page.evaluate(() => game.actors.contents.map(({ name }) => name));
const getPreviewNames = (form) => form.locator(".draft strong").allTextContents();
const getErrorTexts = (form) => form.locator(".error").allTextContents();
const getImportButton = (form) => form.locator("[type=submit]");

async function openImporter(...otherUsers) {
  const [, gm, ...pages] = await startTestSession({ world: buildWorld([]) }, "Gamemaster", ...otherUsers);
  return [gm, await openTool(gm, "Import"), ...pages];
}

test("items are previewed with actors, and become world items with the icon of their type", async () => {
  const [gm, form] = await openImporter();
  const [carbine] = fixtures.createSwnrItems();
  const spell = fixtures.createItem("power", "Ember", { subType: "spell" });
  await getControl(form, "paste").fill(JSON.stringify([carbine, spell, fixtures.createSwnrNpc()]));
  await expect.poll(() => getPreviewNames(form)).toEqual(["Dock Warden", "Arc Carbine"]);
  expect(await getText(form.locator(".draft").last())).toMatch(/1d10.*350/);
  expect(await getErrorTexts(form)).toEqual([expect.stringMatching(/Ember.*"spell"/)]);

  await getImportButton(form).click();
  await form.waitFor({ state: "detached" });
  expect(await getActorNames(gm)).toEqual(["Dock Warden"]);
  expect(await gm.evaluate(() => game.items.map(({ name, img, system }) => [name, img, system.price]))).toEqual([
    ["Arc Carbine", "systems/meet-or-beat/icons/types/swnWeapon.svg", 350],
  ]);
});

test("files of every format are previewed, then become actors that roll", async () => {
  const [gm, form] = await openImporter();
  const fixtureNames = ["SwnrCharacter", "SwnrNpc", "Wwn1Character", "Wwn2Character", "Wwn1Npc", "Wwn2Npc"];
  await getControl(form, "files").setInputFiles([
    ...fixtureNames.map((name) => buildJsonFile(`${name}.json`, renameExport(fixtures[`create${name}`](), name))),
    buildJsonFile("hero.json", fixtures.createOsrHero()),
    buildJsonFile("ship.json", { ...fixtures.createSwnrNpc(), name: "Long Haul", type: "ship" }),
    buildFile("cut.json", '{\n"name": "Half'),
    buildFile("marked.csv", "\ufeffName,HD,AC\nZoë,2,13"),
    buildFile("wide.txt", "\ufeffName\tHD\tAC\r\nÅsa\t3\t14\r\n", "utf16le"),
  ]);
  await getControl(form, "paste").fill(buildStatLines(1));
  const names = [...fixtureNames, "Brann", "Zoë", "Åsa", "Guard0"];
  await expect.poll(() => getPreviewNames(form)).toEqual(names);
  expect(await getErrorTexts(form)).toEqual([
    expect.stringMatching(/Long Haul.*"ship"/),
    expect.stringMatching(/cut\.json.*not valid JSON/),
  ]);
  expect(await getText(form.locator(".draft details").first())).toContain("Tessaly Post");
  expect(await getActorNames(gm)).toEqual([]);

  await getImportButton(form).dblclick();
  await form.waitFor({ state: "detached" });
  expect(await getActorNames(gm)).toEqual(names);

  await disableRollDialog(gm);
  for (const name of names) {
    const sheet = await openSheet(gm, name);
    await clickAndSync(sheet.locator('[data-key^="save-"], [data-key^="attribute-"]').first());
    await closeWindow(sheet);
  }
  expect(await getMessageCount(gm)).toBe(names.length);
});

test("names are escaped, HTML is sanitized, and no actor is overwritten", async () => {
  const [gm, form, player] = await openImporter("Player1");
  const name = '<img src="x"> & "Co"';
  const character = renameExport(fixtures.createSwnrCharacter(), name);
  character.system.biography = '<p onclick="alert(1)">Owes a <b>favour</b>.</p><script>alert(1)</script>';
  const text = JSON.stringify([character, { name: "<u>Riddle</u>" }]);
  await getControl(form, "paste").fill(text);
  await expect.poll(() => getPreviewNames(form)).toEqual([name]);
  expect(await getErrorTexts(form)).toEqual([expect.stringContaining("<u>Riddle</u>")]);
  await clickAndSync(getImportButton(form));

  const importActors = async (text) => {
    const { actors, notes } = await game.system.api.importActors(text);
    return { storedNotes: actors[0].system.notes, notes };
  };
  const { storedNotes, notes } = await gm.evaluate(importActors, text);
  expect(storedNotes).toContain("<p>Owes a <b>favour</b>.</p>");
  expect(storedNotes).toContain("Tessaly Post");
  expect(storedNotes).not.toContain("alert");
  expect(notes[0]).toContain("<u>Riddle</u>");
  await expect(player.evaluate(importActors, text)).rejects.toThrow("not allowed to create actors");
  expect(await getActorNames(gm)).toEqual([name, name]);
  await openSheet(gm, name);
  expect(await gm.locator('img[src="x"]').count()).toBe(0);
});

test("input over a limit is rejected entirely, and a large import shows its progress", async () => {
  const [gm, form] = await openImporter();
  const uploadText = (text) => getControl(form, "files").setInputFiles(buildFile("npcs.txt", text));
  await uploadText(buildStatLines(1));
  await expect.poll(() => getPreviewNames(form)).toEqual(["Guard0"]);
  await uploadText(" ".repeat(20e6 + 1));
  await expect.poll(() => getErrorTexts(form)).toEqual([expect.stringContaining("more than 20 MB")]);
  expect(await getImportButton(form).isDisabled()).toBe(true);
  await uploadText(buildStatLines(2001));
  await expect.poll(() => getErrorTexts(form)).toEqual([expect.stringContaining("more than 2000 actors")]);

  await uploadText(buildStatLines(200));
  await expect.poll(() => getText(getImportButton(form))).toBe("Import 200");
  await gm.evaluate(() => {
    globalThis.progressValues = new Set();
    Hooks.on("createActor", () =>
      globalThis.progressValues.add(document.querySelector("#notifications progress").value),
    );
  });
  await getImportButton(form).click();
  await form.waitFor({ state: "detached" });
  expect(await gm.evaluate(() => [...globalThis.progressValues])).toEqual([0, 0.25, 0.5, 0.75]);
  expect(await getActorNames(gm)).toHaveLength(200);
});

test("a Windows CSV and a note are previewed with their attacks and skipped lines", async () => {
  const [gm, form] = await openImporter();
  await getControl(form, "files").setInputFiles([
    buildFile("excel.csv", "Harbour folk\r\nName;HD;AC;Atk;Dmg\r\nAmélie Côté;3;16;+4 x2;Rifle (1d10+2)\r\n", "latin1"),
    buildFile("Silt Diver.md", "---\nhit_dice: 2d8\nac: 14\n---\nHides under <b>piers</b>."),
    buildJsonFile("ilsa.json", renameExport(fixtures.createSwnrCharacter(), "Ilsa")),
  ]);
  const names = ["Amélie Côté", "Silt Diver", "Ilsa"];
  await expect.poll(() => getPreviewNames(form)).toEqual(names);
  expect(await form.locator(".attacks").allTextContents()).toEqual(["Rifle 1d10+2, Attacks 2", "No weapon"]);
  expect(await getText(form.locator(".warning"))).toContain("excel.csv, line 1 (Harbour folk): skipped");

  await getImportButton(form).click();
  await form.waitFor({ state: "detached" });
  expect(await getActorNames(gm)).toEqual(names);
  expect(await getText(gm.locator("#notifications"))).toContain("Configure Ownership");
  expect(await gm.evaluate(() => game.actors.getName("Silt Diver").system.notes)).toContain("&lt;b&gt;piers");
});
