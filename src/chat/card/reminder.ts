// The collapsible section that explains a skill check's difficulty.
import { getDifficultyDescription } from "../../ui/difficulty-picker.ts";
import type { CardView } from "../card-view.ts";
import { registerCardAction, registerCardSection } from "./extensions.ts";

const SECTION_KEY = "reminder";

const hasReminder = ({ kind, mode, sides }: CardView): boolean =>
  !mode && kind !== "use" && sides.every(({ check, request }) => (check ? check.kind === "skill" : !request?.save));

export function registerReminder(): void {
  registerCardAction({
    key: "reminder",
    scope: "card",
    order: 0,
    className: "subtle reminder-toggle",
    sectionKey: SECTION_KEY,
    isAvailable: ({ view }) => hasReminder(view),
    onClick: ({ toggleSection }) => toggleSection(SECTION_KEY),
  });
  registerCardSection({
    template: "chat/reminder",
    scope: "card",
    order: 10,
    prepareContext({ view, expandedSections }) {
      if (!expandedSections.has(SECTION_KEY) || !hasReminder(view)) return undefined;
      const { difficulty, ruleset } = view;
      return { description: typeof difficulty === "number" && getDifficultyDescription(ruleset, difficulty) };
    },
  });
}
