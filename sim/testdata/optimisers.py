"""Writes optimisers.json: what PyTorch makes of a few small training runs.

Run it from this folder. It needs Debian's python3-torch.
"""
import json
import torch
from torch.nn import functional as F

torch.set_default_dtype(torch.float64)
torch.manual_seed(1)
ACTIVATIONS = {"tanh": torch.tanh, "relu": F.relu, "leaky-relu": F.leaky_relu, "sigmoid": torch.sigmoid}
LOSSES = {  # each summed over outputs and samples
    "cross-entropy": lambda z, t: F.binary_cross_entropy_with_logits(z, t, reduction="sum"),
    "softmax": lambda z, t: F.cross_entropy(z, t, reduction="sum"),
    "squared-sigmoid": lambda z, t: ((torch.sigmoid(z) - t) ** 2).sum() / 2,
    "squared-linear": lambda z, t: ((z - t) ** 2).sum() / 2,
}
OPTIMISERS = {
    "sgd": torch.optim.SGD,
    "momentum": lambda params, lr: torch.optim.SGD(params, lr=lr, momentum=0.9),
    "adam": torch.optim.Adam,
}


def draw(*shape):
    return torch.round(torch.randn(*shape) * 80) / 100


def run(optimiser, sizes, activation, loss, batch, l1, l2, rate=0.05, updates=60, rows=40):
    x = draw(rows, sizes[0])
    t = F.one_hot(torch.randint(max(sizes[-1], 2), (rows,)))[:, : sizes[-1]].double()
    W = [draw(a, b).requires_grad_() for a, b in zip(sizes, sizes[1:])]
    B = [draw(b).requires_grad_() for b in sizes[1:]]

    def weights():
        return {"W": [w.tolist() for w in W], "b": [b.tolist() for b in B]}

    def mean_loss(picked):
        a = x[picked]
        for w, b in zip(W, B):
            z = a @ w + b
            a = ACTIVATIONS[activation](z)
        return LOSSES[loss](z, t[picked]) / len(picked)

    initial = weights()
    descent = OPTIMISERS[optimiser](W + B, lr=rate)
    for update in range(updates):
        descent.zero_grad()
        penalty = sum(l1 * w.abs().sum() + l2 * (w**2).sum() / 2 for w in W)
        (mean_loss([(update * batch + i) % rows for i in range(batch)]) + penalty).backward()
        descent.step()
    return dict(
        optimiser=optimiser, layers=sizes, activation=activation, loss=loss, batch=batch, l1=l1, l2=l2,
        eta=rate, updates=updates, points=x.tolist(), targets=t.flatten().tolist(),
        initial=initial, final=weights(), final_loss=mean_loss(list(range(rows))).item(),
    )


cases = [
    run("momentum", [2, 4, 1], "tanh", "cross-entropy", 1, 0, 0),
    run("momentum", [3, 5, 2], "sigmoid", "squared-sigmoid", 7, 0.001, 0.01),
    run("adam", [2, 9, 3, 3], "relu", "softmax", 10, 0, 0.01),
    run("adam", [2, 3, 1], "tanh", "cross-entropy", 1, 0.001, 0),
    run("adam", [1, 6, 2], "leaky-relu", "squared-linear", 40, 0, 0),
    run("sgd", [2, 5, 3], "leaky-relu", "cross-entropy", 35, 0.01, 0.1),
]
with open("optimisers.json", "w") as out:
    out.write('{"mlp": [\n' + ",\n".join(json.dumps(case) for case in cases) + "\n]}\n")
