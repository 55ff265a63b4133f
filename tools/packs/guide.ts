// The in-game guide is the manual's own Markdown, a page for each file.
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Marked } from "marked";
import manifest from "../../system.json" with { type: "json" };
import { type PackDocument, createDocumentId, createJournal, type PageSource } from "./documents.ts";

export const GUIDE_PACK = "guide";
const GUIDE_NAME = "Meet or Beat Guide";
const MANUAL_FILES = ["players.md", "gm.md", "equipment.md", "rulings.md", "links.md", "import.md", "api.md"];

const getPageUuid = (file: string): string =>
  `Compendium.${manifest.id}.${GUIDE_PACK}.JournalEntry.${createDocumentId(GUIDE_PACK, GUIDE_NAME)}.JournalEntryPage.${createDocumentId(GUIDE_PACK, GUIDE_NAME, file)}`;

const isWebUrl = (href: string): boolean => /^https?:/.test(href);

/** Foundry looks for links within one text node, so an example that is split over two stays an example. */
const escapeCodeExamples = (html: string): string =>
  html.replace(/<code\b.*?<\/code>/gs, (code) => code.replace(/\[(?=\[)|@(?=\w+\[)/g, "<span>$&</span>"));

function renderPage(file: string, files: string[], docsDirectory: string, outputDirectory: string): PageSource {
  const marked = new Marked({
    renderer: {
      image(image) {
        if (isWebUrl(image.href)) return false;
        // Screenshots are taken from a build, so a missing one must not fail the build.
        if (!existsSync(join(docsDirectory, image.href))) {
          console.warn(`The guide omits ${image.href}: ${file} references it, but it is not in ${docsDirectory}.`);
          return "";
        }
        cpSync(join(docsDirectory, image.href), join(outputDirectory, image.href));
        image.href = `systems/${manifest.id}/${image.href}`;
        // `false` falls back to the default renderer, which uses the new `href`.
        return false;
      },
      link({ href, tokens }) {
        if (isWebUrl(href)) return false;
        const [path, heading] = href.replace(/^\.\//, "").split("#");
        const target = path || file;
        const label = this.parser.parseInline(tokens);
        // The rest of the repository is not installed, so a link to it is reduced to its label.
        if (!files.includes(target)) return label;
        return `@UUID[${getPageUuid(target)}${heading ? `#${heading}` : ""}]{${label.replace(/<[^>]*>/g, "")}}`;
      },
    },
  });
  const [, title, body = ""] = /^# ([^\r\n]+)(.*)/s.exec(readFileSync(join(docsDirectory, file), "utf8")) ?? [];
  if (!title) throw new Error(`${join(docsDirectory, file)} must begin with a "# " heading, which names its page.`);
  return { slug: file, title, html: escapeCodeExamples(marked.parse(body, { async: false })) };
}

/** Also copies the images that the pages reference into `outputDirectory`. */
export function buildGuide(docsDirectory: string, outputDirectory: string, files = MANUAL_FILES): PackDocument {
  return createJournal(
    GUIDE_PACK,
    GUIDE_NAME,
    files.map((file) => renderPage(file, files, docsDirectory, outputDirectory)),
  );
}
