import { describe, expect, test } from "vitest";
import { clickAndSync, closeWindow, openSheet, sendChatText } from "../../support/actions.js";
import { getChip, getControl, getDialog, getLastCard, getToken } from "../../support/locators.js";
import { getLastCardStatus, getMessageCount, getText } from "../../support/page-queries.js";
import { FOUNDRY_VERSIONS, startPartySession } from "../../support/session-fixtures.js";
import { openTool, targetToken } from "../../support/sidebar-actions.js";

/** Creates a journal entry that every user can read, and returns its id. */
const createJournal = (gm, content) =>
  gm.evaluate(async (content) => {
    const pages = [{ name: "Page", type: "text", text: { content } }];
    return (await globalThis.JournalEntry.create({ name: "Notes", pages, ownership: { default: 2 } })).id;
  }, content);

const openSheetLinks = async (page, uuid) => (await openSheet(page, uuid)).locator(".mob-link");
const getRollButton = (link) => link.locator("[role=button]").first();
const getLinkLabels = (links) => links.locator("[role=button]:not(.request)").allTextContents();
const getSideNames = async (page) => (await getLastCardStatus(page)).sides.map(({ name }) => name);

/** Returns the page's HTML without document ids, which are random and can contain any digits. */
const getPageHtml = async (page) => (await page.locator("body").innerHTML()).replace(/[a-z\d]{16}/gi, "");

test("a journal's links roll for the player who clicks, and the GM can ask with them", async () => {
  const [session, gm, player] = await startPartySession({}, "Gamemaster", "Player1");
  const id = await createJournal(
    gm,
    `<p>[[/CHECK&nbsp;8&nbsp;Dex/Sneak &minus;1]] [[/check lore hard]]{Read the &lt;runes&gt;}</p>
       <p>[[/contest sneak vs &ldquo;Old Guard&rdquo; +1]] [[/save mental]] [[/check snek 8]]</p><p>[[/check sneak 8]</p>`,
  );
  await session.waitUntilIdle();
  const links = await openSheetLinks(player, `JournalEntry.${id}`);
  expect(await getLinkLabels(links)).toEqual([
    "Dex/Sneak (−1) vs 8",
    "Read the <runes>",
    "Sneak vs Old Guard +1",
    "Mental save",
  ]);
  expect(await links.locator(".request").count()).toBe(0);
  expect(await getText(links.nth(4))).toContain("“snek” is not a skill");
  expect(await getText(links.nth(5))).toContain("A link ends with ]]");

  await clickAndSync(getRollButton(links.nth(0)), [3, 4]);
  expect((await getLastCardStatus(gm)).sides).toEqual([{ name: "Mara", total: 8, outcome: "success" }]);
  await clickAndSync(getRollButton(links.nth(1)), [5]);
  expect((await getLastCardStatus(gm)).sides).toEqual([{ name: "Wren", total: 9, outcome: "failure" }]);
  await clickAndSync(getRollButton(links.nth(2)), [4, 4, 2, 2]);
  expect(await getText(getLastCard(gm).locator(".winner"))).toBe("Mara wins");
  await clickAndSync(getRollButton(links.nth(3)), [19]);
  expect((await getLastCardStatus(gm)).sides).toEqual([{ name: "Mara", total: 19, outcome: "success" }]);

  await getRollButton(links.nth(0)).click({ modifiers: ["Shift"] });
  expect(await getText(getDialog(player).locator(".probability"))).toContain("58.3%");

  // Idris's player is absent.
  const gmLinks = await openSheetLinks(gm, `JournalEntry.${id}`);
  await clickAndSync(gmLinks.nth(0).locator(".request"));
  expect(await getLastCardStatus(player)).toMatchObject({ done: false, sides: [{ name: "Mara", total: null }] });
  await clickAndSync(gmLinks.nth(2).locator(".request"), [2, 2]);
  expect(await getLastCardStatus(player)).toMatchObject({ done: false, sides: [{ total: null }, { total: 5 }] });
});

test("a link's secrets are absent from a player's page, in item text and in chat, whether it is valid or not", async () => {
  const [, gm, player] = await startPartySession({}, "Gamemaster", "Player1");
  const text = [
    "[[/check sneak 937 secret]]",
    "[[/contest secret sneak vs Vizier +41]]",
    "[[/check snek 937 secret]]",
    "[[/contest sneak Vizier +41 SECRET]]",
    "[[/check sneak 937 secret]",
  ].join(" ");
  const uuid = await gm.evaluate(async (notes) => {
    return (await Item.create({ name: "Map", type: "gear", system: { notes }, ownership: { default: 2 } })).uuid;
  }, `<p>${text}</p>`);
  await sendChatText(gm, text);
  const getChatLinks = (page) => page.locator("#chat .mob-link");
  expect(await getLinkLabels(getChatLinks(gm))).toEqual(["Sneak vs 937 (secret)", "Sneak vs Vizier +41 (secret)"]);
  expect(await getText(getChatLinks(gm).nth(3))).toContain("“Vizier” is not a skill");
  expect(await getLinkLabels(getChatLinks(player))).toEqual(["Sneak", "Sneak vs Opponent"]);
  expect(await getText(getChatLinks(player).nth(3))).toContain("The GM can see why");

  // The player can only read the item, and its links still work.
  const itemLinks = await openSheetLinks(player, uuid);
  await clickAndSync(getRollButton(itemLinks.nth(0)), [3, 4]);
  expect(await getText(getLastCard(gm).locator(".against"))).toContain("937");
  await clickAndSync(getRollButton(getChatLinks(player).nth(1)), [3, 4, 3, 4]);
  expect((await getLastCardStatus(gm)).sides[1]).toMatchObject({ name: "Vizier", total: 48 });
  await sendChatText(gm, "/check sneak 937 secret");
  await getRollButton(itemLinks.nth(0)).click({ modifiers: ["Shift"] });
  await getDialog(player).waitFor();

  expect(await getMessageCount(player)).toBe(4);
  expect(await getPageHtml(gm)).toMatch(/937.*Vizier/s);
  expect(await getPageHtml(player)).not.toMatch(/\b937\b|Vizier|\+41/);
});

test("both of the GM's dialogs copy a link that makes the same call", async () => {
  const [session, gm] = await startPartySession({}, "Gamemaster");
  await gm.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const copyLink = async (form) => {
    await getControl(form, "link").click();
    await expect.poll(() => session.takeNotifications(gm)).toEqual([expect.stringContaining("copied")]);
    await closeWindow(form);
    return gm.evaluate(() => navigator.clipboard.readText());
  };
  let form = await openTool(gm, "Request");
  await getChip(form, "Skill", "Pilot").click();
  await getChip(form, "Pilot", "Peripheral skill").click();
  await getChip(form, "Difficulty", "10").click();
  await getChip(form, "Hide", "The difficulty").click();
  await getControl(form, "title").fill("Dock unseen");
  const requestLink = await copyLink(form);
  expect(requestLink).toBe("[[/check pilot:peripheral 10 secret]]{Dock unseen}");

  form = await openTool(gm, "Contest");
  await getChip(form, "Skill", "Sneak").click();
  await getControl(form, "add").selectOption({ label: "Sentry" });
  await form.locator(".contest-side").nth(2).waitFor();
  const contestLink = await copyLink(form);
  expect(contestLink).toBe('[[/contest sneak each vs "Sentry" +2]]');

  const links = await openSheetLinks(
    gm,
    `JournalEntry.${await createJournal(gm, `<p>${requestLink} ${contestLink}</p>`)}`,
  );
  await clickAndSync(links.nth(0).locator(".request"));
  expect(await getText(getLastCard(gm))).toMatch(/Dock unseen.*Pilot \(peripheral\)/);
  await clickAndSync(links.nth(1).locator(".request"), [3, 3]);
  expect((await getLastCardStatus(gm)).sides.map(({ total }) => total)).toEqual([null, null, 8]);
});

test("a contest is not copied as a link that would roll differently", async () => {
  const [session, gm] = await startPartySession({}, "Gamemaster");
  await gm.context().grantPermissions(["clipboard-write"]);
  const form = await openTool(gm, "Contest");
  await getChip(form, "Skill", "Sneak").click();
  await form.getByLabel("Skill: Idris").selectOption({ index: 1 });
  await session.waitUntilIdle();
  await getControl(form, "link").click();
  await gm.locator("#notifications .notification").waitFor();
  expect(await session.takeNotifications(gm)).toEqual([expect.stringContaining("Save this as a macro instead")]);
});

// The chat input submits plain text in v13, and HTML in v14.
describe.each(FOUNDRY_VERSIONS)("on v%i", (foundry) => {
  test("a command typed in chat does what its link does", async () => {
    const [session, gm, player] = await startPartySession(
      { foundry, tokens: ["Idris", "Sentry"] },
      "Gamemaster",
      "Player1",
    );
    await sendChatText(player, "/Check\u00a0sneak 8 {Past <b> & on}", [3, 3]);
    expect((await getLastCardStatus(gm)).sides).toEqual([{ name: "Mara", total: 8, outcome: "success" }]);
    expect(await getText(getLastCard(gm))).toContain("Past <b> & on");

    await sendChatText(player, "/check snek");
    expect(await session.takeNotifications(player)).toEqual(["“snek” is not a skill, an attribute or a difficulty."]);
    expect(await getMessageCount(player)).toBe(1);

    await sendChatText(gm, "/save evasion");
    expect(await getLastCardStatus(gm)).toMatchObject({ done: false, sides: [{ name: "Mara" }] });

    await getToken(gm, 0).locator(".select").click();
    await sendChatText(gm, "/check talk 8", [4, 4]);
    expect((await getLastCardStatus(gm)).sides).toEqual([{ name: "Idris", total: 9, outcome: "success" }]);

    await targetToken(player, 1);
    await sendChatText(player, "/contest sneak");
    expect(await getSideNames(gm)).toEqual(["Mara", "Sentry"]);
  });
});
