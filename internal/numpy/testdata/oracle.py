"""Evaluates expressions with real NumPy. Reads {values, expressions} as JSON, and writes a result for each."""

import ast
import json
import sys
import warnings

import numpy as np

warnings.simplefilter("ignore")
for doomed in DeprecationWarning, FutureWarning:  # what later versions refuse
    warnings.simplefilter("error", doomed)
job = json.load(sys.stdin)
names = {"np": np, "sigmoid": lambda z: 1 / (1 + np.exp(-np.asarray(z, float)))}
for name, a in job["values"].items():
    array = np.array(a["Data"] or [], [float, int, bool][a["Kind"]]).reshape(a["Shape"] or ())
    names[name] = array.item() if a["Plain"] else array[()]


def narrow(tree):
    """Whether NumPy keeps any part in fewer than 64 bits, as it does np.exp of booleans."""
    for part in ast.walk(tree):
        if isinstance(part, (ast.Call, ast.BinOp)):
            try:
                dtype = eval(compile(ast.Expression(part), "", "eval"), names).dtype
            except Exception:
                continue
            if dtype.kind != "b" and dtype.itemsize < 8:
                return True
    return False


def result(source):
    try:
        value = eval(source, names)
        a = np.asarray(value)
        if a.dtype.kind not in "fib":
            raise TypeError(f"a value of {a.dtype}")
    except Exception as error:
        # What np.clip does with a bound of NaN depends on NumPy's version.
        return {"Error": f"{type(error).__name__}: {error}", "Excused": "no clipping" in str(error)}
    return {
        "Shape": a.shape,
        "Data": [repr(float(x)) for x in a.flat],
        "Kind": "fib".index(a.dtype.kind),
        "Plain": type(value) in (float, int, bool),
        "Excused": narrow(ast.parse(source, mode="eval")),
    }


json.dump([result(source) for source in job["expressions"]], sys.stdout)
