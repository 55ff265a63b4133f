import { ALLOWED_ATTRIBUTES, ALLOWED_SCHEMES, ALLOWED_TAGS } from "../../shared/html";

type Child = Node | string | false | null | undefined;

export function createElement<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function createButton(
  label: string,
  onClick: (event: MouseEvent) => unknown,
  attributes: Record<string, string> = {},
) {
  const element = createElement("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", onClick);
  return element;
}

/** `symbol` is the visible text, and `title` is the tooltip and accessible name. */
export function createIconButton(symbol: string, title: string, onClick: (event: MouseEvent) => unknown) {
  return createButton(symbol, onClick, { class: "icon", title, "aria-label": title });
}

export function requireElement(selector: string, root: ParentNode = document): HTMLElement {
  const element = root.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`No element matches the selector ${selector}`);
  return element;
}

/** Parses without running scripts or loading images. */
export function parseHTML(html: string): HTMLTemplateElement {
  return Object.assign(createElement("template"), { innerHTML: html });
}

function isAttributeAllowed(tag: string, { name, value }: Attr): boolean {
  if (name === "href" || name === "src") {
    if (!ALLOWED_SCHEMES.includes(URL.parse(value, location.href)?.protocol.slice(0, -1) ?? "")) return false;
  }
  const allowedNames = [...(ALLOWED_ATTRIBUTES["*"] ?? []), ...(ALLOWED_ATTRIBUTES[tag] ?? [])];
  return allowedNames.includes(name.replace(/^(data|aria)-.*/, "$1-*"));
}

export function cleanHTML(html: string): string {
  const template = parseHTML(html);
  for (const element of template.content.querySelectorAll("*")) {
    if (!ALLOWED_TAGS.includes(element.localName)) element.remove();
    for (const attribute of [...element.attributes]) {
      if (!isAttributeAllowed(element.localName, attribute)) element.removeAttributeNode(attribute);
    }
  }
  return template.innerHTML;
}

export function enableDrag<T extends HTMLElement>(element: T, data: object): T {
  element.draggable = true;
  element.addEventListener("dragstart", (event: DragEvent) =>
    event.dataTransfer?.setData("text/plain", JSON.stringify(data)),
  );
  return element;
}

export function onDrop(element: HTMLElement, handler: (event: DragEvent) => unknown): void {
  element.addEventListener("dragover", (event) => {
    event.preventDefault();
  });
  element.addEventListener("drop", (event) => {
    event.preventDefault();
    handler(event);
  });
}
