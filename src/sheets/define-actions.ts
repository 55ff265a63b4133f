// Passes the entries of a sheet's `actions` through the input queue.
import { isInRichText } from "../ui/dom.ts";
import { runAction } from "../ui/input-queue.ts";

/** `data` is the dataset of the clicked control and of its row, as they were at the time of the click. */
export type ActionHandler<Sheet> = (sheet: Sheet, data: DOMStringMap, event: MouseEvent) => unknown;

type FoundryAction<Sheet> = (this: Sheet, event: MouseEvent, target: HTMLElement) => void;

export const getControlData = (control: HTMLElement): DOMStringMap =>
  Object.assign({}, control.closest<HTMLElement>("[data-uuid]")?.dataset, control.dataset);

function queueHandlers<Sheet extends object>(
  handlers: Record<string, ActionHandler<Sheet>>,
  isAllowed: (sheet: Sheet) => boolean,
): object {
  const queueHandler = (handler: ActionHandler<Sheet>): FoundryAction<Sheet> =>
    function (event, target) {
      // The second click of a double-click would hit whatever the first click rendered.
      if (event.detail > 1 || isInRichText(target)) return;
      const data = getControlData(target);
      void runAction(this, data.key ?? "", () => isAllowed(this) && handler(this, data, event));
    };
  return Object.fromEntries(Object.entries(handlers).map(([name, handler]) => [name, queueHandler(handler)]));
}

/** Defines actions that change no data, which an observer may use too. */
export const defineViewActions = <Sheet extends object>(handlers: Record<string, ActionHandler<Sheet>>): object =>
  queueHandlers(handlers, () => true);

/** Defines actions that run only while the sheet is editable. */
export const defineOwnerActions = <Sheet extends { isEditable: boolean }>(
  handlers: Record<string, ActionHandler<Sheet>>,
): object => queueHandlers(handlers, ({ isEditable }) => isEditable);
