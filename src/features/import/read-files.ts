import { chardet } from "jschardet";
import { sumValues } from "../../rules/math.ts";
import { throwUserError, UserError } from "../../rules/user-error.ts";
import type { ImportSource } from "./formats.ts";
import { validateByteCount } from "./limits.ts";

/** What spreadsheets and editors save. With more candidates, the few accents of a short file are misidentified. */
const ENCODINGS = ["utf-8", "windows-1252"];

/** A `FileReader` gives a byte order mark, such as that of UTF-16, precedence over `encoding`. */
const readFileAsText = (file: File, encoding: string | null): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error ?? new DOMException());
    reader.readAsText(file, encoding ?? undefined);
  });

async function readSourceFile(file: File): Promise<ImportSource> {
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
    return { name: file.name, text: await readFileAsText(file, encoding), isFile: true };
  } catch (error) {
    if (error instanceof DOMException) throwUserError("importUnreadable", { name: file.name });
    throw error;
  }
}

/** Returns the error if `files` exceed the size limit, in which case none is read, or if one cannot be opened. */
export async function readSourceFiles(files: readonly File[]): Promise<ImportSource[] | UserError> {
  try {
    validateByteCount(sumValues(files.map(({ size }) => size)));
    return await Promise.all(files.map(readSourceFile));
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}
