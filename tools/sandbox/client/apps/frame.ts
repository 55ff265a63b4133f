import { createElement, requireElement } from "../core/dom";

export interface Position {
  width?: number | "auto";
  height?: number | "auto";
  left?: number;
  top?: number;
}

const MARGIN_PX = 8;
const SIDEBAR_WIDTH_PX = 300;
let maxZIndex = 100;

export function createFrame(tag: string, id: string, classes: string[], contentClasses: string[]): HTMLElement {
  const closeAttributes = {
    type: "button",
    class: "header-control icon",
    "data-action": "close",
    "aria-label": "Close Window",
  };
  const frame = Object.assign(document.createElement(tag), { id, className: classes.join(" ") });
  frame.append(
    createElement(
      "header",
      { class: "window-header" },
      createElement("h1", { class: "window-title" }),
      createElement("button", closeAttributes, "✕"),
    ),
    createElement("section", { class: ["window-content", ...contentClasses].join(" ") }),
  );
  return frame;
}

export function raiseFrame(frame: HTMLElement): void {
  frame.style.zIndex = String(++maxZIndex);
}

/** Sizes `frame` and clamps it to the viewport. Without `left` and `top`, it is centered beside the sidebar. */
export function applyPosition(frame: HTMLElement, { width, height, left, top }: Position): Position {
  const formatPixels = (size?: number | "auto") => (typeof size === "number" ? `${String(size)}px` : "");
  Object.assign(frame.style, { width: formatPixels(width), height: formatPixels(height), maxHeight: "" });
  const clampOffset = (maxOffset: number, offset = maxOffset / 2) => Math.max(0, Math.min(maxOffset, offset));
  const { innerWidth, innerHeight } = frame.ownerDocument.defaultView ?? window;
  const offsets = {
    left: clampOffset(innerWidth - frame.offsetWidth, left ?? (innerWidth - SIDEBAR_WIDTH_PX - frame.offsetWidth) / 2),
    top: clampOffset(innerHeight - frame.offsetHeight, top),
  };
  const maxHeight = `calc(100vh - ${formatPixels(offsets.top + MARGIN_PX)})`;
  Object.assign(frame.style, { left: formatPixels(offsets.left), top: formatPixels(offsets.top), maxHeight });
  return { width, height, ...offsets };
}

export function enableHeaderDrag(frame: HTMLElement, onMove: (position: Position) => void): void {
  const header = requireElement(".window-header", frame);
  header.addEventListener("pointerdown", (startEvent) => {
    if ((startEvent.target as Element).closest("button")) return;
    const { offsetLeft, offsetTop } = frame;
    header.setPointerCapture(startEvent.pointerId);
    header.onpointermove = ({ clientX, clientY }) =>
      onMove({ left: offsetLeft + clientX - startEvent.clientX, top: offsetTop + clientY - startEvent.clientY });
  });
  header.addEventListener("lostpointercapture", () => (header.onpointermove = null));
}
