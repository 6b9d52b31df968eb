// Package fast holds the network's working memory, and vector versions of the loops that run over it.
//
// The vector kernels are there in a build with GOEXPERIMENT=simd, on a processor that has the
// instructions. Their specification is package sim's plain code, in backprop.go, activation.go and
// optimiser.go, which runs wherever there is no kernel. They do the same operations in the same order,
// and so give the same bits. Only the sign of a zero may differ, and nothing depends on it.
//
// In a small layer, loops and calls cost more than the arithmetic, so each small shape has a kernel of
// its own, and plain SGD on one sample makes one call a layer and stores no gradient. Regions use
// float32 with lanes across points, so that no lane is wasted on a narrow layer. amd64 needs AVX2.
//
// Those in ink.go skip the zeros of pictures, which are four pixels in five, and have plain versions too.
//
// Most are written in the templates under unroll/, and for wasm translated from there to assembly. They
// check no bounds and have no loops for leftovers: they rely on the padding that [NewMatrix], [Padded] and [Blocks] provide. The padding of
// weights, activations and δ holds zeros, and training keeps it so.
package fast

//go:generate go run ./unroll
