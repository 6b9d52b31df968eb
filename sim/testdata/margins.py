"""Writes margins.json: reference answers for the proofs, SVMs and logistic regression in sim.

    python3 margins.py [rounds] > margins.json        (needs NumPy, SciPy and scikit-learn)

Verdicts, hard margins and Novikoff's bound come from Wolfe's nearest-point method in rational
arithmetic, or from SciPy for many features. Soft margins are solved in rationals too.
Logistic regression is scikit-learn's.

The cases have gaps, overlaps, duplicates, conflicting duplicates, collinear points and touching hulls,
at scales from 1e-12 to 1e14, far from the origin and with unequal features. The tests hold 84 of them.
Of the 840 that 20 rounds make, sim is within 1e-6 on every verdict, hard margin, bound and logistic
optimum, and on 1,185 of 1,188 soft margins. The other three, on very unequal features, are within 1e-5.
"""

import json
import math
import sys
import warnings
from fractions import Fraction

import numpy as np
from scipy.optimize import linprog, nnls
from sklearn.linear_model import LogisticRegression

rng = np.random.default_rng(1)


def solve(matrix, right):
    """Gauss-Jordan elimination in rationals."""
    rows = [[Fraction(v) for v in [*row, r]] for row, r in zip(matrix, right)]
    for k in range(len(rows)):
        pivot = next(i for i in range(k, len(rows)) if rows[i][k])
        rows[k], rows[pivot] = rows[pivot], rows[k]
        rows[k] = [v / rows[k][k] for v in rows[k]]
        rows = [r if i == k else [a - r[k] * b for a, b in zip(r, rows[k])] for i, r in enumerate(rows)]
    return np.array([row[-1] for row in rows])


def nearest(lowest, start):
    """The point of a hull nearest the origin; lowest(v) is the corner least along v."""
    corners, weights, v = [start], np.array([Fraction(1)]), start
    while v @ lowest(v) < v @ v:
        corners, weights = [*corners, lowest(v)], np.append(weights, Fraction(0))
        while True:
            n = len(corners)
            affine = solve([[a @ b for b in corners] + [1] for a in corners] + [[1] * n + [0]], [0] * n + [1])[:n]
            t = min([w / (w - a) for w, a in zip(weights, affine) if a < 0], default=1)
            weights = weights + t * (affine - weights)
            corners, weights = [c for c, w in zip(corners, weights) if w], weights[weights != 0]
            if t == 1:
                break
        v = weights @ np.array(corners)
    return v


def nearest_by_scipy(corners):
    weights, _ = nnls(np.vstack([corners.T, np.ones(len(corners))]), np.eye(corners.shape[1] + 1)[-1])
    return weights @ corners / weights.sum()


def proofs(x, y):
    positive, negative = x[y > 0], x[y < 0]
    lifted = y[:, None] * np.hstack([x, np.ones((len(x), 1), dtype=x.dtype)])
    if x.dtype == object:
        gap = nearest(lambda v: positive[np.argmin(positive @ v)] - negative[np.argmax(negative @ v)],
                      positive[0] - negative[0])
        if not any(gap):
            return {"separable": False}
        closest = nearest(lambda v: lifted[np.argmin(lifted @ v)], lifted[0])
    else:
        if linprog(np.zeros(lifted.shape[1]), -lifted, -np.ones(len(y)), bounds=(None, None)).status:
            return {"separable": False}
        gap = nearest_by_scipy((positive[:, None] - negative[None]).reshape(-1, x.shape[1]))
        closest = nearest_by_scipy(lifted)
    w, radius2 = 2 * gap / (gap @ gap), max(a @ a for a in lifted)
    return {
        "separable": True,
        "hard_margin": {"w": list(w), "b": 1 - min(positive @ w), "margin": math.sqrt(gap @ gap) / 2},
        "novikoff": {"R": math.sqrt(radius2), "gamma": math.sqrt(closest @ closest),
                     "bound": radius2 / (closest @ closest)},
    }


def soft_margin(x, y, c):
    """The dual by an active-set method, or None if b is not unique.

    Penalties of 1e-70 on b and on alpha make it a strictly convex problem over a box.
    """
    tiny = Fraction(1, 10**70)
    a, y = y[:, None] * x, y.astype(object)
    hessian = a @ a.T + np.outer(y, y) / tiny + np.eye(len(y), dtype=object) * tiny
    alpha, free = np.array([Fraction(0)] * len(y)), []
    while True:
        slope = hessian @ alpha - 1
        wrong = [i for i in range(len(y)) if (slope[i] < 0 and alpha[i] < c) or (slope[i] > 0 and alpha[i] > 0)]
        if not wrong:
            break
        free.append(max(wrong, key=lambda i: abs(slope[i])))
        t = 0
        while free and t < 1:
            step = solve(hessian[np.ix_(free, free)], 1 - hessian[free] @ alpha)
            t = min([1] + [(c * (s > 0) - alpha[i]) / s for i, s in zip(free, step) if s])
            alpha[free] += t * step
            free = [i for i in free if 0 < alpha[i] < c]
    if not any(1e-50 < v and 1e-50 < c - v for v in alpha):
        return None
    return {"C": c, "w": [v if abs(v) > 1e-45 else 0 for v in alpha @ a], "b": alpha @ y / tiny}


def logistic(x, y, c):
    centre = x.mean(axis=0)
    fit = LogisticRegression(C=c, solver="newton-cholesky", tol=1e-13, max_iter=500).fit(x - centre, y)
    return {"C": c, "w": list(fit.coef_[0]), "b": fit.intercept_[0] - fit.coef_[0] @ centre}


def cloud(n, dim, noise=0.0):
    """Whole-number points and their labels by a random plane."""
    x = rng.integers(-999, 1000, (n, dim))
    score = x @ rng.normal(size=dim) / math.sqrt(dim) + noise * 1000 * rng.normal(size=n)
    return x, np.where(score > np.quantile(score, rng.uniform(0.2, 0.8)), 1, -1)


def shapes():
    dim = int(rng.integers(2, 6))
    yield "gap", *cloud(14, dim)
    yield "overlap", *cloud(20, dim, noise=0.8)
    x, y = cloud(9, dim)
    yield "duplicates", np.vstack([x, x[:5]]), np.append(y, y[:5])
    yield "conflict", np.vstack([x, x[:1]]), np.append(y, -y[0])
    x, y = cloud(10, 1, noise=rng.choice([0, 0.5]))
    yield "collinear", x * rng.integers(1, 5, dim) + rng.integers(-999, 999, dim), y
    x = rng.integers(-2, 3, (16, dim))
    yield "grid", 500 * x, np.where(x.sum(axis=1) > np.median(x.sum(axis=1)) - 0.5, 1, -1)
    a, b = rng.integers(-90, 90, 2), rng.integers(-90, 90, 2)
    out = np.array([a[1] - b[1], b[0] - a[0]])
    for name, nudge in ("touching", 0), ("grazing", 1):
        on_edge = 3 * a + 7 * b + nudge * np.sign(out)
        x = np.array([10 * a, 10 * b, 10 * a - 5 * out, on_edge, on_edge + 4 * out, on_edge + out + a - b])
        yield name, x, np.array([1, 1, 1, -1, -1, -1])


def units(dim):
    """Powers of ten for each feature, and an offset in last digits."""
    yield "plain", [-3] * dim, 0
    yield "tiny", [-int(rng.integers(6, 16))] * dim, 0
    yield "huge", [int(rng.integers(1, 12))] * dim, 0
    yield "far", [-3] * dim, rng.integers(-999, 999, dim) * 10 ** int(rng.integers(3, 7))
    yield "anisotropic", [int(p) for p in rng.integers(-10, 5, dim)], 0


def cases():
    for shape, whole, y in shapes():
        for unit, powers, offset in units(whole.shape[1]) if len(set(y)) == 2 else []:
            x = (whole + offset).astype(object) * np.array([Fraction(10) ** p for p in powers])
            case = {"name": f"{shape}_{unit}", "points": x.tolist(), "labels": y.tolist(), **proofs(x, y)}
            case["soft"] = [s for c in (Fraction(1, 10), Fraction(10)) if (s := soft_margin(x, y, c))]
            if unit in ("plain", "far"):
                case["logistic"] = [logistic(x.astype(float), y, c) for c in (1, 100)]
            yield case
    for name, n, dim, noise in ("60_features", 80, 60, 0), ("20_features_overlap", 90, 20, 2):
        x, y = cloud(n, dim, noise)
        x = x // 100 / 10
        yield {"name": name, "points": x.tolist(), "labels": y.tolist(), **proofs(x, y), "logistic": [logistic(x, y, 1)]}


warnings.simplefilter("ignore")
rounds = int(sys.argv[1]) if len(sys.argv) > 1 else 2
lines = [json.dumps(case, default=float, separators=(",", ":")) for _ in range(rounds) for case in cases()]
print('{"perceptron":[\n' + ",\n".join(lines) + "\n]}")
