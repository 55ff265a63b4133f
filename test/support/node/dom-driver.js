// The half of a Node locator that runs in the client's window. It is sent as text, so it has no imports or closure.

/** Returns `{ findElements, actions }`. */
export function createDomDriver() {
  const ROLE_SELECTORS = { button: "button", group: "fieldset, [role=group]" };

  const getText = (element) => element.textContent.replace(/\s+/g, " ").trim();

  function getAccessibleName(element) {
    const labelId = element.getAttribute("aria-labelledby");
    if (labelId) return getText(document.getElementById(labelId));
    return element.getAttribute("aria-label") ?? getText(element.querySelector(":scope > legend") ?? element);
  }

  /** As in Playwright, a string matches as a case-insensitive substring unless `exact` is true. */
  function matchesText(text, pattern, exact = false) {
    if (typeof pattern !== "string") return pattern.test(text);
    return exact ? text === pattern : text.toLowerCase().includes(pattern.toLowerCase());
  }

  const queryAll = (roots, selector) => [...new Set(roots.flatMap((root) => [...root.querySelectorAll(selector)]))];

  const STEPS = {
    selector: (roots, selector) => queryAll(roots, selector.startsWith(">") ? `:scope ${selector}` : selector),
    index: (elements, index) => (elements.at(index) ? [elements.at(index)] : []),
    hasText: (elements, pattern) => elements.filter((element) => matchesText(getText(element), pattern)),
    has: (elements, steps) => elements.filter((element) => findElements(steps, element).length > 0),
    text: (roots, { pattern, exact }) =>
      queryAll(roots, "*").filter((element) => {
        const isMatch = (candidate) => matchesText(getText(candidate), pattern, exact);
        return isMatch(element) && ![...element.children].some(isMatch);
      }),
    role: (roots, { role, name, exact }) =>
      queryAll(roots, ROLE_SELECTORS[role]).filter(
        (element) => element.checkVisibility() && matchesText(getAccessibleName(element), name, exact),
      ),
  };

  /** Applies each `[stepName, argument]` of `steps` in order, starting from `root`. */
  function findElements(steps, root = document) {
    return steps.reduce((elements, [stepName, argument]) => STEPS[stepName](elements, argument), [root]);
  }

  const dispatchEvent = (element, type) => element.dispatchEvent(new Event(type, { bubbles: true }));

  /** The value that each filled input had before `fill`, until `change` is dispatched. */
  const committedValues = new WeakMap();

  function commitValue(input) {
    const hasChanged = committedValues.has(input) && committedValues.get(input) !== input.value;
    committedValues.delete(input);
    if (hasChanged) dispatchEvent(input, "change");
  }

  function focusElement(element) {
    if (element.matches(":disabled") || !element.checkVisibility())
      throw new Error(`The element is disabled or hidden: ${element.outerHTML}`);
    if (document.activeElement !== element) commitValue(document.activeElement);
    element.focus();
  }

  const actions = {
    click(element, { modifiers = [] } = {}) {
      focusElement(element);
      const shiftKey = modifiers.includes("Shift");
      element.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, shiftKey }));
    },
    fill(input, text) {
      focusElement(input);
      if (!committedValues.has(input)) committedValues.set(input, input.value);
      input.value = text;
      dispatchEvent(input, "input");
    },
    blur(input) {
      commitValue(input);
      input.blur();
    },
    press(input, key) {
      if (key !== "Enter") throw new Error(`Key "${key}" needs a browser test`);
      focusElement(input);
      if (!input.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }))) return;
      commitValue(input);
      input.form?.querySelector("[type=submit]")?.click();
    },
    selectOption(select, choice) {
      focusElement(select);
      const option = [...select.options].find((candidate) =>
        typeof choice === "string" ? candidate.value === choice : getText(candidate) === choice.label,
      );
      if (!option) throw new Error(`No option matches ${JSON.stringify(choice)}: ${select.outerHTML}`);
      option.selected = true;
      dispatchEvent(select, "input");
      dispatchEvent(select, "change");
    },
    setChecked(checkbox, isChecked) {
      if (checkbox.checked !== isChecked) actions.click(checkbox);
    },
  };

  return { findElements, actions };
}
