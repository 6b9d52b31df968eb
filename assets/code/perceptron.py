def score(w, b, x):
    pairs = zip(w, x)
    return b + sum(
        wj * xj for wj, xj in pairs)


def train(X, Y, eta=1, epochs=1000):
    # Labels are +1 and -1.
    w, b = [0] * len(X[0]), 0
    for _ in range(epochs):
        mistakes = 0
        for x, y in zip(X, Y):
            if y * score(w, b, x) <= 0:
                step = eta * y
                for j in range(len(w)):
                    w[j] += step * x[j]
                b += step
                mistakes += 1
        if mistakes == 0:
            return w, b
    return None  # out of epochs


X = [(3, 3), (4, 3), (1, 1)]
Y = [1, 1, -1]
print(train(X, Y))
