// Package drift reads how far a text's traits lean towards the way chatbots write, and towards
// the way formatters lay code out. A leaning says nothing of who wrote a text, since many people
// write tidily. Only its change from the same person's earlier work is evidence.
//
// Each is a logistic regression on which common traits a text has. tools/audit fits them.
package drift

import (
	_ "embed"
	"encoding/binary"
	"math"
	"sync"

	"whowrote/core/internal/hashed"
	"whowrote/core/style/trait"
)

// Leaning holds log-odds, up to a constant.
type Leaning [Ways]float64

// The ways in which a text may lean.
const (
	Chatbot = iota
	Formatter
	Ways // their number
)

// Step is the unit of a stored weight.
const Step = 1.0 / 32

// builtIn has for each trait its key, in little-endian order, and a signed byte for each way.
//
//go:embed weights.bin
var builtIn []byte

// Weights is what each common trait says.
type Weights struct {
	keys    hashed.Table
	weights [][Ways]int8
}

// Fitted returns the built-in weights.
var Fitted = sync.OnceValue(func() *Weights { return Unpack(builtIn) })

// Unpack reads weights in the form of weights.bin.
func Unpack(packed []byte) *Weights {
	w := &Weights{}
	for ; len(packed) >= 4+Ways; packed = packed[4+Ways:] {
		w.keys.Number(binary.LittleEndian.Uint32(packed))
		w.weights = append(w.weights, [Ways]int8{int8(packed[4]), int8(packed[5])})
	}
	return w
}

// Reads tells whether a trait counts. Those of substance would mostly tell the task.
func Reads(t trait.Trait) bool { return t.Family.View() == trait.Layout }

// Read weighs a text's traits, as a vector of length 1.
func (w *Weights) Read(traits []trait.Trait) (l Leaning) {
	known := 0
	for _, t := range traits {
		if !Reads(t) {
			continue
		}
		if i := w.keys.Find(t.Key); i >= 0 {
			known++
			for way, weight := range w.weights[i] {
				l[way] += float64(weight)
			}
		}
	}
	for way := range l {
		l[way] *= Step / math.Sqrt(float64(max(1, known)))
	}
	return l
}
