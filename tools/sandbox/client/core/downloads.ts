/** The text of each file that this client has saved. */
export const savedFileTexts: string[] = [];

/** Records `data` instead of starting a download. */
export function saveDataToFile(data: string, _type: string, _filename: string): void {
  savedFileTexts.push(data);
}
