// Package lists has what package slices lacks. Nothing here writes to a list that it is given.
package lists

import "slices"

// With is append, without touching the list's spare room.
func With[T any](list []T, more ...T) []T { return append(slices.Clip(list), more...) }

// Without leaves out the items to drop.
func Without[T any](list []T, drop func(T) bool) []T {
	if !slices.ContainsFunc(list, drop) {
		return list
	}
	return slices.DeleteFunc(slices.Clone(list), drop)
}

// Union appends the items that a short list lacks.
func Union[T comparable](list []T, more ...T) []T {
	for _, item := range more {
		if !slices.Contains(list, item) {
			list = With(list, item)
		}
	}
	return list
}

// ByKey lists the items that have each key.
func ByKey[T any](items []T, key func(T) string) map[string][]T {
	groups := map[string][]T{}
	for _, item := range items {
		k := key(item)
		groups[k] = append(groups[k], item)
	}
	return groups
}

// Number numbers keys in the order in which they first come.
func Number[K comparable](numbers map[K]int, key K) int {
	if _, found := numbers[key]; !found {
		numbers[key] = len(numbers)
	}
	return numbers[key]
}

// Groups gathers items by a key, in the order in which the keys first come.
func Groups[T any, K comparable](items []T, key func(T) K) (groups [][]T) {
	numbers := map[K]int{}
	for _, item := range items {
		n := Number(numbers, key(item))
		if n == len(groups) {
			groups = append(groups, nil)
		}
		groups[n] = append(groups[n], item)
	}
	return groups
}

// Components groups a graph's links by their connected components, with a disjoint-set forest.
func Components[T any, N comparable](links []T, ends func(T) [2]N) [][]T {
	parent := map[N]N{}
	var root func(N) N
	root = func(n N) N {
		if above, found := parent[n]; found && above != n {
			parent[n] = root(above)
			return parent[n]
		}
		return n
	}
	for _, link := range links {
		parent[root(ends(link)[0])] = root(ends(link)[1])
	}
	return Groups(links, func(link T) N { return root(ends(link)[0]) })
}

// Connected lists the nodes of each connected component, both in order.
func Connected(links [][2]int) (components [][]int) {
	for _, component := range Components(links, func(link [2]int) [2]int { return link }) {
		var nodes []int
		for _, link := range component {
			nodes = append(nodes, link[:]...)
		}
		slices.Sort(nodes)
		components = append(components, slices.Compact(nodes))
	}
	slices.SortFunc(components, slices.Compare)
	return components
}
