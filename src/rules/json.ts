/** Stored data is JSON, which has no undefined values. */
export const omitUndefinedValues = (data: object): unknown => JSON.parse(JSON.stringify(data));
