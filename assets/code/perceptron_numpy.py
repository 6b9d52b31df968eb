import numpy as np


def train(X, Y, eta=1, epochs=1000):
    # Labels are +1 and -1.
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(epochs):
        mistakes = 0
        for x, y in zip(X, Y):
            if y * (w @ x + b) <= 0:
                w += eta * y * x
                b += eta * y
                mistakes += 1
        if mistakes == 0:
            return w.tolist(), float(b)
    return None  # out of epochs


X = np.array([[3, 3], [4, 3], [1, 1]])
Y = np.array([1, 1, -1])
print(train(X, Y))
