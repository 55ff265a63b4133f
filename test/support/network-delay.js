// Reproduces races between users by delaying the frames that their clients send. It requires a Node session.

/** Runs each `[page, action]` before any of them reaches the server, then delivers them in argument order. */
export async function runConcurrently(session, ...clientActions) {
  await session.waitUntilIdle();
  const holds = [];
  for (const [page, action] of clientActions) {
    const hold = session.holdFrames(page);
    await action(page);
    await hold.waitUntilHeld();
    holds.push(hold);
  }
  for (const hold of holds) hold.release();
  await session.waitUntilIdle();
}
