package corpus

import (
	"cmp"
	"strings"
)

// CompareNames orders names as people do: "hw2" before "hw10".
func CompareNames(a, b string) int {
	start := 0 // of the number in which they first differ
	for i := 0; i < len(a) && i < len(b) && a[i] == b[i]; i++ {
		if !isDigit(a[i]) {
			start = i + 1
		}
	}
	if m, n := leadingDigits(a[start:]), leadingDigits(b[start:]); m != n && m > 0 && n > 0 {
		return cmp.Compare(m, n)
	}
	return strings.Compare(a, b)
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func leadingDigits(s string) (n int) {
	for n < len(s) && isDigit(s[n]) {
		n++
	}
	return n
}
