package metric

import (
	"math"

	"whowrote/core/internal/hashed"
	"whowrote/core/style/trait"
)

// Tally counts how often each choice arose in a text. Its zero value is ready.
type Tally struct {
	choices hashed.Table // whose counts are of occurrences
	numbers []int32      // by trait, its choice's, or -1
}

// Count tallies a text's traits, in place of the last.
func (t *Tally) Count(traits []trait.Trait) {
	t.choices.Reset()
	t.numbers = t.numbers[:0]
	for _, option := range traits {
		number := -1
		if option.Family.IsChoice() {
			number, _ = t.choices.Number(option.Choice)
			t.choices.Counts[number].Texts += uint32(option.Count)
		}
		t.numbers = append(t.numbers, int32(number))
	}
}

// Root is the ith trait's part in its choice: the square root of its share of that.
// It is 1 for a trait that counts by presence.
func (t *Tally) Root(traits []trait.Trait, i int) float32 {
	if t.numbers[i] < 0 {
		return 1
	}
	return sqrt(float32(traits[i].Count) / float32(t.choices.Counts[t.numbers[i]].Texts))
}

// Mass is the ith trait's part in a point. It is like Root, but less for what is seen only once or twice.
func (t *Tally) Mass(traits []trait.Trait, i int) float32 {
	count := float32(traits[i].Count)
	if t.numbers[i] < 0 {
		return sqrt(count / (count + 2))
	}
	return sqrt(count / float32(t.choices.Counts[t.numbers[i]].Texts+2))
}

// Confidence is how far the ith trait's choice shows a habit. It grows with the times that it arose.
func (t *Tally) Confidence(i int) float32 {
	if t.numbers[i] < 0 {
		return 0
	}
	times := float32(t.choices.Counts[t.numbers[i]].Texts)
	return sqrt(times / (times + 4))
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
