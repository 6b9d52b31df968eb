// How every benchmark words a target.

const verdict = (target, met) => `${target} ${met ? "met" : "MISSED"}`;

export const atMost = (value, limit, unit = "") => verdict(`≤ ${limit}${unit}`, value <= limit);

export const atLeast = (value, limit, unit = "") => verdict(`≥ ${limit}${unit}`, value >= limit);
