import "./parse-helpers.js";
import { JSDOM } from "jsdom";
import { expect, test } from "vitest";
import { readSourceFiles } from "../../../src/features/import/read-files.ts";

const { File, FileReader } = new JSDOM().window;
globalThis.FileReader = FileReader;

const WINDOWS_1252_BYTES = { "’": "\x92", "–": "\x96", "€": "\x80" };

const ENCODERS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a byte order mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16 LE": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16 BE": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "Windows-1252": (text) =>
    Buffer.from(
      text.replace(/[’–€]/g, (character) => WINDOWS_1252_BYTES[character]),
      "latin1",
    ),
};

const TEXTS = [
  ...["Zoë", "Müller", "Amélie Côté won’t pay 5 €", "Åsa ½ – ×2", "Guard"].map((name) => `Name,HD,AC\r\n${name},3,16`),
  "HD,AC,Name\r\n3,16,José\r\n",
  `Name,HD,AC\r\n${"Guard,1,10\r\n".repeat(50_000)}Zoë,1,10`,
];

test.each(Object.keys(ENCODERS))("a file in %s is decoded", async (encoding) => {
  const sources = await readSourceFiles(TEXTS.map((text) => new File([ENCODERS[encoding](text)], "npcs.csv")));
  expect(sources.map(({ text }) => text.slice(-60))).toEqual(TEXTS.map((text) => text.slice(-60)));
});

test("files over the size limit are not read", async () => {
  expect(await readSourceFiles([{ size: 1e7 }, { size: 1e7 + 1 }])).toMatchObject({ code: "importTooLarge" });
});

test("a file that cannot be opened is named", async () => {
  const file = { name: "gone.csv", size: 1, arrayBuffer: () => Promise.reject(new DOMException("", "NotFoundError")) };
  expect((await readSourceFiles([file])).message).toBe("The file gone.csv could not be opened.");
});
