def fire(x1, x2, w1, w2, b):
    z = w1 * x1 + w2 * x2 + b
    return 1 if z > 0 else 0


def AND(x1, x2):
    return fire(x1, x2, .5, .5, -.7)


def NAND(x1, x2):
    return fire(x1, x2, -.5, -.5, .7)


def OR(x1, x2):
    return fire(x1, x2, .5, .5, -.2)


def XOR(x1, x2):
    s1 = NAND(x1, x2)
    s2 = OR(x1, x2)
    return AND(s1, s2)


rows = [(0, 0), (0, 1), (1, 0), (1, 1)]
for gate in AND, NAND, OR, XOR:
    print([gate(*x) for x in rows])
