// `npm run bench` runs every suite, and `npm run bench -- NAME` just one. docs/speed.md gives the method.
import { closeBrowser } from "../session.ts";
import { measureChecks } from "./check.ts";
import { measureDownload } from "./download.ts";
import { createScalingSuite } from "./scaling.ts";
import { measureHeap } from "./heap.ts";
import { TABLE_HEADER, formatRow, type Row } from "./rows.ts";
import { closeClients } from "./clients.ts";

const SUITES: Record<string, () => Promise<Row[]>> = {
  check: measureChecks,
  download: measureDownload,
  heap: measureHeap,
  sheet: createScalingSuite(
    { scenario: "openSheet", label: "Open a sheet on # items", sizes: [30, 300, 3000] },
    {
      scenario: "rerenderSheet",
      label: "Re-render it with # items",
      sizes: [30, 300, 3000],
      goal: { size: 300, ms: 30 },
    },
  ),
  dialog: createScalingSuite({
    scenario: "openRollDialog",
    label: "Open the roll dialog, carrying # items",
    sizes: [30, 300],
  }),
  picker: createScalingSuite(
    { scenario: "openPicker", label: "Open the picker on the compendium and # items", sizes: [100, 1000] },
    {
      scenario: "filterPicker",
      label: "Filter it with # items, replacing every row",
      sizes: [100, 1000],
      goal: { size: 1000, ms: 16 },
    },
  ),
  card: createScalingSuite(
    { scenario: "postRequest", label: "Post a request to # characters", sizes: [5, 50] },
    { scenario: "postReply", label: "The last reply on a card of # sides", sizes: [10, 100] },
    { scenario: "applyDamage", label: "Apply damage to an actor after # hits", sizes: [30, 300] },
  ),
  contest: createScalingSuite(
    { scenario: "computeContestOdds", label: "Contest odds for # sides", sizes: [20, 100], goal: { size: 20, ms: 5 } },
    { scenario: "openContestDialog", label: "Open the contest dialog and pick a skill for # sides", sizes: [10, 100] },
    { scenario: "postContest", label: "Roll and post a contest of # sides", sizes: [10, 100] },
  ),
  link: createScalingSuite({
    scenario: "renderLinks",
    label: "Render # links, with a character for every four",
    sizes: [20, 200],
  }),
  party: createScalingSuite(
    { scenario: "openPartyView", label: "Open the party sheet on # characters", sizes: [6, 60] },
    { scenario: "awardXp", label: "Award XP to # characters", sizes: [6, 60] },
    { scenario: "startNewScene", label: "New scene, with the party sheet open on # characters", sizes: [6, 60] },
  ),
  import: createScalingSuite(
    { scenario: "previewImport", label: "Preview # pasted actors", sizes: [50, 500, 2000], roundCount: 3 },
    {
      scenario: "importActors",
      label: "Import # actors, the sandbox's time included",
      sizes: [50, 500, 2000],
      goal: { size: 500, ms: 2000 },
      roundCount: 3,
    },
  ),
};

const suiteNames = process.argv.slice(2);
if (suiteNames.some((name) => !Object.hasOwn(SUITES, name))) {
  console.error(`Usage: npm run bench [-- ${Object.keys(SUITES).join(" | ")}]`);
  process.exit(1);
}

console.log(TABLE_HEADER);
for (const [name, runSuite] of Object.entries(SUITES)) {
  if (suiteNames.length > 0 && !suiteNames.includes(name)) continue;
  for (const row of await runSuite()) console.log(formatRow(row));
  await closeClients();
}
await closeBrowser();
