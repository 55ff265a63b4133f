import { defineConfig } from "vitest/config";

const TESTS = "**/*.test.js";

/** The tests that need Chromium and a prior build. */
const BROWSER_TESTS = ["test/**/*.browser.test.js"];

/** The tests of the build and the installer, some of which mock modules. */
const TOOL_TESTS = [`test/{tools,packs}/${TESTS}`];

/** The tests that define Foundry's globals or register test-only entries in the worker's own realm. */
const ISOLATED_TESTS = [`test/**/import/${TESTS}`, "test/config/registry.test.js"];

const TIMEOUTS = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    // A worker spends a quarter of its time waiting for simulated latency, so 2 cores are busy with 3.
    maxWorkers: 3,
    globalSetup: "tools/sandbox/node/global-setup.ts",
    projects: [
      {
        test: {
          ...TIMEOUTS,
          name: "unit",
          include: [`test/${TESTS}`],
          exclude: [...BROWSER_TESTS, ...TOOL_TESTS, ...ISOLATED_TESTS],
          // Each client has its own realm, so test files can share a worker's modules, and jsdom loads once.
          isolate: false,
        },
      },
      { test: { ...TIMEOUTS, name: "unit-isolated", include: ISOLATED_TESTS, exclude: BROWSER_TESTS } },
      { test: { ...TIMEOUTS, name: "tools", include: TOOL_TESTS, exclude: BROWSER_TESTS } },
      {
        test: {
          ...TIMEOUTS,
          name: "browser",
          include: BROWSER_TESTS,
          expect: { poll: { timeout: 15_000 } },
          // Each client has its own browser context, so test files can share a worker's browser.
          isolate: false,
        },
      },
    ],
  },
});
