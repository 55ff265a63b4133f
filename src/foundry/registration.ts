// Registration of the classes and hooks that Foundry's types do not know.

interface UntypedHooks {
  on(hook: string, listener: (...args: never[]) => unknown): number;
  off(hook: string, id: number): void;
  call(hook: string, ...args: unknown[]): boolean;
  callAll(hook: string, ...args: unknown[]): boolean;
}

type UpdatableClass = new (...args: never[]) => { _preUpdate(changes: object, ...args: unknown[]): Promise<unknown> };

export function registerDataModel(config: { dataModels: object }, type: string, model: object): void {
  Object.assign(config.dataModels, { [type]: model });
}

/** Assigning directly would require re-declaring every use of the document class for the subclass. */
export function registerDocumentClass(config: { documentClass: object }, documentClass: object): void {
  config.documentClass = documentClass;
}

/** Replaces the class at `key` of `config` with the subclass that `extend` returns. */
export function extendConfiguredClass<Key extends string, Config extends Record<Key, { name: string }>>(
  config: Config,
  key: Key,
  extend: (Base: Config[Key]) => object,
): void {
  // Foundry shows the class name in validation errors.
  const Subclass = Object.defineProperty(extend(config[key]), "name", { value: config[key].name });
  config[key] = Subclass as Config[Key];
}

/** Cancels each update for which `validate` returns false. Unlike a `preUpdate` hook, the option `noHook` does not skip it. */
export function registerUpdateValidator(
  config: { documentClass: object },
  validate: (document: never, changes: never) => boolean,
): void {
  extendConfiguredClass(
    config as { documentClass: UpdatableClass },
    "documentClass",
    (BaseDocument) =>
      class extends BaseDocument {
        override async _preUpdate(changes: object, ...args: unknown[]): Promise<unknown> {
          return validate(this as never, changes as never) && super._preUpdate(changes, ...args);
        }
      },
  );
}

/** For the hooks of this system and of modules. */
export const getUntypedHooks = (): UntypedHooks => Hooks;
