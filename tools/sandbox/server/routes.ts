import { readFile } from "node:fs/promises";
import { extname, join, resolve, sep } from "node:path";
import { toStringOrEmpty, type Data } from "../shared/data.ts";
import { escapeHTML } from "../shared/html.ts";
import type { Manifest } from "../shared/protocol.ts";
import { readPack } from "./packs.ts";

export interface RouteContext {
  systemDir: string;
  clientDir: string;
  manifest: Manifest;
  foundry: 13 | 14;
  users: Data[];
}

export interface HttpResponse {
  status: number;
  headers?: Record<string, string>;
  body?: string | Buffer;
}

const MEDIA_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webp": "image/webp",
};

const NOT_FOUND: HttpResponse = { status: 404, body: "Not found" };

const createRedirect = (location: string): HttpResponse => ({ status: 302, headers: { location } });

const createResponse = (extension: string, body: string | Buffer): HttpResponse => ({
  status: 200,
  headers: { "content-type": MEDIA_TYPES[extension] ?? "text/plain; charset=utf-8", "cache-control": "no-store" },
  body,
});

async function serveFile(directory: string, path: string): Promise<HttpResponse> {
  const absolutePath = resolve(directory, decodeURIComponent(path));
  if (!absolutePath.startsWith(resolve(directory) + sep)) return NOT_FOUND;
  return readFile(absolutePath).then(
    (body) => createResponse(extname(absolutePath), body),
    () => NOT_FOUND,
  );
}

async function serveJoinPage(
  { clientDir, foundry, users }: RouteContext,
  query: URLSearchParams,
): Promise<HttpResponse> {
  const selectedUser = users.find(({ _id, name }) => _id === query.get("userid") || name === query.get("username"));
  if (selectedUser) return createRedirect(`/game?user=${encodeURIComponent(toStringOrEmpty(selectedUser.name))}`);
  const renderOptions = (key: string) =>
    users.map(
      (user) =>
        `<option value="${escapeHTML(toStringOrEmpty(user[key]))}">${escapeHTML(toStringOrEmpty(user.name))}</option>`,
    );
  const field =
    foundry === 13
      ? `<select id="user" name="userid">${renderOptions("_id").join("")}</select>`
      : `<input id="user" name="username" list="users"><datalist id="users">${renderOptions("name").join("")}</datalist>`;
  const page = await readFile(join(clientDir, "join.html"), "utf8");
  return createResponse(
    ".html",
    page.replace("<!-- user field -->", () => field),
  );
}

export async function handleRoute(context: RouteContext, { pathname, searchParams }: URL): Promise<HttpResponse> {
  const { clientDir, systemDir, manifest, users } = context;
  const stripPrefix = (prefix: string) => (pathname.startsWith(prefix) ? pathname.slice(prefix.length) : "");

  if (pathname === "/") return serveFile(clientDir, "index.html");
  if (pathname === "/join") return serveJoinPage(context, searchParams);
  if (pathname === "/game") {
    return users.some(({ name }) => name === searchParams.get("user"))
      ? serveFile(clientDir, "game.html")
      : createRedirect("/join");
  }
  if (pathname === "/icons/svg/mystery-man.svg") return serveFile(clientDir, "portrait.svg");
  if (/^\/icons\/svg\/[\w-]+\.svg$/.test(pathname)) return serveFile(clientDir, "icon.svg");

  const [clientPath, systemPath] = [stripPrefix("/sandbox/"), stripPrefix(`/systems/${manifest.id}/`)];
  if (clientPath) return serveFile(clientDir, clientPath);
  if (systemPath) return serveFile(systemDir, systemPath);

  const pack = manifest.packs?.find(({ name }) => name === stripPrefix("/packs/"));
  return pack
    ? createResponse(".json", await readPack(resolve(systemDir, pack.path ?? `packs/${pack.name}`)))
    : NOT_FOUND;
}
