import type { CDPSession } from "playwright-core";
import { formatBytes, createGoalRow, formatInteger, type Row } from "./rows.ts";
import { startClient } from "./clients.ts";

/** Both counts are multiples of the nine window types, so that each sample follows the same type. */
const WINDOW_COUNT = 504;
/** Enough to compile each template and fill each cache. */
const WARM_UP_WINDOW_COUNT = 45;
const IDLE_MS = 1000;

async function sampleMemory(cdp: CDPSession) {
  const objectGroup = "memory-sample";
  const { result: prototype } = await cdp.send("Runtime.evaluate", { expression: "bench.windowPrototype" });
  const prototypeObjectId = prototype.objectId ?? "";
  const { objects } = await cdp.send("Runtime.queryObjects", { prototypeObjectId, objectGroup });
  const { result: windowCount } = await cdp.send("Runtime.callFunctionOn", {
    objectId: objects.objectId,
    functionDeclaration: "function () { return this.length; }",
  });
  await cdp.send("Runtime.releaseObjectGroup", { objectGroup });
  await cdp.send("HeapProfiler.collectGarbage");
  const { usedSize } = await cdp.send("Runtime.getHeapUsage");
  const { nodes: nodeCount } = await cdp.send("Memory.getDOMCounters");
  return { windowCount: Number(windowCount.value), usedSize, nodeCount };
}

export async function measureHeap(): Promise<Row[]> {
  const { page, bench } = await startClient();
  const cdp = await page.context().newCDPSession(page);
  const cycleWindows = await bench.evaluateHandle(({ createWindowCycler }) => createWindowCycler());
  const sampleAfterCycling = async (windowCount: number) => {
    await cycleWindows.evaluate((cycleWindows, windowCount) => cycleWindows(windowCount), windowCount);
    // Until it has been idle, the browser itself may retain one of the last windows.
    await page.waitForTimeout(IDLE_MS);
    await cdp.send("HeapProfiler.collectGarbage");
    return sampleMemory(cdp);
  };
  const [start, end] = [await sampleAfterCycling(WARM_UP_WINDOW_COUNT), await sampleAfterCycling(WINDOW_COUNT)];
  return [
    // A document keeps its one sheet, so the count starts once each has been opened.
    createGoalRow(
      `Windows retained after ${WINDOW_COUNT} sheets and dialogs`,
      end.windowCount - start.windowCount,
      0,
      formatInteger,
    ),
    createGoalRow("Growth of the heap meanwhile", end.usedSize - start.usedSize, 1_000_000, formatBytes),
    ["Growth in DOM nodes meanwhile", formatInteger(end.nodeCount - start.nodeCount)],
  ];
}
