// Networks drawn at random, which tuning cannot have been fitted to.

/** Returns a function that draws a whole number below n. A seed repeats its draws. */
export function randomFrom(seed) {
  let state = seed + 1;
  return (n) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % n;
  };
}

/** Returns four networks such as "5,8:tanh", each with an odd width, and half as narrow as Playground's. */
export const oddNetworks = (randomBelow) =>
  [8, 8, 32, 32].map((widest) => {
    const hidden = Array.from({ length: 1 + randomBelow(4) }, () => 2 + randomBelow(widest - 1));
    hidden[randomBelow(hidden.length)] = 3 + 2 * randomBelow(widest / 2 - 1);
    return `${hidden}:${["tanh", "relu", "sigmoid"][randomBelow(3)]}`;
  });

/** Writes a network with its inputs and output, as in "2-5-8-1 tanh". */
export const name = (network) => `2-${network.replaceAll(",", "-").replace(":", "-1 ")}`;
