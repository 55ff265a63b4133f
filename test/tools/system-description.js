// Reads the models and the registries of a running system.
/* global sourceModules */
import { loadSavedWorld } from "../migration/saved-worlds.js";
import { startSourceSession } from "../support/source-session.js";

/** Runs in the client. Returns `{ prefixes, fields }` by document name and type. */
function readModels() {
  const { HTMLField, SchemaField, TypedObjectField } = foundry.data.fields;
  function flattenField(field, path) {
    if (field instanceof TypedObjectField) return flattenField(field.element, `${path}.element`);
    if (field instanceof SchemaField) return flattenFields(field.fields, `${path}.`);
    return [{ path, isHtml: field instanceof HTMLField, choiceKeys: Object.values(field.choices ?? {}) }];
  }
  const flattenFields = (fields, prefix = "") =>
    Object.entries(fields).flatMap(([key, field]) => flattenField(field, prefix + key));
  const readModel = (model) => ({ prefixes: model.LOCALIZATION_PREFIXES, fields: flattenFields(model.defineSchema()) });
  const readTypes = ({ dataModels }) =>
    Object.fromEntries(Object.entries(dataModels).map(([type, model]) => [type, readModel(model)]));
  return { Actor: readTypes(CONFIG.Actor), Item: readTypes(CONFIG.Item), ChatMessage: readTypes(CONFIG.ChatMessage) };
}

/** Runs in the client. */
function readRegistries() {
  const checkKinds = sourceModules["config/check-kinds.ts"].CHECK_KINDS.keys;
  const readRuleset = (ruleset) => ({
    id: ruleset.id,
    attributes: ruleset.attributes,
    saves: ruleset.saves,
    skillConstraints: ruleset.skillConstraints,
    modifierKinds: ruleset.modifierKinds,
    tieRule: ruleset.tieRule,
    difficulties: ruleset.difficulties.map(({ name }) => name),
    bands: checkKinds.flatMap((kind) => ruleset.getResultBands({ kind })).map(({ name }) => name),
  });
  const cardActions = sourceModules["chat/card/extensions.ts"].CARD_ACTIONS.values;
  return {
    checkKinds,
    rulesets: sourceModules["config/rulesets.ts"].RULESETS.values.map(readRuleset),
    replyTypes: sourceModules["chat/reply-types.ts"].REPLY_TYPES.keys,
    defaultLabelCardActions: cardActions.filter(({ getLabel }) => !getLabel).map(({ key }) => key),
    sheetActions: sourceModules["sheets/sheet-actions.ts"].SHEET_ACTIONS.keys,
    itemActions: sourceModules["sheets/sheet-actions.ts"].ITEM_ACTIONS.keys,
    tools: sourceModules["ui/tools.ts"].TOOLS.keys,
  };
}

/**
 * Runs in the client. Renders every tab of every sheet, in both modes, and returns the fields whose labels were read
 * (`{ documentName, type, path }`) and the HTML of all renders.
 */
async function renderSheets() {
  const getFieldPaths = (schema) =>
    Object.entries(schema.fields).flatMap(([key, field]) =>
      field instanceof foundry.data.fields.SchemaField ? getFieldPaths(field).map((path) => `${key}.${path}`) : [key],
    );
  const labelledFields = [];
  const htmlParts = [];
  const duplicateKeys = [];

  function trackLabelReads(documentName, type, schema) {
    for (const path of getFieldPaths(schema)) {
      const field = schema.getField(path);
      const { label } = field;
      function getLabel() {
        labelledFields.push({ documentName, type, path });
        return label;
      }
      Object.defineProperty(field, "label", { get: getLabel });
    }
  }

  async function clickButton(button) {
    button?.click();
    await sandbox.waitUntilIdle();
  }

  async function renderTabs({ element }) {
    htmlParts.push(element.innerHTML);
    const getTabButtons = () => element.querySelectorAll("[data-action=tab]");
    for (let index = 0; index < getTabButtons().length; index++) {
      await clickButton(getTabButtons()[index]);
      const keys = [...element.querySelectorAll("[data-key]")].map(({ dataset }) => dataset.key);
      // A render would confuse two elements with one key.
      duplicateKeys.push(...keys.filter((key, keyIndex) => keys.indexOf(key) !== keyIndex));
      htmlParts.push(element.innerHTML);
    }
  }

  const documents = game.actors.contents.flatMap((actor) => [actor, ...actor.items]);
  for (const documentName of ["Actor", "Item"]) {
    for (const [type, model] of Object.entries(CONFIG[documentName].dataModels)) {
      documents.push(await CONFIG[documentName].documentClass.create({ name: type, type }));
      trackLabelReads(documentName, type, model.schema);
    }
  }
  for (const { sheet } of documents) {
    await sheet.render({ force: true });
    await renderTabs(sheet);
    await clickButton(sheet.element.querySelector("[data-key=edit]"));
    await renderTabs(sheet);
    await sheet.close({ animate: false });
  }
  return { labelledFields, duplicateKeys, html: htmlParts.join("\n") };
}

/** Returns `{ models, registries, sheets }`. The actors of a saved world cover the inputs that a new actor lacks. */
export async function readSystemDescription() {
  const { world } = loadSavedWorld("format-1-complete.json");
  const session = await startSourceSession({ world: { ...world, messages: [] } });
  try {
    const gm = await session.connectClient("Gamemaster");
    return {
      models: await gm.evaluate(readModels),
      registries: await gm.evaluate(readRegistries),
      sheets: await gm.evaluate(renderSheets),
    };
  } finally {
    await session.close();
  }
}
