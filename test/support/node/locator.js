import { vi } from "vitest";

const WAIT_OPTIONS = { timeout: 10_000, interval: 5 };

/**
 * The subset of Playwright's `Locator` that needs no layout, so that the same support code drives both kinds of session.
 * It cannot detect that an element is covered, or hidden by a stylesheet.
 */
export class NodeLocator {
  #page;
  #steps;

  constructor(page, steps = []) {
    this.#page = page;
    this.#steps = steps;
  }

  page = () => this.#page;

  locator = (selector, options) => this.#addStep("selector", selector).filter(options);
  getByRole = (role, { name, exact }) => this.#addStep("role", { role, name, exact });
  getByText = (pattern, { exact } = {}) => this.#addStep("text", { pattern, exact });
  nth = (index) => this.#addStep("index", index);
  first = () => this.nth(0);
  last = () => this.nth(-1);

  filter({ hasText, has } = {}) {
    const locator = hasText ? this.#addStep("hasText", hasText) : this;
    return has ? locator.#addStep("has", has.#steps) : locator;
  }

  async all() {
    return Array.from({ length: await this.count() }, (_, index) => this.nth(index));
  }

  count = () => this.evaluateAll((elements) => elements.length);
  allTextContents = () => this.evaluateAll((elements) => elements.map(({ textContent }) => textContent));
  textContent = () => this.evaluate((element) => element.textContent);
  innerHTML = () => this.evaluate((element) => element.innerHTML);
  inputValue = () => this.evaluate((element) => element.value);
  isChecked = () => this.evaluate((element) => element.checked);
  getAttribute = (name) => this.evaluate((element, name) => element.getAttribute(name), name);

  click = (options) => this.#performAction("click", options);
  fill = (text) => this.#performAction("fill", text);
  blur = () => this.#performAction("blur");
  press = (key) => this.#performAction("press", key);
  selectOption = (choice) => this.#performAction("selectOption", choice);
  setChecked = (isChecked) => this.#performAction("setChecked", isChecked);

  evaluateAll(pageFunction, argument) {
    const source = `([steps, argument]) => (${pageFunction})(domDriver.findElements(steps), argument)`;
    // The client sends a function as its `toString()`.
    return this.#page.evaluate({ toString: () => source }, [this.#steps, argument]);
  }

  /** Waits until exactly one element matches, and calls `pageFunction` with it. */
  async evaluate(pageFunction, argument) {
    await this.waitFor();
    return this.evaluateAll(`([element], argument) => (${pageFunction})(element, argument)`, argument);
  }

  waitFor({ state = "attached" } = {}) {
    const expectedCount = state === "detached" ? 0 : 1;
    return vi.waitFor(async () => {
      const count = await this.count();
      if (count !== expectedCount)
        throw new Error(`${count} elements match ${JSON.stringify(this.#steps)}, expected ${expectedCount}`);
    }, WAIT_OPTIONS);
  }

  #addStep(stepName, argument) {
    return new NodeLocator(this.#page, [...this.#steps, [stepName, argument]]);
  }

  #performAction(actionName, argument) {
    const runAction = (element, [actionName, argument]) => globalThis.domDriver.actions[actionName](element, argument);
    return this.evaluate(runAction, [actionName, argument]);
  }
}
