import { describe, expect, it } from "vitest";
import { formatSigned, parseInteger } from "../../src/rules/math.ts";

describe("integers as text", () => {
  it("are formatted with a sign", () => {
    expect([2, 0, -0, -1].map(formatSigned)).toEqual(["+2", "+0", "+0", "−1"]);
  });

  it("are parsed with any sign character", () => {
    expect(["12", " +2 ", "-3", "−1", "–4", "-0"].map(parseInteger)).toEqual([12, 2, -3, -1, -4, 0]);
  });

  it.each(["", "two", "1.5", "1e3", "2d6", "--1", "1−", "1−2", "9".repeat(20)])("%j is not an integer", (text) => {
    expect(parseInteger(text)).toBeNull();
  });
});
