// An enricher receives one text node at a time, so formatting splits a link, and would leave its secrets in view.
// The first fragment is enriched alone, and is joined with the others once it is in the page.
import { createElement } from "../../ui/dom.ts";
import { enrichLink } from "./enricher.ts";
import { LINK_PATTERN } from "./syntax.ts";

const BLOCK_SELECTOR = "p, li, td, th, dt, dd, h1, h2, h3, h4, h5, h6, div, section, blockquote, figcaption, summary";

/** The page holds only a random handle, because a fragment may contain a secret value. */
const handlesByFragment = new Map<string, string>();
const fragmentsByHandle = new Map<string, string>();

const matchLinkAtStart = (text: string): RegExpExecArray | null => new RegExp(LINK_PATTERN.source, "iy").exec(text);

/** Renders `fragment` as it should appear if nothing completes it. */
export function enrichLinkFragment([fragment]: RegExpMatchArray): HTMLElement {
  const handle = handlesByFragment.get(fragment) ?? foundry.utils.randomID();
  handlesByFragment.set(fragment, handle);
  fragmentsByHandle.set(handle, fragment);

  const element = createElement("span", {});
  element.dataset.linkFragment = handle;
  const match = matchLinkAtStart(fragment);
  element.append(...(match ? [enrichLink(match)] : []), fragment.slice(match?.[0].length ?? 0));
  return element;
}

/** Returns the text nodes and line breaks after `element`, up to the next link or the end of its block. */
function getFollowingNodes(element: HTMLElement): ChildNode[] {
  const block = element.parentElement?.closest(BLOCK_SELECTOR) ?? element.parentElement ?? element;
  const walker = element.ownerDocument.createTreeWalker(block);
  walker.currentNode = element;
  const nodes: ChildNode[] = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (element.contains(node)) continue;
    if (node.nodeType === Node.TEXT_NODE || node.nodeName === "BR") nodes.push(node as ChildNode);
    const isElement = node.nodeType === Node.ELEMENT_NODE;
    if (isElement && (node as Element).matches(`${BLOCK_SELECTOR}, .mob-link, [data-link-fragment]`)) break;
  }
  return nodes;
}

const getNodeText = ({ nodeValue }: Node): string => nodeValue ?? " ";

function removeLeadingText(nodes: readonly ChildNode[], length: number): void {
  let remainingLength = length;
  for (const node of nodes) {
    if (remainingLength <= 0) return;
    const text = getNodeText(node);
    if (text.length > remainingLength) node.nodeValue = text.slice(remainingLength);
    else node.remove();
    remainingLength -= text.length;
  }
}

/** Replaces a fragment inside `container`, and the text that completes it, with the whole link. */
export function joinLinkFragment(container: HTMLElement): void {
  const element = container.querySelector<HTMLElement>("[data-link-fragment]");
  const fragment = fragmentsByHandle.get(element?.dataset.linkFragment ?? "");
  if (!element || fragment === undefined) return;
  const nodes = getFollowingNodes(element);
  const match = matchLinkAtStart(fragment + nodes.map(getNodeText).join(""));
  if (!match || match[0].length <= fragment.length) return;
  removeLeadingText(nodes, match[0].length - fragment.length);
  element.replaceWith(enrichLink(match));
}
