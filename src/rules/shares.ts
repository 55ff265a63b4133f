/** Divides `total` into `count` integer shares. The first shares are 1 greater, until the remainder is used up. */
export function splitAmount(total: number, count: number): number[] {
  const share = Math.floor(total / count);
  return Array.from({ length: count }, (_, index) => share + (index < total % count ? 1 : 0));
}
