// Compares a check through the API with a bare roll, in an empty chat log and in a long one.
import type { WorldData } from "../sandbox/shared/world.ts";
import { formatBytes, createGoalRow, formatMilliseconds, formatInteger, formatRatio, type Row } from "./rows.ts";
import { closeClients, measureMedians, prepareScenario, startClient } from "./clients.ts";

const CARD_COUNT = 10_000;
const ROUND_COUNT = 75;

/** Fills the log with copies of the messages in `world`, since posting them all would take most of the run. */
function buildLongLogWorld(world: WorldData): WorldData {
  const messages = Array.from({ length: CARD_COUNT }, (_, index) => ({
    ...world.messages[index % world.messages.length],
    _id: `Card${`${index}`.padStart(12, "0")}`,
  }));
  return { ...world, messages };
}

async function measureAsUser(label: string, user: string, world: WorldData): Promise<Row[]> {
  const [emptyLogClient, longLogClient] = [
    await startClient(user, { ...world, messages: [] }),
    await startClient(user, buildLongLogWorld(world)),
  ];
  const runs = [emptyLogClient, longLogClient].flatMap((client) => [
    prepareScenario(client, "postBareRoll"),
    prepareScenario(client, "postCheck"),
  ]);
  const [rollTime = NaN, checkTime = NaN, longLogRollTime = NaN, longLogCheckTime = NaN] = await measureMedians(
    await Promise.all(runs),
    ROUND_COUNT,
  );
  await closeClients();
  const afterLabel = `after ${formatInteger(CARD_COUNT)} cards`;
  const growth = longLogCheckTime / longLogRollTime / (checkTime / rollTime);
  return [
    createGoalRow(
      `${label}: a check (${formatMilliseconds(checkTime)}) over a bare roll (${formatMilliseconds(rollTime)})`,
      checkTime / rollTime,
      1.5,
      formatRatio,
    ),
    createGoalRow(
      `${label}: growth of that ratio ${afterLabel} (${formatMilliseconds(longLogCheckTime)} over ${formatMilliseconds(longLogRollTime)})`,
      growth,
      1.2,
      formatRatio,
    ),
    [
      `${label}: loading the world, empty / ${afterLabel}`,
      `${formatMilliseconds(emptyLogClient.loadTime)} / ${formatMilliseconds(longLogClient.loadTime)}`,
    ],
  ];
}

export async function measureChecks(): Promise<Row[]> {
  const { session, bench } = await startClient();
  const messageSize = await bench.evaluate(({ postChecks }) => postChecks(20));
  const world = session.getWorld();
  await closeClients();
  return [
    ...(await measureAsUser("GM", "Gamemaster", world)),
    ...(await measureAsUser("Player", "Player1", world)),
    createGoalRow("Our data in a plain check's message", messageSize, 600, formatBytes),
  ];
}
