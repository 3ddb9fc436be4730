//go:build !wasm

package space

import "gonum.org/v1/gonum/blas/gonum"

// addScaled is BLAS's axpy, and most of an audit's arithmetic. Its vector instructions
// round as a plain loop does, so the page and the command line get the same scores.
func addScaled(to []float32, times float32, from []float32) {
	gonum.Implementation{}.Saxpy(len(to), times, from, 1, to, 1)
}
