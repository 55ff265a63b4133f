import { randomUUID } from "node:crypto";
import { stripVTControlCharacters } from "node:util";
import type { Page } from "playwright-core";
import { launchBrowser } from "../browser.ts";
import { joinWorld, type Login } from "./join.ts";
import {
  rollBlindCheck,
  rollCheck,
  deleteTestDocuments,
  rollContest,
  openSheet,
  getDocumentTypes,
  type SmokeContext,
} from "./steps.ts";

type Print = (line: string) => void;

const RULESETS = [
  { name: "SWN", pcType: "swnCharacter", npcType: "swnNpc" },
  { name: "OSR+", pcType: "osrHero", npcType: "osrNpc" },
];

/** Prints each step with the errors that it threw or that the page logged during it. */
class Report {
  passed = true;
  readonly #errors: string[] = [];
  readonly #print: Print;

  constructor(page: Page, print: Print) {
    this.#print = print;
    page.on("pageerror", (error) => this.#errors.push(`Uncaught: ${error.stack || error.message}`));
    page.on("console", (message) => {
      const [type, text] = [message.type(), message.text()];
      if (type === "error" || (type === "warning" && /deprecat/i.test(text)))
        this.#errors.push(`Console ${type}: ${text} (${message.location().url})`);
    });
  }

  async runStep<Result>(name: string, action: () => Promise<Result>): Promise<Result | undefined> {
    const result = await action().catch((error: unknown) => void this.#errors.push((error as Error).message));
    const errors = this.#errors.splice(0);
    this.passed &&= errors.length === 0;
    this.#print(`${errors.length ? "FAIL" : "ok  "} ${name}`);
    for (const error of errors) this.#print(stripVTControlCharacters(error).replace(/^/gm, "       "));
    return result;
  }
}

async function runSteps(context: SmokeContext, report: Report): Promise<void> {
  for (const documentName of ["Actor", "Item"] as const) {
    for (const type of await getDocumentTypes(context, documentName))
      await report.runStep(`${documentName} sheet: ${type}`, () => openSheet(context, documentName, type));
  }
  for (const { name, pcType, npcType } of RULESETS) {
    await report.runStep(`${name} check`, () => rollCheck(context, pcType));
    await report.runStep(`${name} contest`, () => rollContest(context, pcType, npcType));
    await report.runStep(`${name} blind roll`, () => rollBlindCheck(context, pcType));
  }
}

/** Exercises the system in a running world, and returns whether every step passed. */
export async function runSmokeTest(login: Login, print: Print): Promise<boolean> {
  const browser = await launchBrowser();
  try {
    // Foundry logs an error in a window much smaller than this.
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    const report = new Report(page, print);
    const client = await report.runStep(`Join as ${login.user}`, () => joinWorld(page, login));
    if (!client) return false;
    print(await client.evaluate(({ game }) => `     Core ${game.version}, system ${game.system.version}`));

    const context = { page, client, namePrefix: `Smoke test ${randomUUID().slice(0, 8)}` };
    try {
      await runSteps(context, report);
    } finally {
      await report.runStep(`Delete all that is named "${context.namePrefix}"`, () => deleteTestDocuments(context));
    }
    return report.passed;
  } finally {
    await browser.close();
  }
}
