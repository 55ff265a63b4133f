import { readdirSync } from "node:fs";
import js from "@eslint/js";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

/** The layers of src/, lowest first. Each imports only from itself and from the layers before it. */
const LAYERS = [
  ["rules"],
  ["foundry"],
  ["config"],
  ["resources"],
  ["item", "actor"],
  ["ui"],
  ["chat"],
  ["costs"],
  ["checks"],
  ["sheets"],
  ["features"],
  ["games"],
  ["migration"],
  ["api.ts"],
  ["main.ts"],
];

const GAMES = readdirSync(`${import.meta.dirname}/src/games`);

const LAYER_ZONES = LAYERS.map((layer, index) => ({
  target: layer.map((part) => `src/${part}`),
  from: "src",
  except: LAYERS.slice(0, index + 1).flat(),
  message: `src/${layer.join(", src/")} may import only from earlier layers: see LAYERS in eslint.config.js.`,
}));

const GAME_ZONES = GAMES.flatMap((game) => [
  { target: `src/games/${game}`, from: "src/games", except: [game], message: "A game must not import another game." },
  {
    target: `src/games/${game}/rules`,
    from: "src",
    except: ["rules", `games/${game}/rules`],
    message: "Rules may import only other rules.",
  },
]);

/** The globals of the code that a test evaluates in a client. */
const FOUNDRY_GLOBALS = `sandbox foundry game ui canvas CONFIG CONST Hooks Handlebars
  Actor Item ChatMessage Macro Roll fromUuid`.split(/\s+/);

export default defineConfig(
  globalIgnores(["dist", "build", "release", "coverage"]),
  js.configs.recommended,
  {
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".ts", ".js"],
      "import-x/parsers": { "@typescript-eslint/parser": [".ts"] },
      "import-x/resolver-next": [createNodeResolver({ extensions: [".ts", ".js"] })],
    },
  },
  { files: ["**/*.ts"], extends: [ts.configs.recommended] },
  {
    files: ["{src,tools}/**/*.ts"],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
      "import-x/no-restricted-paths": [
        "error",
        {
          basePath: import.meta.dirname,
          zones: [
            ...LAYER_ZONES,
            ...GAME_ZONES,
            { target: "src", from: ["tools", "test"], message: "The system must not import tools or tests." },
          ],
        },
      ],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowAny: false, allowNullish: false }],
      // ApplicationV2 takes static methods as action handlers and binds them itself.
      "@typescript-eslint/unbound-method": ["error", { ignoreStatic: true }],
    },
  },
  {
    // Foundry's types replace its classes with abstract equivalents such as `DataField.Any`.
    files: ["src/**/*.ts"],
    rules: { "@typescript-eslint/no-unsafe-class-instance-assignment": "off" },
  },
  {
    // Rules may use only ECMAScript globals, which excludes Foundry and the DOM.
    files: ["src/**/rules/**/*.ts"],
    languageOptions: { parserOptions: { lib: ["esnext"] } },
    rules: { "no-undef": "error", "no-restricted-globals": ["error", "globalThis"] },
  },
  {
    files: ["test/**/*.{js,ts}"],
    languageOptions: {
      globals: {
        ...globals.node,
        ...globals.browser,
        ...Object.fromEntries(FOUNDRY_GLOBALS.map((name) => [name, "readonly"])),
      },
    },
    // Tests are not type-checked, and Vitest turns a missing export into `undefined`.
    rules: { "import-x/no-unresolved": "error", "import-x/named": "error" },
  },
);
