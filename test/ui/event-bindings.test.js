import { expect, onTestFinished, test, vi } from "vitest";
import { Semaphore } from "../../tools/sandbox/client/core/semaphore.ts";

test("binding a key twice throws, even for another event type", async () => {
  vi.stubGlobal("foundry", { utils: { Semaphore } });
  onTestFinished(() => vi.unstubAllGlobals());
  const { EventBindings } = await import("../../src/ui/event-bindings.ts");
  const bindings = new EventBindings();
  bindings.bindCheckbox("secret", "Secret difficulty", false, vi.fn());
  expect(() => bindings.bindButton("secret", "Secret", vi.fn())).toThrow(
    'The binding key "secret" is used by two controls',
  );
});
