import { chromium, type Browser, type LaunchOptions } from "playwright-core";

/** Playwright knows where each channel is installed on each platform. It has no channel for a distribution's package. */
const DEFAULT_CANDIDATES: LaunchOptions[] = [
  // A headless shell builds no browser window for each page, so it uses less CPU time than a full browser.
  { executablePath: "/usr/bin/chromium-headless-shell" },
  { channel: "chromium-headless-shell" },
  { executablePath: "/usr/bin/chromium" },
  { channel: "chrome" },
  { channel: "chromium" },
  { channel: "msedge" },
  { executablePath: "/usr/bin/chromium-browser" },
];

/** Playwright itself turns off Chromium's background networking. */
const BROWSER_ARGUMENTS = ["--disable-gpu", "--disable-quic"];

/** Launches the first installed Chrome, Chromium or Edge, headless. `env.CHROME_PATH` overrides the search. */
export async function launchBrowser(env = process.env): Promise<Browser> {
  const candidates = env.CHROME_PATH ? [{ executablePath: env.CHROME_PATH }] : DEFAULT_CANDIDATES;
  const failures: string[] = [];
  for (const candidate of candidates) {
    try {
      return await chromium.launch({ ...candidate, args: BROWSER_ARGUMENTS });
    } catch (error) {
      failures.push((error as Error).message);
    }
  }
  const summary = env.CHROME_PATH
    ? `Cannot launch CHROME_PATH (${env.CHROME_PATH}).`
    : "Cannot launch Chrome, Chromium or Edge. Run `npm run get-browser`, or set CHROME_PATH.";
  throw new Error([summary, ...failures].join("\n"));
}
