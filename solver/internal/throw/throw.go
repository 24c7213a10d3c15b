// Package throw keeps error checks out of the work that stops at its first fault: the compiling
// of a task, and a search. The linter lets only the solver's packages call what throws.
package throw

import "kucha/internal/base/msg"

type thrown struct{ err error }

// Error abandons a computation with an error that the nearest Catch returns.
func Error(err error) { panic(thrown{err}) }

// Catch stores what Error threw, and must be deferred. Other panics go on.
func Catch(err *error) {
	switch r := recover().(type) {
	case nil:
	case thrown:
		*err = r.err
	default:
		panic(r)
	}
}

// Must gives a value, or throws the error that came with it.
func Must[T any](value T, err error) T {
	if err != nil {
		Error(err)
	}
	return value
}

// At puts a place in the task before whatever is thrown, and must be deferred.
func At(place string) {
	switch r := recover().(type) {
	case nil:
	case thrown:
		Error(msg.At(place, r.err))
	default:
		panic(r)
	}
}
