// Compares today's sheets with the text that an earlier release recorded. The layout may differ, but no value may.
import { REPLACED_INPUT_PATTERN } from "./intended-changes.js";

/** Runs in the page. Returns the inputs, skills and row names of each sheet, from all tabs and both modes. */
async function readSheets(uuids) {
  const getText = (element) => element.textContent.replace(/\s+/g, " ").trim();

  function readField(input) {
    const label = input.getAttribute("aria-label") ?? getText(input.labels[0].firstElementChild);
    if (input.matches("select")) return [label, input.selectedOptions[0].label];
    if (input.type === "checkbox") return [label, input.checked ? "x" : " "];
    return [label, input.value];
  }

  /** The pips and the popover of a skill replace its menus. */
  function readChoices(group) {
    const { textContent, title } = group.querySelector("[aria-pressed=true]");
    return [group.getAttribute("aria-label"), textContent === "–" ? textContent : title || textContent];
  }

  const sheets = {};
  for (const uuid of uuids) {
    const { sheet } = await fromUuid(uuid);
    const { element } = await sheet.render({ force: true });
    const values = (sheets[uuid] = { fields: [], skills: [], text: "" });
    const readValues = () => {
      values.fields.push(...[...element.querySelectorAll("input, select")].map(readField));
      values.fields.push(...[...element.querySelectorAll(".choices")].map(readChoices));
      values.skills.push(...[...element.querySelectorAll(":not(.editing) > * > .skills .roll")].map(getText));
      values.text += getText(element);
    };
    readValues();
    const tabButtons = element.querySelectorAll("[data-action=tab]:not(.active)");
    for (const button of [...tabButtons, ...element.querySelectorAll("[data-key=edit]")]) {
      button.click();
      await sandbox.waitUntilIdle();
      readValues();
    }
    await sheet.close({ animate: false });
  }
  return sheets;
}

/** A sheet omits these inputs while they have the given value, with which they do nothing. */
const OMITTED_INPUTS = ["Shock up to AC []", "Ammunition [0]", "Used [ ]", "Active [ ]", "Maximum Effort [0]"];

const FORMER_LABELS = { Damage: "Damage or healing", "Caster type": "MP as a" };

function listLostValues({ text, textAfterClick }, current, comparesInputs) {
  const recordedText = [text, ...Object.values(textAfterClick)].join(" ");
  const currentInputs = current.fields.map(([label, value]) =>
    `${FORMER_LABELS[label] ?? label} [${value}]`.replace(": Training", ": training"),
  );
  const isShown = (precedingText) =>
    REPLACED_INPUT_PATTERN.test(precedingText) ||
    [...currentInputs, ...OMITTED_INPUTS].some((input) => precedingText.endsWith(input));
  const lostInputs = [...recordedText.matchAll(/\[[^\]]*\]/g)]
    .map((match) => recordedText.slice(Math.max(0, match.index - 50), match.index + match[0].length))
    .filter((precedingText) => !isShown(precedingText));
  const changedSkills = current.skills.filter((skill) => !recordedText.includes(skill));
  const rowNames = [...recordedText.matchAll(/(?:Add|… ×) (\w+)(?=(?:(?! Add ).)* … ×)/g)].map(([, name]) => name);
  const lostRows = rowNames.filter((name) => !current.text.includes(name));
  return [...(comparesInputs ? lostInputs : []), ...changedSkills, ...lostRows];
}

/** Returns each recorded input, skill or row that is now missing or different, with the UUID of its sheet.
 * Only a GM's inputs are compared, since other users now see as text what they may not edit. */
export async function findLostSheetValues(page, recordedSheets) {
  const currentSheets = await page.evaluate(readSheets, Object.keys(recordedSheets));
  const isGm = await page.evaluate(() => game.user.isGM);
  return Object.entries(recordedSheets).flatMap(([uuid, recorded]) =>
    listLostValues(recorded, currentSheets[uuid], isGm).map((value) => `${uuid}: ${value}`),
  );
}
