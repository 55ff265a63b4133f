import { describe, expect, test } from "vitest";
import {
  clickAndSync,
  clickWithShift,
  closeWindow,
  runAndSync,
  sendChatText,
  submitDialog,
} from "../../support/actions.js";
import { createBorin, createGuard, createIdris, createMara, createZed } from "../../support/fixtures/actors.js";
import { buildWorld } from "../../support/fixtures/builders.js";
import { getCard, getControl, getDialog, getLastCard } from "../../support/locators.js";
import { getLastCardStatus, getMessageCount, getText, getTexts } from "../../support/page-queries.js";
import { getLastCardId } from "../../support/server-state.js";
import { useSession } from "../../support/session-fixtures.js";
import { targetToken } from "../../support/sidebar-actions.js";

const actors = [
  createMara({
    skills: {
      sneak: { level: 1 },
      zeroGWelding: { label: "Zero-G Welding", level: 0 },
      skill3dPrinting: { label: "3D Printing", level: 1 },
      skill: { label: "Взлом", level: 2 },
    },
  }),
  createIdris({ skills: { skill: { label: "Магия", level: 3 } } }),
  createGuard(),
  createZed(),
  createBorin(),
];
const world = buildWorld(actors, { tokens: ["Guard"], settings: { skillList: "worlds" } });
const context = useSession({ world }, ["Gamemaster", "Player1", "Player2"]);

/** Posts `content` in chat. Returns a function that locates that message's content for a user. */
async function postText(content) {
  const createMessage = (page) => page.evaluate(async (content) => (await ChatMessage.create({ content })).id, content);
  const id = await runAndSync(context.gm, createMessage);
  return (page) => getCard(page, id).locator(".message-content");
}

const getRollButton = (content) => content.locator("[role=button]").first();
const getTotals = async () => (await getLastCardStatus(context.gm)).sides.map(({ total }) => total);

describe("a link's text", () => {
  test.each([
    ["[[/check dex/sneak 8 -1]]", "Dex/Sneak (−1) vs 8"],
    ["[[/check lore disadvantage disadvantage 9]]", "Lore (Disadvantage ×2) vs 9"],
    ["[[/check zeroGWelding 8]]", "Zero-G Welding vs 8"],
    ["[[/check 3D Printing 8]]", "3D Printing vs 8"],
    ["[[/check Магия 8]]", "Магия vs 8"],
    ["[[/check Crafting (Locks) 9]]", "Crafting (Locks) vs 9"],
    ["[[/contest dex/sneak vs wis/notice]]", "Dex/Sneak vs Wis/Notice"],
    ["[[/check sneak advantage 8]]", "/check: “advantage” does not apply to this roll."],
    ["[[/check lore:peripheral]]", "/check: “peripheral” does not apply to this roll."],
    ["[[/save mental advantage]]", "/save: “advantage” does not apply to this roll."],
    ["[[/check mighty/sneak]]", "/check: Mighty belongs to the other game."],
    ["[[/check sneak or lore]]", "/check: Lore belongs to the other game."],
    ["[[/check fix 8]]", "/check: There is no skill called “Fix”."],
    ["a [[/check sneak <b>12</b> secret]] b", "a Sneak b"],
    ["[[/check sneak 12 <i>sec<b>ret</b></i>]] [[/check <b>notice</b> 8]]", "Sneak Notice vs 8"],
    ["[[/<b>check</b> sneak 12<br>secret]]", "Sneak"],
    ["[[/check sneak 12 secret]]{Be <b>quiet</b>}!", "Be quiet!"],
    ["[[/check snek <b>12</b> secret]]", "/check: This link cannot be read. The GM can see why."],
    ["[[/check sneak <b>12</b> secret", "/check: This link cannot be read. The GM can see why."],
    ["[[<b>wiki</b>]]", "[[wiki]]"],
  ])("of %s is %j for a player", async (source, expected) => {
    const getContent = await postText(`<p>${source}</p>`);
    expect(await getText(getContent(context.player1))).toBe(expected);
  });

  test.each([
    ["[[/check sneak **12** secret]]", "“**12**”", "The GM can see why"],
    ["[[/check sneak 13secrte]]", "“13secrte”", "“#secrte”"],
  ])("of %s quotes the unknown word for the GM, and no digit for a player", async (source, gmText, playerText) => {
    const getContent = await postText(`<p>${source}</p>`);
    expect(await getText(getContent(context.gm))).toContain(gmText);
    expect(await getText(getContent(context.player1))).toContain(playerText);
  });
});

describe("the lookup of the party's skills", () => {
  test("reads each character as often for 50 links as for one", async () => {
    const countReads = async (linkCount) => {
      const actor = game.actors.getName("Mara");
      await actor.setFlag("meet-or-beat", "linkCount", linkCount);
      let readCount = 0;
      Object.defineProperty(actor, "hasPlayerOwner", { configurable: true, get: () => ++readCount > 0 });
      const html = Array.from({ length: linkCount }, (_, index) => `[[/contest sneak vs Guard${index} +1]]`).join("");
      await foundry.applications.ux.TextEditor.implementation.enrichHTML(`${html}[[/check 3D Printing 8]]`);
      delete actor.hasPlayerOwner;
      return readCount;
    };
    expect([await context.gm.evaluate(countReads, 1), await context.gm.evaluate(countReads, 50)]).toEqual([1, 1]);
  });

  test.each([
    [
      "a character",
      () => game.actors.getName("Mara").update({ "system.skills.own": { label: "Juggling" } }),
      "Juggling",
    ],
    ["the world", () => game.settings.set("meet-or-beat", "houseSkills", { swn: { own2: { label: "Mime" } } }), "Mime"],
  ])("finds a skill that %s has gained since an earlier lookup", async (_, addSkill, label) => {
    const renderLink = async () => getText((await postText(`[[/check ${label} 8]]`))(context.player1));
    expect(await renderLink()).toContain("is not a skill");
    await runAndSync(context.gm, (gm) => gm.evaluate(`(${addSkill})().then(() => {})`));
    expect(await renderLink()).toBe(`${label} vs 8`);
  });
});

describe("a click", () => {
  test.each([
    ["[[/check sneak <b>12</b> secret]]", "player1", [5, 5], { total: 12, outcome: "success" }],
    ["[[/check sneak or fix 8]]", "player1", [3, 3], { name: "Mara", total: 8 }],
    ["[[/check lockpicking 11]]", "player2", [3], { name: "Borin", total: 3 }],
    ["[[/check Магия 8]]", "player2", [3, 3], { name: "Idris", total: 9 }],
  ])("on %s rolls", async (source, user, faces, expected) => {
    const getContent = await postText(source);
    await clickWithShift(getRollButton(getContent(context[user])), faces);
    expect((await getLastCardStatus(context.gm)).sides).toMatchObject([expected]);
  });

  test("does not roll another custom skill that has the same key", async () => {
    await sendChatText(context.player1, "/check Магия 8");
    expect(await context.session.takeNotifications(context.player1)).toEqual([
      "Магия is not on this character's sheet.",
    ]);
  });

  test("opens a dialog that cannot remove the link's terms", async () => {
    const { player1 } = context;
    const getContent = await postText("[[/check dex/sneak:peripheral 10 -2]]");
    await clickAndSync(getRollButton(getContent(player1)));
    const dialog = getDialog(player1);
    expect(await getTexts(dialog.locator(".chip"))).not.toContain("Peripheral skill");
    expect(await dialog.getByRole("group", { name: "Difficulty", exact: true }).count()).toBe(0);
    expect(await submitDialog(player1, [5, 5])).toMatchObject({ totals: ["10"], difficulties: ["vs 12"] });
  });
});

describe("after the GM presses Ask", () => {
  test.each([
    ["[[/check sneak or notice:peripheral 10 -1 secret]]", [], [7, null]],
    ["[[/contest sneak +1 secret vs Captain +2]]", [2, 2], [9, null, 6]],
  ])("a player's click on %s answers the card", async (source, npcFaces, totals) => {
    const { gm, player1, session } = context;
    const getContent = await postText(source);
    await clickAndSync(getContent(gm).locator(".request"), npcFaces);
    const id = getLastCardId(session);
    await clickWithShift(getRollButton(getContent(player1)), [3, 3]);
    expect([getLastCardId(session), await getTotals()]).toEqual([id, totals]);
  });

  test.each([
    ["[[/check survive 9]]", "[[/check survive:peripheral 9]]"],
    ["[[/check trade]]", "[[/check trade -2]]"],
    ["[[/contest lead vs Captain +2]]", "[[/contest lead vs Captain +3]]"],
  ])("on %s, a click on %s posts its own card", async (askedSource, clickedSource) => {
    const { gm, player1, session } = context;
    await clickAndSync((await postText(askedSource))(gm).locator(".request"));
    const id = getLastCardId(session);
    await clickWithShift(getRollButton((await postText(clickedSource))(player1)));
    expect(getLastCardId(session)).not.toBe(id);
  });

  test("on a contest that one PC cannot roll, the others roll", async () => {
    const { gm, player2 } = context;
    await clickAndSync((await postText("[[/contest sneak trained vs Dog +0]]"))(gm).locator(".request"), [2, 2]);
    expect(await getText(getLastCard(player2).locator(".side").nth(1))).toMatch(/Idris.*without training/);
    await clickAndSync(getControl(getLastCard(context.player1), "roll-0"), [3, 3]);
    expect(await getLastCardStatus(gm)).toMatchObject({ done: true, winners: [0] });
  });
});

describe("a contest link", () => {
  test("offers the hero's specialty in the dialog", async () => {
    const { player1 } = context;
    await clickAndSync(getRollButton((await postText("[[/contest Domain Knowledge vs Sage +1]]"))(player1)));
    expect(await getTexts(getDialog(player1).locator(".chip"))).toContain("Domain Knowledge (Lockpicking)");
    await closeWindow(getDialog(player1));
  });

  test("that names the targets' roll needs a target, which makes that roll", async () => {
    const { gm, player1, session } = context;
    const messageCount = await getMessageCount(gm);
    await sendChatText(player1, "/contest dex/sneak vs wis/notice");
    expect(await session.takeNotifications(player1)).toEqual(["Target the tokens that oppose this roll."]);
    expect(await getMessageCount(gm)).toBe(messageCount);

    await targetToken(player1, 0);
    await sendChatText(player1, "/contest dex/sneak vs wis/notice", [2, 2]);
    expect(await getTexts(getLastCard(gm).locator(".side-name"))).toEqual(["Mara Dex/Sneak", "Guard Notice"]);
  });

  test("applies its circumstance to one side only", async () => {
    await sendChatText(context.player1, "/contest exert -2", [2, 2]);
    expect(await getTotals()).toEqual([null, 5]);
  });
});
