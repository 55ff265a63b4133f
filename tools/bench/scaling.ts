// Times one scenario at several sizes, each in a world of its own.
import { createGoalRow, formatMilliseconds, formatInteger, type Row } from "./rows.ts";
import { closeClients, measureMedians, prepareScenario, type Scenario, startClient } from "./clients.ts";

export interface ScalingBenchmark {
  scenario: Scenario;
  /** `#` is replaced by `sizes`. */
  label: string;
  sizes: number[];
  goal?: { size: number; ms: number };
  roundCount?: number;
}

async function measureScaling({ scenario, label, sizes, goal, roundCount = 11 }: ScalingBenchmark): Promise<Row> {
  const runs = await Promise.all(sizes.map(async (size) => prepareScenario(await startClient(), scenario, size)));
  const times = await measureMedians(runs, roundCount);
  await closeClients();
  const [, , verdict] = goal
    ? createGoalRow(label, times[sizes.indexOf(goal.size)] ?? NaN, goal.ms, formatMilliseconds)
    : [];
  const name = label.replace("#", sizes.map(formatInteger).join(" / "));
  return [name, times.map(formatMilliseconds).join(" / "), goal && `for ${goal.size}, ${verdict ?? ""}`];
}

export const createScalingSuite =
  (...benchmarks: ScalingBenchmark[]) =>
  async (): Promise<Row[]> => {
    const rows: Row[] = [];
    for (const benchmark of benchmarks) rows.push(await measureScaling(benchmark));
    return rows;
  };
