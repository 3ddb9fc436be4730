// Package logistic is logistic regression with weighted examples and an L2 (ridge) penalty.
package logistic

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// Example asks for a probability of Target at X. It counts Weight times.
type Example struct {
	X              []float64
	Target, Weight float64
}

// Labelled is an example of weight 1, whose target is 1 or 0.
func Labelled(x []float64, yes bool) Example {
	if yes {
		return Example{x, 1, 1}
	}
	return Example{x, 0, 1}
}

// Model turns inputs into log-odds.
type Model struct {
	Bias    float64
	Weights []float64
}

// LogOdds is the bias plus the weighted inputs, of which there may be fewer than weights.
func (m Model) LogOdds(x []float64) float64 {
	sum := m.Bias
	for i, value := range x {
		sum += m.Weights[i] * value
	}
	return sum
}

// Probability is the sigmoid of the log-odds.
func (m Model) Probability(x []float64) float64 { return Sigmoid(m.LogOdds(x)) }

// Sigmoid turns log-odds into a probability.
func Sigmoid(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }

// Fit minimises the examples' weighted log loss plus penalty/2 times the squares of the
// bias and of the weights, by Newton's method. Each example has that many inputs.
//
// The penalty must be above zero. It applies to standardised inputs, so their units
// hardly matter, and draws every answer towards even odds, which is all that no examples give.
func Fit(examples []Example, inputs int, penalty float64) Model {
	mean, spread := moments(examples, inputs)
	size := inputs + 1 // the bias comes last
	w, z := make([]float64, size), make([]float64, size)
	z[inputs] = 1
	for range 40 {
		hessian, descent := make([]float64, size*size), floats.ScaleTo(make([]float64, size), -penalty, w)
		for i := range size {
			hessian[i*size+i] = penalty
		}
		for _, e := range examples {
			for i, value := range e.X {
				z[i] = (value - mean[i]) / spread[i]
			}
			p := Sigmoid(floats.Dot(w, z))
			floats.AddScaled(descent, e.Weight*(e.Target-p), z)
			for i := range size {
				floats.AddScaled(hessian[i*size+i:(i+1)*size], e.Weight*p*(1-p)*z[i], z[i:])
			}
		}
		var factors mat.Cholesky
		if !factors.Factorize(mat.NewSymDense(size, hessian)) {
			break // an input is not finite
		}
		step := mat.NewVecDense(size, descent)
		_ = factors.SolveVecTo(step, step) // it only warns of a poor condition
		longest := floats.Norm(descent, math.Inf(1))
		floats.AddScaled(w, 1/max(1, longest/2), descent) // a full step can overshoot when far away
		if longest < 1e-4 {
			break
		}
	}
	weights := floats.DivTo(make([]float64, inputs), w[:inputs], spread)
	return Model{w[inputs] - floats.Dot(weights, mean), weights}
}

func moments(examples []Example, inputs int) (mean, spread []float64) {
	mean, spread = make([]float64, inputs), make([]float64, inputs)
	total := 0.0
	for _, e := range examples {
		total += e.Weight
	}
	for i := range mean {
		for _, e := range examples {
			mean[i] += e.X[i] * e.Weight / total
		}
		for _, e := range examples {
			spread[i] += (e.X[i] - mean[i]) * (e.X[i] - mean[i]) * e.Weight / total
		}
		// An input that hardly varied must not be trusted far outside its range.
		spread[i] = max(math.Sqrt(spread[i]), 0.05)
	}
	return mean, spread
}
