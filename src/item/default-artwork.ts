import { ITEM_TYPES } from "../config/document-types.ts";
import { SYSTEM_ID } from "../foundry/constants.ts";
import { extendConfiguredClass } from "../foundry/registration.ts";

type ItemClass = (new (...args: never[]) => object) & { getDefaultArtwork(data?: { type?: string }): { img: string } };

/** Gives an item that is created without an image the icon of its type, which the build writes to `icons/types/`. */
export function registerDefaultArtwork(): void {
  extendConfiguredClass(
    CONFIG.Item as unknown as { documentClass: ItemClass },
    "documentClass",
    (BaseItem) =>
      class extends BaseItem {
        static override getDefaultArtwork(data?: { type?: string }): { img: string } {
          const type = ITEM_TYPES.findEntry(data?.type ?? "")?.type;
          return type ? { img: `systems/${SYSTEM_ID}/icons/types/${type}.svg` } : super.getDefaultArtwork(data);
        }
      },
  );
}
