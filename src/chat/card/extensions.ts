// The registries of the buttons and sections that features add to a card. They receive only the viewer's `CardView`,
// so none can disclose a hidden value.
import { cacheByRegistry, Registry } from "../../config/registry.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import type { ButtonContext } from "../../ui/control-contexts.ts";
import type { EventBindings } from "../../ui/event-bindings.ts";
import { renderTemplate } from "../../ui/templates.ts";
import type { CardView, SideView } from "../card-view.ts";
import { getDisplayName } from "./format.ts";

export interface CardContext {
  root: ChatMessage;
  view: CardView;
  bindings: EventBindings;
  /** The keys of the collapsible sections that this user has expanded. */
  expandedSections: ReadonlySet<string>;
  toggleSection: (key: string) => void;
  /** The card is rendered for Export Chat Log. */
  isExport?: boolean;
}

export interface SideContext extends CardContext {
  side: SideView;
}

interface ContextByScope {
  card: CardContext;
  side: SideContext;
  /** Among the GM's rulings on one side. */
  sideRuling: SideContext;
}

type Scope = keyof ContextByScope;

export interface CardAction<ActionScope extends Scope = Scope> {
  key: string;
  scope: ActionScope;
  /** The buttons of a scope are sorted by this, in ascending order. */
  order: number;
  className?: string;
  /** The collapsible section that it toggles. */
  sectionKey?: string;
  isAvailable(context: ContextByScope[ActionScope]): boolean;
  /** The default is `MOB.Button.<key>`. */
  getLabel?(context: ContextByScope[ActionScope]): string;
  onClick(context: ContextByScope[ActionScope], event: MouseEvent): unknown;
  /** Returns a value for all that the action reads from live actors. The card is rendered again when it changes. */
  getActorState?(view: CardView, side: SideView): string | boolean | undefined;
}

export interface CardSection<SectionScope extends "card" | "side" = "card" | "side"> {
  /** The name of its template, and its key in the registry. */
  template: string;
  scope: SectionScope;
  /** Sections are sorted by this. A negative order is above the buttons of the scope, and any other below them. */
  order: number;
  /** Returns undefined to omit the section. */
  prepareContext(context: ContextByScope[SectionScope]): object | undefined;
  /** Returns a value for all that it reads from documents or the canvas. The card is rendered again when it changes. */
  getLiveState?(view: CardView): string | boolean | undefined;
}

export const CARD_ACTIONS = new Registry<CardAction>("card action");
const CARD_SECTIONS = new Registry<CardSection>("card section");

export function registerCardAction<ActionScope extends Scope>(action: CardAction<ActionScope>): void {
  CARD_ACTIONS.addEntry(action.key, action);
}

export function registerCardSection<SectionScope extends "card" | "side">(section: CardSection<SectionScope>): void {
  CARD_SECTIONS.addEntry(section.template, section);
}

const compareOrder = (a: { order: number }, b: { order: number }): number => a.order - b.order;

const getSortedActions = cacheByRegistry([CARD_ACTIONS], () => CARD_ACTIONS.values.toSorted(compareOrder));
const getSortedSections = cacheByRegistry([CARD_SECTIONS], () => CARD_SECTIONS.values.toSorted(compareOrder));

function bindAction(action: CardAction, context: CardContext | SideContext): ButtonContext {
  const { key, className, sectionKey } = action;
  const label = action.getLabel?.(context) ?? localizeKey(`Button.${key}`);
  const onClick = (event: MouseEvent): unknown => action.onClick(context, event);
  if (!("side" in context)) {
    const ariaExpanded = sectionKey && `${context.expandedSections.has(sectionKey)}`;
    return context.bindings.bindButton(key, label, onClick, { className, ariaExpanded });
  }
  const accessibleName = `${label}: ${getDisplayName(context.side)}`;
  return context.bindings.bindButton(`${key}-${context.side.id}`, label, onClick, { className, accessibleName });
}

export const buildActionButtons = <ActionScope extends Scope>(
  scope: ActionScope,
  context: ContextByScope[ActionScope],
): ButtonContext[] =>
  getSortedActions()
    .filter((action) => action.scope === scope && action.isAvailable(context))
    .map((action) => bindAction(action, context));

/** Returns the HTML of the sections above and below the buttons of `scope`. */
export function renderCardSections<SectionScope extends "card" | "side">(
  scope: SectionScope,
  context: ContextByScope[SectionScope],
): { above: string; below: string } {
  const html = { above: "", below: "" };
  for (const section of getSortedSections()) {
    const sectionContext = section.scope === scope && section.prepareContext(context);
    if (sectionContext) html[section.order < 0 ? "above" : "below"] += renderTemplate(section.template, sectionContext);
  }
  return html;
}

/** Returns a value for all that the card of `view` reads besides its thread. */
export const getLiveState = (view: CardView): string =>
  [
    ...view.sides.flatMap((side) => CARD_ACTIONS.values.map((action) => action.getActorState?.(view, side))),
    ...CARD_SECTIONS.values.map((section) => section.getLiveState?.(view)),
  ].join();
