import { mapValues, type Data } from "../../shared/data";
import { escapeHTML } from "../../shared/html";
import { cleanHTML, createElement, requireElement } from "./dom";
import { i18n } from "./i18n";

const LIFETIME_MS = 5000;
const COMPLETED_PROGRESS_LIFETIME_MS = 500;

interface FormatOptions {
  localize?: boolean;
  format?: Data;
}

interface NotifyOptions extends FormatOptions {
  permanent?: boolean;
  progress?: boolean;
  /** Accepted without effect: the sandbox never logs a notification, because tests treat console warnings as errors. */
  console?: boolean;
}

interface UpdateOptions extends FormatOptions {
  message?: string;
  pct?: number;
}

/** The initial text of each notification that a test has not taken yet. */
export const notificationTexts: string[] = [];

const activeNotifications = new Map<number, Notification>();
let lastId = 0;

/** `message` is HTML: it is sanitized, not escaped. The values of `format` are escaped. */
function formatMessage(message: string, { localize, format }: FormatOptions): string {
  if (!format) return cleanHTML(localize ? i18n.localize(message) : message);
  const escapedValues = mapValues(format, (value) => escapeHTML(String(value)));
  return cleanHTML(i18n.format(message, escapedValues));
}

class Notification {
  readonly id = ++lastId;
  readonly type: string;
  readonly permanent: boolean;
  readonly progress: boolean;
  readonly element: HTMLElement;
  message: string;
  pct = 0;
  readonly #paragraph = createElement("p");
  readonly #progressBar = createElement("progress", { value: "0" });

  constructor(type: string, message: string | Error, options: NotifyOptions) {
    this.type = type;
    this.permanent = options.permanent ?? false;
    this.progress = options.progress ?? false;
    this.message = formatMessage(String(message), options);
    this.#paragraph.innerHTML = this.message;
    this.element = createElement(
      "li",
      { class: `notification ${type}` },
      this.#paragraph,
      this.progress && this.#progressBar,
    );
  }

  get active(): boolean {
    return activeNotifications.has(this.id);
  }

  update({ message, pct = this.pct, ...options }: UpdateOptions = {}): void {
    if (!this.progress) throw new Error(`Notification ${String(this.id)} was created without progress: true`);
    if (!(pct >= 0 && pct <= 1)) throw new Error(`pct must be between 0 and 1, but is ${String(pct)}`);
    if (message !== undefined) {
      this.message = formatMessage(message, options);
      this.#paragraph.innerHTML = this.message;
    }
    this.pct = pct;
    this.#progressBar.value = pct;
    if (pct === 1 && !this.permanent) setTimeout(() => this.remove(), COMPLETED_PROGRESS_LIFETIME_MS);
  }

  remove(): void {
    activeNotifications.delete(this.id);
    this.element.remove();
  }
}

function showNotification(type: string, message: string | Error, options: NotifyOptions = {}): Notification {
  const notification = new Notification(type, message, options);
  activeNotifications.set(notification.id, notification);
  notificationTexts.push(notification.element.textContent);
  requireElement("#notifications").append(notification.element);
  if (notification.permanent) notification.element.addEventListener("click", () => notification.remove());
  if (!notification.permanent && !notification.progress) setTimeout(() => notification.remove(), LIFETIME_MS);
  return notification;
}

function findNotification(notification: Notification | number): Notification | undefined {
  return activeNotifications.get(typeof notification === "number" ? notification : notification.id);
}

export const notifications = {
  info: showNotification.bind(null, "info"),
  success: showNotification.bind(null, "success"),
  warn: showNotification.bind(null, "warning"),
  error: showNotification.bind(null, "error"),
  has: (notification: Notification | number) => findNotification(notification) !== undefined,
  remove: (notification: Notification | number) => findNotification(notification)?.remove(),
};
