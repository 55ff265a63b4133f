// npm run stress -- [--actions 10000] [--seed 1] [--foundry 14] [--rendered-logs 2] [--output FILE]
import { writeFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { runSimulation } from "./simulate.js";

const defineOption = (defaultValue) => ({ type: "string", default: defaultValue });
const { output: outputFile, ...values } = parseArgs({
  options: {
    actions: defineOption("10000"),
    seed: defineOption("1"),
    foundry: defineOption("14"),
    "rendered-logs": defineOption("2"),
    output: { type: "string" },
  },
}).values;
for (const [name, value] of Object.entries(values))
  if (!/^[1-9]\d{0,8}$/.test(value)) throw new Error(`--${name} must be a positive integer, not "${value}".`);
const [actionCount, seed, foundry] = [values.actions, values.seed, values.foundry].map(Number);
if (![13, 14].includes(foundry)) throw new Error(`--foundry must be 13 or 14, not ${foundry}.`);

const getElapsedSeconds = () => Math.round(process.uptime());

function logProgress(simulation) {
  if (simulation.log.round % 5 > 0) return;
  const report = simulation.getReport();
  console.log(
    `${report.actionCount} of ${actionCount} actions in ${getElapsedSeconds()} s`,
    JSON.stringify(report.changeCounts),
  );
}

const options = { actionCount, seed, foundry, renderedLogCount: Number(values["rendered-logs"]) };
const { errors, log, ...counts } = await runSimulation({ ...options, onRound: logProgress });
console.log({ seed, foundry, seconds: getElapsedSeconds(), ...counts, errorCount: errors.length });
for (const error of errors) console.error(error);
if (outputFile)
  await writeFile(
    outputFile,
    log.operations.map((operation) => `${JSON.stringify(operation)}\n`),
  );
process.exitCode = errors.length ? 1 : 0;
