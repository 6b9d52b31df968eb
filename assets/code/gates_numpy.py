import numpy as np


def fire(X, w, b):
    # One row of X is one input pair.
    return (X @ w + b > 0).astype(int)


def AND(X):
    return fire(X, [.5, .5], -.7)


def NAND(X):
    return fire(X, [-.5, -.5], .7)


def OR(X):
    return fire(X, [.5, .5], -.2)


def XOR(X):
    hidden = [NAND(X), OR(X)]
    return AND(np.column_stack(hidden))


X = np.array([[0, 0], [0, 1],
              [1, 0], [1, 1]])
for gate in AND, NAND, OR, XOR:
    print(gate(X).tolist())
