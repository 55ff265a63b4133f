import { getProperty } from "../../shared/data";
import { createButton, createElement, requireElement, createIconButton } from "../core/dom";
import { Hooks } from "../core/hooks";
import { notifications } from "../core/notifications";
import { getCurrentScene, getCurrentUser, getDocumentClass } from "../core/registry";
import { Actor } from "../documents/actor";
import { buildImportData } from "../documents/compendium";
import type { ClientDocument } from "../documents/document";
import { canvas, type Token } from "./canvas";
import { getChangeHooks, renderOnHooks, onDropDocument, openSheet } from "./panel";

const tokenList = requireElement("#tokens");

function renderToken(token: Token): HTMLElement {
  const { name, actor, isOwner, document } = token;
  const selectButton = createButton(
    "",
    ({ shiftKey }) => (shiftKey && token.controlled ? token.release() : token.control({ releaseOthers: !shiftKey })),
    { class: "select" },
  );
  const initials = name.split(" ").map((word) => word.charAt(0));
  selectButton.append(
    createElement("span", { class: "initials", "aria-hidden": "true" }, ...initials.slice(0, 2)),
    name,
  );
  selectButton.addEventListener("dblclick", () => void openSheet(token.actor));
  const targetButton = createIconButton("◎", `Target ${name}`, ({ shiftKey }) =>
    token.setTarget(!token.isTargeted, { releaseOthers: !shiftKey }),
  );
  targetButton.classList.add("target");
  const hp = ["value", "max"].map((key) => Number(getProperty(actor, `system.hp.${key}`)));
  const hpLabel = isOwner && hp.every(Number.isFinite) && createElement("small", {}, hp.join(" / "));
  const classes = ["token", actor?.hasPlayerOwner && "friendly", document.hidden && "hidden-token"].filter(Boolean);
  return createElement(
    "li",
    { class: classes.join(" "), "data-token-id": document.storedId },
    selectButton,
    targetButton,
    hpLabel,
  );
}

/** Updates the existing elements, because `dblclick` requires both clicks to target the same element. */
function updateTokenStates(): void {
  for (const item of tokenList.querySelectorAll<HTMLElement>(".token")) {
    const token = canvas.tokens?.get(item.dataset.tokenId ?? "");
    requireElement(".select", item).ariaPressed = String(token?.controlled);
    requireElement(".target", item).ariaPressed = String(token?.isTargeted);
  }
}

async function createTokenFromDrop(droppedDocument: ClientDocument): Promise<unknown> {
  const parent = getCurrentScene();
  if (!parent || !getCurrentUser().can("TOKEN_CREATE"))
    return notifications.warn("Only a GM can place a token, on a scene.");
  const actor = droppedDocument.pack ? await Actor.create(buildImportData(droppedDocument)) : droppedDocument;
  if (!(actor instanceof Actor)) return undefined;
  return getDocumentClass("Token").create((await actor.getTokenDocument({}, { parent })).toObject(), { parent });
}

export function renderTokenList(): void {
  renderOnHooks(
    () => {
      requireElement("#scene-name").textContent = getCurrentScene()?.name ?? "No scene";
      tokenList.replaceChildren(...(canvas.tokens?.placeables ?? []).filter(({ visible }) => visible).map(renderToken));
      updateTokenStates();
    },
    getChangeHooks("Scene", "Token", "Actor", "ActiveEffect"),
  );
  for (const hook of ["controlToken", "targetToken"]) Hooks.on(hook, updateTokenStates);

  const board = requireElement("#board");
  onDropDocument(board, "Actor", createTokenFromDrop);
  board.addEventListener("click", ({ target }) => {
    if (!(target as Element).closest(".token")) canvas.tokens?.releaseAll();
  });
}
