import { join } from "node:path";
import { chromium } from "playwright-core";
import { afterEach, expect, test, vi } from "vitest";
import { launchBrowser } from "../../tools/browser.ts";
import { createTempDirectory } from "./directories.js";

afterEach(() => vi.restoreAllMocks());

/** Makes `chromium.launch` succeed only for the given channels and executable paths, and resolve to the one used. */
function setInstalledBrowsers(...installed) {
  vi.spyOn(chromium, "launch").mockImplementation(async ({ channel, executablePath }) => {
    const name = channel ?? executablePath;
    if (!installed.includes(name)) throw new Error(`${name} is not installed`);
    return name;
  });
}

test.each(["chrome", "chromium", "msedge", "/usr/bin/chromium", "chromium-headless-shell"])(
  "%s is used if it is the only browser",
  async (name) => {
    setInstalledBrowsers(name);
    expect(await launchBrowser({})).toBe(name);
  },
);

test("without a browser, the error gives the remedy and each launch failure", async () => {
  setInstalledBrowsers();
  await expect(launchBrowser({})).rejects.toThrow(/npm run get-browser.*chrome is not installed.*msedge is not/s);
});

test("CHROME_PATH overrides the installed browsers", async () => {
  setInstalledBrowsers("chrome", "/opt/custom");
  expect(await launchBrowser({ CHROME_PATH: "/opt/custom" })).toBe("/opt/custom");
});

test("a CHROME_PATH that does not exist is reported", async () => {
  const CHROME_PATH = join(createTempDirectory(), "typo");
  await expect(launchBrowser({ CHROME_PATH })).rejects.toThrow(/Cannot launch CHROME_PATH \(.*typo\)/);
});
