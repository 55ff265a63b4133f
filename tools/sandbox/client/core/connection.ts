import type { Broadcast, Frame, Request, Handshake } from "../../shared/protocol";
import { trackTask } from "./pending-tasks";

const socket = new WebSocket(`ws://${location.host}/socket${location.search}`);
const pendingRequests = new Map<number, PromiseWithResolvers<unknown>>();
const handshakeReceived = Promise.withResolvers<Handshake>();
const broadcastHandler = Promise.withResolvers<(broadcast: Broadcast) => unknown>();
let lastRequestId = 0;
let sequence = 0;

async function handleFrame(frame: Frame): Promise<void> {
  if (frame.kind === "handshake") {
    handshakeReceived.resolve(frame);
    return;
  }
  // Frames that arrive during startup are queued, in order, until the handler is set.
  const handleBroadcast = await broadcastHandler.promise;
  const pendingRequest = pendingRequests.get(frame.replyTo ?? 0);
  pendingRequests.delete(frame.replyTo ?? 0);
  sequence = frame.sequence;
  let result: unknown;
  try {
    if (frame.kind === "error") pendingRequest?.reject(new Error(frame.reason));
    else if (frame.kind !== "pong") result = handleBroadcast(frame);
  } finally {
    pendingRequest?.resolve(result);
  }
}

socket.addEventListener("message", ({ data }: MessageEvent<string>) => void handleFrame(JSON.parse(data) as Frame));
socket.addEventListener("close", () => {
  document.body.classList.add("disconnected");
});

/** The server's first frame. The top-level await makes it available while importing modules are evaluated. */
export const handshake = await handshakeReceived.promise;
export const isV14 = handshake.foundry === 14;

export const setBroadcastHandler = broadcastHandler.resolve;

/** Resolves to the broadcast handler's result, after this client has applied the response. */
export function sendRequest(request: Request): Promise<unknown> {
  if (socket.readyState !== WebSocket.OPEN)
    return Promise.reject(new Error("The connection to the sandbox server is closed"));
  const response = Promise.withResolvers<unknown>();
  pendingRequests.set(++lastRequestId, response);
  socket.send(JSON.stringify({ ...request, id: lastRequestId }));
  return trackTask(response.promise);
}

/** Waits for every broadcast sent so far, and returns the sequence number of the last. */
export async function syncWithServer(): Promise<number> {
  await sendRequest({ kind: "ping" });
  return sequence;
}

/** Resolves after the server has acknowledged the closed connection. */
export function disconnect(): Promise<void> {
  socket.close();
  return new Promise((resolve) => socket.addEventListener("close", () => resolve()));
}
