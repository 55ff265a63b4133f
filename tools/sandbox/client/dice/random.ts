const queuedFaces: number[] = [];
let state = crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

/** Queues `faces` as the results of the next dice, in order. */
export function queueFaces(faces: number[]): void {
  queuedFaces.push(...faces);
}

export const getQueuedDice = (): number[] => [...queuedFaces];

export function seedDice(value: number): void {
  state = value >>> 0;
}

/** Hashes a counter to a uniform value in [0, 1). The sequence is deterministic for a seed. */
function generateRandomNumber(): number {
  state = (state + 0x9e3779b9) >>> 0;
  let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export function rollFace(faceCount: number): number {
  const face = queuedFaces.shift() ?? 1 + Math.floor(generateRandomNumber() * faceCount);
  if (face < 1 || face > faceCount)
    throw new Error(`A d${String(faceCount)} cannot show the queued face ${String(face)}`);
  return face;
}
