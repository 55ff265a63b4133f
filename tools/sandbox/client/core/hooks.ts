type Handler = (...args: never[]) => unknown;

interface Listener {
  id: number;
  handler: Handler;
  once: boolean;
}

const DEPRECATED_HOOKS = new Set(["renderChatMessage"]);
const listenersByHook = new Map<string, Listener[]>();
let lastId = 0;

function invokeListener(hook: string, listener: Listener, args: unknown[]): unknown {
  if (listener.once) Hooks.off(hook, listener.id);
  try {
    return listener.handler(...(args as never[]));
  } catch (error) {
    console.error(`Error thrown in a function hooked to "${hook}"`, error);
    return undefined;
  }
}

export const Hooks = {
  on(hook: string, handler: Handler, { once = false } = {}): number {
    if (DEPRECATED_HOOKS.has(hook)) throw new Error(`The ${hook} hook is deprecated`);
    listenersByHook.set(hook, [...(listenersByHook.get(hook) ?? []), { id: ++lastId, handler, once }]);
    return lastId;
  },

  once(hook: string, handler: Handler): number {
    return Hooks.on(hook, handler, { once: true });
  },

  off(hook: string, handlerOrId: Handler | number): void {
    listenersByHook.set(
      hook,
      listenersByHook.get(hook)?.filter(({ id, handler }) => id !== handlerOrId && handler !== handlerOrId) ?? [],
    );
  },

  /** Stops at the first handler that returns `false`. A promise is not awaited. */
  call(hook: string, ...args: unknown[]): boolean {
    return (listenersByHook.get(hook) ?? []).every((listener) => invokeListener(hook, listener, args) !== false);
  },

  callAll(hook: string, ...args: unknown[]): true {
    for (const listener of listenersByHook.get(hook) ?? []) invokeListener(hook, listener, args);
    return true;
  },
};
