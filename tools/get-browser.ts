// Installs a browser for the browser tests, unless one can be launched already.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { launchBrowser } from "./browser.ts";

function getInstallCommand(): string {
  // Ubuntu is excluded: its Chromium package only points to a snap.
  const isDebian = existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
  return isDebian && process.getuid?.() === 0
    ? "apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends chromium-headless-shell"
    : "npx playwright-core install --only-shell chromium";
}

try {
  const browser = await launchBrowser();
  await browser.close();
} catch (error) {
  // CHROME_PATH would override the installed browser too.
  if (process.env.CHROME_PATH) throw error;
  const command = getInstallCommand();
  console.log(`Cannot launch Chrome, Chromium or Edge, so running: ${command}`);
  execSync(command, { stdio: "inherit" });
}
