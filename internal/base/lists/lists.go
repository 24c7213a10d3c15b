// Package lists has the loops over a slice that the package slices lacks.
package lists

import "slices"

// Map lists what each item turns into.
func Map[T, U any](items []T, turn func(T) U) []U {
	turned := make([]U, len(items))
	for i, item := range items {
		turned[i] = turn(item)
	}
	return turned
}

// Filter lists the items that pass the test, and leaves the slice as it is.
func Filter[T any](items []T, passes func(T) bool) []T {
	var passed []T
	for _, item := range items {
		if passes(item) {
			passed = append(passed, item)
		}
	}
	return passed
}

// All reports whether no item fails the test.
func All[T any](items []T, passes func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !passes(item) })
}
