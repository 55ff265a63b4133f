import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startSession } from "../../tools/sandbox/node/session.ts";
import { createFixtureOptions } from "./fixture.js";

describe.each([13, 14])("utilities in v%i", (version) => {
  let session, gm;

  beforeAll(async () => {
    session = await startSession(createFixtureOptions({ foundry: version }));
    gm = await session.connectClient("Gamemaster");
  });
  afterAll(() => session.close());

  test("Semaphore runs tasks in order, and continues after a rejection", async () => {
    const result = await gm.evaluate(async () => {
      const semaphore = new foundry.utils.Semaphore(1);
      const events = [];
      async function runTask(name) {
        events.push(`start ${name}`);
        await new Promise((resolve) => setTimeout(resolve));
        events.push(`end ${name}`);
        if (name === "a") throw new Error("a failed");
        return name;
      }
      const promises = ["a", "b"].map((name) => semaphore.add(runTask, name));
      const counts = [semaphore.active, semaphore.remaining];
      const outcomes = await Promise.allSettled(promises);
      return { events, counts, values: outcomes.map(({ value, reason }) => value ?? reason.message) };
    });
    expect(result).toEqual({
      events: ["start a", "end a", "start b", "end b"],
      counts: [1, 1],
      values: ["a failed", "b"],
    });
  });

  test("debounce calls back once, with the last arguments", async () => {
    const value = await gm.evaluate(() => {
      const { promise, resolve } = Promise.withResolvers();
      [1, 2, 3].forEach(foundry.utils.debounce(resolve, 5));
      return promise;
    });
    expect(value).toBe(3);
  });

  test("waitUntilIdle waits for a debounce of under 200 ms, and not for a longer one", async () => {
    await gm.evaluate(() => {
      foundry.utils.debounce(() => ui.notifications.warn("Short", { permanent: false, console: false }), 150)();
      foundry.utils.debounce(() => ui.notifications.warn("Long"), 600_000)();
    });
    await session.waitUntilIdle();
    expect(await session.takeNotifications(gm)).toEqual(["Short"]);
    await gm.evaluate(() => document.querySelector("#notifications").replaceChildren());
  });

  test("deep equality has one name in each version", async () => {
    const compareObjects = (name) => [
      foundry.utils[name]({ a: [1, { b: 2 }], c: 3 }, { c: 3, a: [1, { b: 2 }] }),
      foundry.utils[name]({ a: [1] }, { a: [1, 2] }),
      foundry.utils[name]({ a: undefined }, { b: undefined }),
    ];
    const [presentName, absentName] = version === 13 ? ["objectsEqual", "equals"] : ["equals", "objectsEqual"];
    expect(await gm.evaluate(compareObjects, presentName)).toEqual([true, false, false]);
    await expect(gm.evaluate(compareObjects, absentName)).rejects.toThrow(`foundry.utils.${absentName}`);
  });

  test("property helpers follow dotted paths", async () => {
    const result = await gm.evaluate(() => {
      const { deepClone, expandObject, getProperty, hasProperty, isEmpty, setProperty } = foundry.utils;
      const original = expandObject({ "a.b": 1, "a.c": undefined });
      const copy = deepClone(original);
      setProperty(copy, "a.b", 2);
      return {
        values: [original, copy].map((object) => getProperty(object, "a.b")),
        present: ["a", "a.c", "a.d", "a.b.c"].map((path) => hasProperty(original, path)),
        empty: [undefined, {}, [], new Set(), original, [0], 0].map((value) => isEmpty(value)),
      };
    });
    expect(result).toEqual({
      values: [1, 2],
      present: [true, true, false, false],
      empty: [true, true, true, true, false, false, false],
    });
  });

  test("CONST has the ownership, role and token enumerations", async () => {
    const values = await gm.evaluate(() => [
      CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER,
      CONST.USER_ROLES.GAMEMASTER,
      CONST.TOKEN_DISPOSITIONS.HOSTILE,
      CONST.TOKEN_DISPLAY_MODES.OWNER_HOVER,
    ]);
    expect(values).toEqual([3, 4, -1, 20]);
  });

  test("getListFormatter uses the client's language", async () => {
    const lists = await gm.evaluate(() => [
      game.i18n.lang,
      game.i18n.getListFormatter().format(["a", "b", "c"]),
      game.i18n.getListFormatter({ type: "disjunction" }).format(["a", "b"]),
    ]);
    expect(lists).toEqual(["en", "a, b, and c", "a or b"]);
  });

  test("LOCALIZATION_PREFIXES label each model's own schema, and a later prefix overrides", async () => {
    const labels = await gm.evaluate(() => {
      const { hp, scars, skills } = CONFIG.Actor.dataModels.hero.schema.fields;
      const { label, hint, fieldPath } = hp.fields.value;
      return {
        hp: [hp.label, label, hint, fieldPath],
        elements: [scars.element.label, skills.element.label],
        gear: CONFIG.Item.dataModels.gear.schema.fields.weight.label,
        subclass: CONFIG.ChatMessage.dataModels.note.schema.fields.weight.label,
      };
    });
    expect(labels).toEqual({
      hp: ["Hit points", "Current HP", "Base hint", "system.hp.value"],
      elements: ["Scar", ""],
      gear: "Weight",
      subclass: "",
    });
  });

  test("two schemas cannot share a field instance", async () => {
    const reuseFields = () => void new foundry.data.fields.SchemaField(CONFIG.Item.dataModels.gear.schema.fields);
    await expect(gm.evaluate(reuseFields)).rejects.toThrow('already used as "system.weight"');
  });

  test("DialogV2.input resolves to the values of form groups, or to null when dismissed", async () => {
    const openDialog = () => {
      const { BooleanField, StringField } = foundry.data.fields;
      const sizeField = new StringField({ required: true, choices: { small: "FIXTURE.Small", large: "Large" } });
      const options = [{ value: "red", label: "Red", group: "Warm" }];
      const content = document.createElement("div");
      content.append(
        sizeField.toFormGroup({ label: "Size", rootId: "test" }, { name: "size", value: "large", localize: true }),
        new StringField().toFormGroup({ label: "Color" }, { name: "color", options }),
        new StringField({ initial: "Rex" }).toFormGroup({ label: "Name" }, { name: "name" }),
        new BooleanField().toFormGroup({ label: "Tame" }, { name: "tame", value: true }),
        CONFIG.Actor.dataModels.hero.schema.getField("hp.value").toFormGroup(),
      );
      globalThis.dialogResult = foundry.applications.api.DialogV2.input({ content });
    };
    const clickButton = (action) => {
      document.querySelector(`.dialog [data-action=${action}]`).click();
      return globalThis.dialogResult;
    };
    const readText = (selector) => Array.from(document.querySelectorAll(selector), (element) => element.textContent);

    await gm.evaluate(openDialog);
    await session.waitUntilIdle();
    expect(await gm.evaluate(readText, ".dialog label")).toEqual(["Size", "Color", "Name", "Tame", "Current HP"]);
    expect(await gm.evaluate(readText, "#test-size option")).toEqual(["Small size", "Large"]);
    expect(await gm.evaluate(readText, "[name=color] option")).toEqual(["", "Red"]);
    const expected = { size: "large", color: "", name: "Rex", tame: true, "system.hp.value": 3 };
    expect(await gm.evaluate(clickButton, "ok")).toEqual(expected);

    await gm.evaluate(openDialog);
    await session.waitUntilIdle();
    expect(await gm.evaluate(clickButton, "close")).toBeNull();
  });

  test("DialogV2 rejects a content element that has attributes", async () => {
    const openDialog = () =>
      foundry.applications.api.DialogV2.input({ content: new foundry.data.fields.StringField().toFormGroup() });
    await expect(gm.evaluate(openDialog)).rejects.toThrow("without attributes");
  });

  test("a progress notification can be updated, and a permanent one removed", async () => {
    const result = await gm.evaluate(() => {
      const progress = ui.notifications.info("Starting", { progress: true });
      progress.update({ pct: 0.5, message: "Halfway" });
      const permanent = ui.notifications.error("FIXTURE.Greeting", { permanent: true, format: { name: "<b>" } });
      const wasShown = ui.notifications.has(permanent);
      ui.notifications.remove(permanent);
      return {
        shown: [wasShown, ui.notifications.has(permanent)],
        text: document.querySelector("#notifications").textContent,
        pct: document.querySelector("#notifications progress").value,
      };
    });
    expect(result).toEqual({ shown: [true, false], text: "Halfway", pct: 0.5 });
    expect(await session.takeNotifications(gm)).toEqual(["Starting", "Hello, <b>"]);
  });
});
