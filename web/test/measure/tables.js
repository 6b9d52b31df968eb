/** Rows, columns and decimals: the usual size, ten times it, the most rows, and the most of everything (50 MB). */
export const tables = { small: [1000, 5, 3], medium: [10_000, 5, 3], long: [100_000, 10, 3], wide: [100_000, 256, 0] };

/** Returns a table of numbers with two classes that overlap. It can also run in the page. */
export function makeTable([rows, columns, decimals]) {
  let seed = 1;
  const random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  const lines = [`${Array.from({ length: columns - 1 }, (_, j) => `x${j + 1}`)},label`];
  for (let i = 0; i < rows; i++) {
    const x = Array.from({ length: columns - 1 }, () => 9 * random());
    lines.push(`${x.map((v) => v.toFixed(decimals))},${x[0] + x[1] + 2 * random() > 10 ? "a" : "b"}`);
  }
  return lines.join("\n");
}
