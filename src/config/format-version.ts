/** The format that this release stores. Data without `system.formatVersion` has format 1. */
export const FORMAT_VERSION = 2;
