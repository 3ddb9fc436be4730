package main

import (
	_ "embed"
	"encoding/binary"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/txtar"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"

	"whowrote/core/audit/drift"
	"whowrote/core/corpus"
	"whowrote/core/logistic"
	"whowrote/core/source"
	"whowrote/core/style/trait"
	"whowrote/tools/internal/trial"
)

// The licensed sources: patterns below the corpora, which an extension completes.
var (
	extensions = []string{".c", ".cpp", ".java", ".js", ".py"}
	chatbots   = []string{"assistants/advent/*/*", "assistants/greenai/*/*", "assistants/leetcode-c/*/*", "assistants/mbpp/*/*", "assistants/semeval/*/*"}
	people     = []string{"practice-a/leet-*/*/*", "practice-a/retos-*/*/*", "class-c-short/known/*/lab02*", "ai-soco/train/*"}
)

const person = drift.Ways // the way of a text that a person wrote and laid out

type text struct {
	traits   []uint32 // keys, and then their numbers
	language string
	way      int
	weight   float64
}

// answers reads a sample of one source's files in one language, in an order that never changes.
func answers(pattern, extension string) (files []*corpus.File) {
	const most = 700
	paths := must(filepath.Glob(filepath.Join(corpora, pattern)))
	paths = slices.DeleteFunc(paths, func(path string) bool { return !strings.HasSuffix(named(path), extension) })
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(paths), func(i, j int) { paths[i], paths[j] = paths[j], paths[i] })
	for _, path := range paths[:min(most, len(paths))] {
		files = append(files, &corpus.File{Path: named(path), Text: source.Clean(string(must(os.ReadFile(path))))})
	}
	return files
}

//go:embed testdata/answers.txtar
var ownAnswers []byte

// written lists the project's own model-written answers in one language.
func written(extension string) (files []*corpus.File) {
	for _, file := range txtar.Parse(ownAnswers).Files {
		if filepath.Ext(file.Name) == extension {
			files = append(files, &corpus.File{Path: file.Name, Text: source.Clean(string(file.Data))})
		}
	}
	return files
}

// named gives AI-SOCO's files the extension that they lack.
func named(path string) string {
	if filepath.Ext(path) == "" {
		return path + ".cpp"
	}
	return path
}

// readTexts reads the sources, and a third of people's files once more after a formatter. Each way weighs the same in
// each language. So does each source but the smallest, and the project's own answers: only they are to people's tasks.
func readTexts() (texts []text) {
	const smallSource, ownWeight = 10, 4
	var set trait.Set
	random := rand.New(rand.NewPCG(1, 1))
	for _, extension := range extensions {
		first, totals := len(texts), map[int]float64{}
		add := func(files []*corpus.File, way int, weight float64) {
			for _, file := range files {
				set.Reset()
				set.Add(source.Read(file.Path, file.Text))
				t := text{nil, extension, way, weight / float64(len(files)+smallSource)}
				for _, trait := range set.Traits {
					if drift.Reads(trait) {
						t.traits = append(t.traits, trait.Key)
					}
				}
				texts, totals[way] = append(texts, t), totals[way]+t.weight
			}
		}
		for _, pattern := range chatbots {
			add(answers(pattern, extension), drift.Chatbot, 1)
		}
		add(written(extension), drift.Chatbot, ownWeight)
		for _, pattern := range people {
			files := answers(pattern, extension)
			add(files, person, 1)
			for batch := range slices.Chunk(files[:len(files)/3], 60) {
				check(trial.Format(random, batch))
			}
			add(files[:len(files)/3], drift.Formatter, 1)
		}
		for i := range texts[first:] {
			texts[first+i].weight /= totals[texts[first+i].way] * float64(len(extensions)*len(totals))
		}
	}
	return texts
}

// commonTraits lists the keys that are common in any language.
func commonTraits(texts []text) (keys []uint32) {
	const commonShare = 0.05
	for _, language := range extensions {
		holders, n := map[uint32]int{}, 0.0
		for _, t := range texts {
			if t.language == language {
				n++
				for _, key := range t.traits {
					holders[key]++
				}
			}
		}
		maps.DeleteFunc(holders, func(_ uint32, held int) bool { return float64(held) < commonShare*n })
		keys = slices.AppendSeq(keys, maps.Keys(holders))
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// fitDrift returns weights.bin.
func fitDrift() (packed []byte) {
	texts := readTexts()
	keys := commonTraits(texts)
	for i, t := range texts {
		texts[i].traits = t.traits[:0]
		for _, key := range t.traits {
			if number, found := slices.BinarySearch(keys, key); found {
				texts[i].traits = append(texts[i].traits, uint32(number))
			}
		}
	}
	weights := [drift.Ways][]float64{regress(texts, len(keys), drift.Chatbot), regress(texts, len(keys), drift.Formatter)}
	for i, key := range keys {
		packed = binary.LittleEndian.AppendUint32(packed, key)
		for _, w := range weights {
			packed = append(packed, byte(int8(max(-127, min(127, math.Round(w[i]/drift.Step))))))
		}
	}
	fmt.Printf("Drift: %d traits of %d texts\n", len(keys), len(texts))
	return packed
}

// regress tells one way from the others. It has too many inputs for package logistic's Newton's method. The bias comes last.
func regress(texts []text, inputs, way int) []float64 {
	const penalty = 1e-4 // strong, since a course's tasks are none of these
	var loss float64
	gradient := make([]float64, inputs+1)
	evaluate := func(w []float64) float64 {
		loss = penalty / 2 * floats.Dot(w, w)
		floats.ScaleTo(gradient, penalty, w)
		for _, t := range texts {
			sum, value, sign := 0.0, 1/math.Sqrt(float64(max(1, len(t.traits)))), -1.0
			for _, i := range t.traits {
				sum += w[i]
			}
			if t.way == way {
				sign = 1
			}
			right := logistic.Sigmoid(sign * (sum*value + w[inputs]))
			loss -= t.weight * math.Log(right)
			slope := -t.weight * sign * (1 - right)
			for _, i := range t.traits {
				gradient[i] += slope * value
			}
			gradient[inputs] += slope
		}
		return loss
	}
	// Gonum asks for the gradient where it has just asked for the loss.
	problem := optimize.Problem{Func: evaluate, Grad: func(into, _ []float64) { copy(into, gradient) }}
	return must(optimize.Minimize(problem, make([]float64, inputs+1), &optimize.Settings{GradientThreshold: 1e-5}, &optimize.LBFGS{})).X
}
