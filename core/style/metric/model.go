// Package metric scores how alike the traits of two texts are. It holds the
// style model's weights, and knows nothing of files, people or messages.
// docs/style.md gives the formulas, and tools/style trains it.
package metric

import (
	"maps"
	"math"
	"slices"
	"sync"

	"whowrote/core/internal/feature"
	"whowrote/core/style/trait"
)

// Dimensions is the length of a point in one view.
const Dimensions = 64

// Model is what the trainer learned.
type Model struct {
	// Vocabulary numbers the traits and choices that many people share.
	Vocabulary *feature.Vocabulary
	Facts      []Fact // by id, and then Unseen
	Vectors    []byte // rows of Dimensions numbers
	// Cohort holds the points of training texts, for score normalisation, each of length CohortScale.
	Cohort [trait.Views][]byte

	Calibration

	packing sync.Once
	packed  [trait.Views]cohort
	probes  sync.Pool
}

// New makes a model, as yet without a cohort or a calibration, of the facts and the vectors of traits by their keys.
func New(facts map[uint32]Fact, vectors map[uint32][]byte) *Model {
	m := &Model{Vocabulary: feature.NewVocabulary(slices.Sorted(maps.Keys(facts)))}
	for _, key := range m.Vocabulary.Keys() {
		fact := facts[key]
		if vectors[key] != nil {
			m.Vectors = append(m.Vectors, vectors[key]...)
			fact.Row = uint16(len(m.Vectors) / Dimensions)
		}
		m.Facts = append(m.Facts, fact)
	}
	m.Facts = append(m.Facts, Unseen)
	return m
}

// Fact is what the model knows of a trait.
type Fact struct {
	Row    uint16 // in Vectors, from 1; or 0
	Rarity Log    // ln(people / those who have it)
	// For an option of a choice, the weights of agreeing on it and of differing.
	Agree, Differ Log
	// Distinction is what taking the option adds to all of a text's scores, in steps of DistinctionStep.
	Distinction int8
}

// DistinctionStep is the unit of a fact's Distinction.
const DistinctionStep = 1.0 / 64

// Unseen is the fact of any trait outside the vocabulary.
var Unseen = Fact{Rarity: LogOf(6)}

// find returns a key's id, which for an unknown one is that of Unseen.
func (m *Model) find(key uint32) int32 {
	id, known := m.Vocabulary.Find(key)
	if !known {
		id = m.Vocabulary.Len()
	}
	return int32(id)
}

// Calibration is what was fitted on people whom the weights have not seen.
type Calibration struct {
	Fusion Fusion
	Views  [trait.Views]Fusion // of one view's signals alone
	// The percentiles of the scores of pairs by one person and by two.
	OnePerson, TwoPeople [101]float64
	// Sharpness turns standings in a group into probabilities, by softmax.
	Sharpness float64
	// A claim that few outsiders reach, and a standing that few members fall below.
	MatchFrom, UnknownBelow float64
}

// Log is a positive number in a byte, in steps of 13%. Zero stands for zero.
type Log = uint8

const logSteps = 8 // to a factor of e

// LogOf rounds a positive number.
func LogOf(x float64) Log { return Log(max(1, min(255, math.Round(128+logSteps*math.Log(x))))) }

var valueOf = func() (values [256]float32) {
	for i := 1; i < len(values); i++ {
		values[i] = float32(math.Exp(float64(i-128) / logSteps))
	}
	return values
}()

func (m *Model) vector(row uint16) *[Dimensions]byte {
	return (*[Dimensions]byte)(m.Vectors[int(row-1)*Dimensions:])
}
