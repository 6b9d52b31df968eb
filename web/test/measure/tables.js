/** Rows, columns and decimals: the usual size, ten times it, the most rows, and those with many columns (50 MB). */
export const tables = { small: [1000, 5, 3], medium: [10_000, 5, 3], long: [100_000, 10, 3], wide: [100_000, 256, 0] };

/** The most bytes at the widest size (128 MB), and the most columns (123 MB). */
export const tablesAtLimits = { heaviest: [100_000, 256, 2], widest: [60_000, 1025, 0] };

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

/** Runs in the page. It returns IDX files of so many pictures, with as much ink as MNIST's, and their labels. */
export function makePictures([name, count]) {
  const header = (...numbers) => new Uint8Array(numbers.flatMap((n) => [n >> 24, n >> 16, n >> 8, n]));
  const labels = Uint8Array.from({ length: count }, (_, i) => i % 10);
  const pixels = new Uint8Array(784 * count);
  for (let i = 0; i < 175 * count; i++) {
    const picture = i % count;
    pixels[784 * picture + 100 + 3 * labels[picture] + Math.floor(550 * Math.random())] = 1 + 255 * Math.random();
  }
  return [
    new File([header(0x803, count, 28, 28), pixels], `${name}-images-idx3-ubyte`),
    new File([header(0x801, count), labels], `${name}-labels-idx1-ubyte`),
  ];
}
