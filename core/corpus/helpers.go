package corpus

import (
	"strings"

	"whowrote/core/internal/tree"
)

const digits = "0123456789"

func hasDigit(s string) bool { return strings.ContainsAny(s, digits) }

func isNumber(s string) bool { return s != "" && leadingDigits(s) == len(s) }

func numbersIn(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
}

// cutLast is strings.Cut at the last separator.
func cutLast(s, separator string) (before, after string, found bool) {
	i := strings.LastIndex(s, separator)
	if i < 0 {
		return s, "", false
	}
	return s[:i], s[i+len(separator):], true
}

// extend adds a part to a list that may be empty.
func extend(list, separator, part string) string {
	if list == "" {
		return part
	}
	return list + separator + part
}

func count[T any](items []T, fits func(T) bool) (n int) {
	for _, item := range items {
		n += rank(fits(item))
	}
	return n
}

// tally counts the items that have each key.
func tally[T any, K comparable](items []T, key func(T) K) map[K]int {
	counts := map[K]int{}
	for _, item := range items {
		counts[key(item)]++
	}
	return counts
}

// most tells whether more than half of the items fit.
func most[T any](items []T, fits func(T) bool) bool { return count(items, fits)*2 > len(items) }

// all tells whether every item fits.
func all[T any](items []T, fits func(T) bool) bool { return count(items, fits) == len(items) }

// share is the part of the items that fit.
func share[T any](items []T, fits func(T) bool) float64 {
	return float64(count(items, fits)) / float64(max(len(items), 1))
}

func rank(is bool) int {
	if is {
		return 1
	}
	return 0
}

func labels(nodes []*tree.Node) []string {
	names := make([]string, len(nodes))
	for i, n := range nodes {
		names[i] = n.Label()
	}
	return names
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func leadingDigits(s string) (n int) {
	for n < len(s) && isDigit(s[n]) {
		n++
	}
	return n
}
