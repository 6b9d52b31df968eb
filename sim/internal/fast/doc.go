// Package fast holds the few dense loops that the network spends its time in.
//
// Each kernel is a plain loop. Built with GOEXPERIMENT=simd, on a processor that has the
// instructions, it is replaced by a vector version that does the same operations in the same order
// and so gives the same bits. The plain loop is the specification:
//
//   - a product is rounded before it is added (float64(a*b) stops the compiler fusing the two);
//   - sums run in index order, except in [Layer.Upstream], which sums even and odd columns apart;
//   - only the sign of a zero may differ, and nothing depends on it.
//
// The vector versions are written in the templates under unroll/. They check no bounds and have no
// loops for leftovers: they rely on the padding that [NewMatrix], [Padded] and [Blocks] provide.
// The padding of weights, activations and δ holds zeros, and training keeps it so.
package fast

//go:generate go run ./unroll
