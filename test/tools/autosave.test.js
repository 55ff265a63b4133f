import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Autosave, SAVE_DELAY_MS } from "../../tools/sandbox/server/autosave.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function createAutosave() {
  const [save, onError] = [vi.fn(), vi.fn()];
  return { autosave: new Autosave(save, onError), save, onError };
}

test("a burst of changes is saved once, in its last state", () => {
  const { autosave, save } = createAutosave();
  for (let version = 1; version <= 50; version++) autosave.scheduleSave({ version });
  vi.runAllTimers();
  expect(save.mock.calls).toEqual([[{ version: 50 }]]);
});

test("continuous changes do not postpone the save", () => {
  const { autosave, save } = createAutosave();
  for (let version = 1; version <= 4; version++) {
    autosave.scheduleSave({ version });
    vi.advanceTimersByTime(SAVE_DELAY_MS / 2);
  }
  expect(save.mock.calls).toEqual([[{ version: 2 }], [{ version: 4 }]]);
});

test("a flush saves immediately, and only if there is an unsaved change", () => {
  const { autosave, save } = createAutosave();
  expect(autosave.flushChanges()).toBe(true);
  expect(save).not.toHaveBeenCalled();
  autosave.scheduleSave({ version: 1 });
  expect(autosave.flushChanges()).toBe(true);
  expect(save).toHaveBeenCalledOnce();
  expect(vi.getTimerCount()).toBe(0);
});

test("a failed save is reported, and retried by the next flush", () => {
  const { autosave, save, onError } = createAutosave();
  const error = new Error("ENOSPC");
  save.mockImplementationOnce(() => {
    throw error;
  });
  autosave.scheduleSave({ version: 1 });
  expect(autosave.flushChanges()).toBe(false);
  expect(onError.mock.calls).toEqual([[error]]);
  expect(autosave.flushChanges()).toBe(true);
  expect(save.mock.calls).toEqual([[{ version: 1 }], [{ version: 1 }]]);
});
