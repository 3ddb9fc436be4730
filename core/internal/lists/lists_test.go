package lists

import (
	"reflect"
	"slices"
	"testing"
)

func TestConnected(t *testing.T) {
	got := Connected([][2]int{{7, 5}, {1, 9}, {2, 3}, {5, 7}, {3, 9}})
	if want := [][]int{{1, 2, 3, 9}, {5, 7}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAListIsLeftAsItIs(t *testing.T) {
	whole := []int{1, 2, 3}
	grown, shrunk := Union(whole[:2], 2, 4), Without(whole, func(n int) bool { return n == 1 })
	if !slices.Equal(whole, []int{1, 2, 3}) || !slices.Equal(grown, []int{1, 2, 4}) || !slices.Equal(shrunk, []int{2, 3}) {
		t.Errorf("%v gave %v and %v", whole, grown, shrunk)
	}
}
