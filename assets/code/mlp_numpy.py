import numpy as np


def forward(X, W, b, V, c):
    H = np.tanh(X @ W + b)
    P = 1 / (1 + np.exp(-(H @ V + c)))
    return H, P


def gradients(X, T, W, b, V, c):
    # Of the mean cross-entropy.
    H, P = forward(X, W, b, V, c)
    d2 = (P - T) / len(X)
    d1 = (d2 @ V.T) * (1 - H**2)
    return (X.T @ d1, d1.sum(0),
            H.T @ d2, d2.sum(0))


X = np.array([[0, 0], [0, 1],
              [1, 0], [1, 1]])
T = np.array([[0], [1], [1], [0]])
rng = np.random.default_rng(1)
net = [rng.uniform(-1, 1, shape)
       for shape in
       [(2, 4), 4, (4, 1), 1]]
for _ in range(2000):
    grads = gradients(X, T, *net)
    for p, g in zip(net, grads):
        p -= 0.5 * g
H, P = forward(X, *net)
print([int(p > 0.5) for p in P[:, 0]])
