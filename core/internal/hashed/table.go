// Package hashed mixes hashes into keys, and numbers and counts those.
package hashed

import (
	"math/bits"
	"slices"
)

// Key mixes a hash into a 32-bit key. Stored models depend on it.
func Key(hash uint64) uint32 { return uint32((hash ^ hash>>29) * 0xBF58476D1CE4E5B9 >> 32) }

// Scatter makes a key of a number. No two numbers get the same.
func Scatter(number uint32) uint32 { return number * 0x9E3779B1 }

// Mix hashes a pair.
func Mix(a, b uint64) uint64 {
	h := (bits.RotateLeft64(a, 23) ^ b) * 0x9E3779B97F4A7C15
	return h ^ h>>29
}

// Less is 1 if a is below b and else 0, without a branch.
func Less(a, b uint32) uint32 { return uint32((uint64(a) - uint64(b)) >> 63) }

// Table numbers well-mixed keys in the order in which it first sees them, and
// counts the texts that hold each. It takes a fraction of a map's time. Its zero value is ready.
type Table struct {
	Counts []Count // by number
	slots  []slot
	texts  uint32
}

// slot repeats its key, so that a search misses the cache once. Its number is one too high, and 0 if it is free.
type slot struct{ key, number uint32 }

// Count is the number of texts that hold a key: its document frequency.
type Count struct {
	Key, Texts uint32
	last       uint32 // the latest of them
}

// Reset forgets every key.
func (t *Table) Reset() {
	// A table far too large for the last texts is slower to clear than to grow again.
	if len(t.slots) > 1<<14+32*len(t.Counts) {
		t.slots = nil
	}
	clear(t.slots)
	t.Counts = t.Counts[:0]
}

// Add counts the keys of one more text.
func (t *Table) Add(keys []uint32) {
	t.texts++
	if t.lacks(len(keys)) {
		t.grow(len(keys))
	}
	for _, key := range keys {
		s := t.slot(key)
		if s.number == 0 {
			t.Counts = append(t.Counts, Count{Key: key, Texts: 1, last: t.texts})
			*s = slot{key, uint32(len(t.Counts))}
			continue
		}
		count := &t.Counts[s.number-1]
		count.Texts += Less(count.last, t.texts)
		count.last = t.texts
	}
}

// Number returns a key's number, and whether the key is new. It counts no text.
func (t *Table) Number(key uint32) (number int, isNew bool) {
	if t.lacks(1) {
		t.grow(1)
	}
	s := t.slot(key)
	if isNew = s.number == 0; isNew {
		t.Counts = append(t.Counts, Count{Key: key})
		*s = slot{key, uint32(len(t.Counts))}
	}
	return int(s.number - 1), isNew
}

// Find returns a key's number, or -1.
func (t *Table) Find(key uint32) int {
	if len(t.Counts) == 0 {
		return -1
	}
	return int(t.slot(key).number) - 1
}

// Has says whether the table holds a key.
func (t *Table) Has(key uint32) bool { return t.Find(key) >= 0 }

// lacks says that so many more keys would fill over half the slots.
func (t *Table) lacks(more int) bool { return 2*(len(t.Counts)+more) > len(t.slots) }

func (t *Table) grow(more int) {
	t.slots = make([]slot, 1<<bits.Len(uint(max(2*(len(t.Counts)+more), 255))))
	t.Counts = slices.Grow(t.Counts, len(t.slots)/2-len(t.Counts)) // append alone would copy them five times over
	for i, count := range t.Counts {
		*t.slot(count.Key) = slot{count.Key, uint32(i + 1)}
	}
}

// slot finds a key's place by linear probing.
func (t *Table) slot(key uint32) *slot {
	for i := int(key >> 2); ; i++ {
		if s := &t.slots[i&(len(t.slots)-1)]; s.key == key || s.number == 0 {
			return s
		}
	}
}
