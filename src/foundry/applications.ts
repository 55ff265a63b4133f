import { getFocusedDetachedApplication } from "./compatibility.ts";
import { SYSTEM_ID } from "./constants.ts";
import { waitForPendingWrites } from "./pending-writes.ts";

/** Types a mixin that adds no members, so that its result has the type of its base. A generic class would need `any`. */
export const defineMixin =
  (extend: (base: never) => unknown) =>
  <Base>(base: Base): Base =>
    extend(base as never) as Base;

/** The types know neither a system's subtypes nor its sheet constructors. */
export function registerSheet(documentClass: typeof Actor | typeof Item, sheetClass: object, type: string): void {
  const options = { types: [type], makeDefault: true, label: "MOB.Sheet.label" };
  foundry.applications.apps.DocumentSheetConfig.registerSheet(documentClass, SYSTEM_ID, sheetClass as never, options);
}

/** Opens `application` in the browser window that has the focus. One that is already open stays in its window. */
export async function openApplication<Application extends foundry.applications.api.ApplicationV2.Any>(
  application: Application,
): Promise<Application> {
  const parent = application.rendered ? undefined : getFocusedDetachedApplication();
  await (parent ? parent.renderChild(application, { force: true }) : application.render({ force: true }));
  return application;
}

export function openSheet({ sheet }: { sheet: unknown }): Promise<unknown> {
  return openApplication(sheet as foundry.applications.api.ApplicationV2);
}

/** Returns a `DialogV2` whose static methods, which render the dialog themselves, open it with `openApplication`. */
export function createDialogClass(): typeof foundry.applications.api.DialogV2 {
  class FocusedWindowDialog extends foundry.applications.api.DialogV2 {
    #hasOpened = false;

    override render(options?: object | boolean): Promise<this> {
      if (this.#hasOpened) return super.render(options as object);
      this.#hasOpened = true;
      return openApplication(this);
    }
  }
  // Comparing the two classes exceeds TypeScript's instantiation depth.
  const dialogClass: unknown = FocusedWindowDialog;
  return dialogClass as typeof foundry.applications.api.DialogV2;
}

export const getOpenApplications = (
  applicationClass: abstract new (...args: never[]) => object,
): foundry.applications.api.ApplicationV2.Any[] =>
  [...foundry.applications.instances.values()].filter((application) => application instanceof applicationClass);

/** Returns a function that raises and focuses the first dialog that has opened since this call and is still open. */
export function observeNextDialog(): () => void {
  const { ApplicationV2, DocumentSheetV2 } = foundry.applications.api;
  const earlierApplications = new WeakSet(getOpenApplications(ApplicationV2));
  return () => {
    const dialog = getOpenApplications(ApplicationV2).find(
      (application) => !earlierApplications.has(application) && !(application instanceof DocumentSheetV2),
    );
    dialog?.bringToFront();
    dialog?.element.querySelector<HTMLElement>("[autofocus], [data-autofocus]")?.focus();
  };
}

export const enrichHtml = (html: string, document: Actor | Item): Promise<string> =>
  foundry.applications.ux.TextEditor.implementation.enrichHTML(html, {
    secrets: document.isOwner,
    relativeTo: document,
    rollData: document.getRollData(),
  });

export async function promptConfirmation(title: string, question: string): Promise<boolean> {
  const content = `<p>${foundry.utils.escapeHTML(question)}</p>`;
  const answer = await createDialogClass().confirm({ window: { title }, content });
  // The user can edit a sheet while the dialog is open.
  await waitForPendingWrites();
  return answer === true;
}
