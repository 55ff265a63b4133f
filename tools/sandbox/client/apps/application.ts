import { deepClone, isPlainObject, getErrorMessage, type Data } from "../../shared/data";
import { isV14 } from "../core/connection";
import { requireElement } from "../core/dom";
import { Hooks } from "../core/hooks";
import { i18n } from "../core/i18n";
import { hasFocus } from "../core/keybindings";
import { notifications } from "../core/notifications";
import { createSerialQueue } from "../core/pending-tasks";
import { closeEmptyWindows, openDetachedWindow, registerInWindow } from "./detached-windows";
import { FormDataExtended } from "./form-data";
import { enableHeaderDrag, createFrame, applyPosition, raiseFrame, type Position } from "./frame";
import { activateTab, prepareTabs, type TabsConfiguration } from "./tabs";

type Action = (this: ApplicationV2, event: MouseEvent, target: HTMLElement) => unknown;
export type FormHandler = (event: Event, form: HTMLFormElement, data: FormDataExtended) => unknown;

export interface Configuration extends Data {
  id: string;
  tag: string;
  classes: string[];
  window: { title: string; contentClasses: string[] };
  position: Position;
  actions: Record<string, Action | { handler: Action; buttons: number[] } | undefined>;
  form: { handler?: FormHandler; submitOnChange: boolean; closeOnSubmit: boolean };
}

export type RenderOptions = Data & {
  force?: boolean;
  isFirstRender?: boolean;
  window?: { title?: string };
};

export const instances = new Map<string, ApplicationV2>();
let lastId = 0;

function assertV14(methodName: string): void {
  if (!isV14) throw new Error(`ApplicationV2#${methodName} belongs to the other version of Foundry`);
}

/** Merges `options` into `merged`: objects recursively, and arrays by concatenation. */
function mergeOptions(merged: Data, options: Data): Data {
  for (const [key, value] of Object.entries(options)) {
    const oldValue = merged[key];
    if (Array.isArray(oldValue) && Array.isArray(value)) merged[key] = oldValue.concat(value);
    else
      merged[key] = isPlainObject(oldValue) && isPlainObject(value) ? mergeOptions(oldValue, value) : deepClone(value);
  }
  return merged;
}

export class ApplicationV2 extends EventTarget {
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    tag: "div",
    classes: ["application"],
    window: { title: "", contentClasses: [] },
    position: { width: "auto", height: "auto" },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
  };

  static TABS: Partial<Record<string, TabsConfiguration>> = {};

  readonly options: Readonly<Configuration>;
  position: Position;
  tabGroups: Record<string, string | null> = {};
  readonly #id: string;
  readonly #enqueue = createSerialQueue();
  #element: HTMLElement | null = null;
  #rendered = false;
  #windowId: string | undefined;
  #parent: ApplicationV2 | null = null;
  readonly #children = new Set<ApplicationV2>();

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.#id = this.options.id.replace("{id}", String(this.options.uniqueId));
    this.position = { ...this.options.position };
  }

  get id(): string {
    return this.#id;
  }

  get title(): string {
    return i18n.localize(this.options.window.title);
  }

  get element(): HTMLElement | null {
    return this.#element;
  }

  get form(): HTMLFormElement | null {
    return this.#element?.closest("form") ?? null;
  }

  get rendered(): boolean {
    return this.#rendered;
  }

  get parent(): ApplicationV2 | null {
    assertV14("parent");
    return this.#parent;
  }

  /** `child` renders in this application's window, moves with it and closes with it. */
  renderChild(child: ApplicationV2, options: RenderOptions = {}): Promise<ApplicationV2> {
    assertV14("renderChild");
    child.#setParent(this);
    child.#moveToWindow(this.#windowId);
    return child.render({ force: true, ...options });
  }

  detachWindow(): Promise<this> {
    assertV14("detachWindow");
    this.#setParent(null);
    this.#moveToWindow(openDetachedWindow());
    return this.render();
  }

  attachWindow(): Promise<this> {
    assertV14("attachWindow");
    this.#moveToWindow(undefined);
    return this.render();
  }

  /** `render` and `close` share one queue. A closed application renders only with `force`. */
  render(options: RenderOptions | boolean = {}): Promise<this> {
    return this.#enqueue(async () => {
      const renderOptions = typeof options === "boolean" ? { force: options } : { ...options };
      if ((this.#rendered || renderOptions.force) && this._canRender(renderOptions) !== false)
        await this.#render(renderOptions);
      return this;
    });
  }

  close(options: Data = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.#element) return this;
      await this._preClose(options);
      this.#element.remove();
      [this.#element, this.#rendered] = [null, false];
      if (instances.get(this.id) === this) instances.delete(this.id);
      for (const child of this.#children) void child.close();
      this.#setParent(null);
      this.#moveToWindow(undefined);
      this._onClose(options);
      this.dispatchEvent(new Event("close"));
      for (const { name } of this.#getClassChain()) Hooks.callAll(`close${name}`, this);
      return this;
    });
  }

  async submit(): Promise<void> {
    const { form } = this;
    if (!form) throw new Error(`${this.constructor.name} has no form to submit`);
    await this.options.form.handler?.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form));
  }

  bringToFront(): void {
    if (this.#element) raiseFrame(this.#element);
  }

  setPosition(position: Position = {}): void {
    if (this.#element) this.position = applyPosition(this.#element, { ...this.position, ...position });
  }

  changeTab(tab: string, group: string): void {
    if (!this.#element || this.tabGroups[group] === tab) return;
    activateTab(this.#element, tab, group);
    this.tabGroups[group] = tab;
  }

  _prepareTabs(group: string): Data {
    const config = (this.constructor as typeof ApplicationV2).TABS[group] ?? { tabs: [] };
    this.tabGroups[group] ??= config.initial ?? null;
    return prepareTabs(config, group, this.tabGroups[group]);
  }

  _initializeApplicationOptions(options: Data): Configuration {
    const classesWithDefaults = this.#getClassChain().filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS"));
    const layers = [...classesWithDefaults.reverse().map((Class) => Class.DEFAULT_OPTIONS), options];
    return layers.reduce(mergeOptions, { uniqueId: ++lastId }) as Configuration;
  }

  _canRender(_options: RenderOptions): false | undefined {
    return undefined;
  }

  _prepareContext(_options: RenderOptions): Promise<Data> {
    return Promise.resolve({});
  }

  _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} is not renderable: it must implement _renderHTML and _replaceHTML`);
  }

  _configureRenderOptions(_options: RenderOptions): void {}
  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {}
  _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> | void {}
  _onRender(_context: Data, _options: RenderOptions): Promise<void> | void {}
  _preClose(_options: Data): Promise<void> | void {}
  _onClose(_options: Data): void {}

  _onChangeForm(config: Configuration["form"], event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  /** If `handler` throws, shows an error notification and keeps the application open. */
  async _onSubmitForm({ handler, closeOnSubmit }: Configuration["form"], event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      notifications.error(getErrorMessage(error));
      console.error(error);
      return;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _attachFrameListeners(): void {
    const frame = this.#element;
    if (!frame) return;
    enableHeaderDrag(frame, (position) => this.setPosition(position));
    frame.addEventListener("pointerdown", () => raiseFrame(frame));
    frame.addEventListener("click", (event) => this.#onClick(event));
    frame.addEventListener("contextmenu", (event) => this.#onClick(event));
    this.form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  async #render(options: RenderOptions): Promise<void> {
    const isFirstRender = (options.isFirstRender = !this.#rendered);
    if (isFirstRender) options.window = { title: this.title, ...options.window };
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);

    const { tag, classes, window } = this.options;
    const frame = (this.#element ??= createFrame(tag, this.id, classes, window.contentClasses));
    this._replaceHTML(await this._renderHTML(context, options), requireElement(".window-content", frame), options);
    if (options.window?.title !== undefined) requireElement(".window-title", frame).textContent = options.window.title;
    if (isFirstRender) {
      this._attachFrameListeners();
      document.getElementById(this.id)?.remove();
      registerInWindow(this, this.#windowId).body.append(frame);
      instances.set(this.id, this);
    }
    this.#rendered = true;
    if (options.force) raiseFrame(frame);

    if (isFirstRender) await this._onFirstRender(context, options);
    this.setPosition();
    await this._onRender(context, options);
    for (const { name } of this.#getClassChain()) Hooks.callAll(`render${name}`, this, frame, context, options);
    if (isFirstRender) frame.querySelector<HTMLElement>("[autofocus]")?.focus();
  }

  #setParent(parent: ApplicationV2 | null): void {
    if (this.#parent) this.#parent.#children.delete(this);
    this.#parent = parent;
    if (parent) parent.#children.add(this);
  }

  /** `windowId` is undefined for the main window. */
  #moveToWindow(windowId: string | undefined): void {
    if (windowId === this.#windowId) return;
    this.#windowId = windowId;
    const { body } = registerInWindow(this, windowId);
    if (this.#element) body.append(this.#element);
    for (const child of this.#children) child.#moveToWindow(windowId);
    closeEmptyWindows();
  }

  #onClick(event: MouseEvent): void {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    if (!target) return;
    const action = this.options.actions[target.dataset.action ?? ""];
    const { handler, buttons } = typeof action === "object" ? action : { handler: action, buttons: [0] };
    if (!buttons.includes(event.button)) return;
    // The stricter reading: a tab is read from the clicked element, so a child of a navigation element selects none.
    const { tab, group } = (event.target as HTMLElement).dataset;
    if (target.dataset.action === "close") void this.close();
    else if (target.dataset.action === "tab" && tab && group) this.changeTab(tab, group);
    else handler?.call(this, event, target);
  }

  /** Returns this instance's class and its superclasses, most derived first. */
  #getClassChain(): (typeof ApplicationV2)[] {
    const classes: (typeof ApplicationV2)[] = [];
    for (let Class: unknown = this.constructor; Class !== EventTarget; Class = Object.getPrototypeOf(Class)) {
      classes.push(Class as typeof ApplicationV2);
    }
    return classes;
  }
}

addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && !hasFocus()) for (const app of instances.values()) void app.close({ closeKey: true });
});
