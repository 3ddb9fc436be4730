package main

// The two sides of a ledger.
const (
	agree = iota
	differ
)

// ledger lists, option by option, the sums that package metric takes whole.
type ledger struct {
	choiceOf []int32
	roots    []float32    // by option, in the first text
	faced    [][2]float32 // by choice, each text's confidence
	list     []term
}

type term struct {
	option, side int32
	amount       float32
}

func newLedger(v *vocabulary, ids []int32) *ledger {
	t := &ledger{roots: make([]float32, len(ids)), faced: make([][2]float32, len(ids))}
	numbers := map[uint32]int{}
	for _, id := range ids {
		t.choiceOf = append(t.choiceOf, int32(numberOf(numbers, v.facts[id].choice)))
	}
	return t
}

func (t *ledger) terms(a, b []entry) []term {
	t.list = t.list[:0]
	add := func(option, side int32, amount float32) {
		if amount > 0 {
			t.list = append(t.list, term{option, side, amount})
		}
	}
	for _, e := range a {
		t.roots[e.id], t.faced[t.choiceOf[e.id]][0] = e.root, e.confidence
	}
	for _, e := range b {
		if faced := &t.faced[t.choiceOf[e.id]]; faced[0] > 0 {
			root := t.roots[e.id]
			faced[1], t.roots[e.id] = e.confidence, 0
			add(e.id, agree, faced[0]*faced[1]*root*e.root)
			add(e.id, differ, faced[0]*faced[1]*(root-e.root)*(root-e.root)/2)
		}
	}
	for _, e := range a {
		faced, root := t.faced[t.choiceOf[e.id]], t.roots[e.id]
		add(e.id, differ, faced[0]*faced[1]*root*root/2)
	}
	for _, e := range a {
		t.roots[e.id], t.faced[t.choiceOf[e.id]] = 0, [2]float32{}
	}
	return t.list
}
