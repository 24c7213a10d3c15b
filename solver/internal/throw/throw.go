// Package throw keeps error checks out of the innermost loops of a search. The
// linter lets only the engine and the solver use it, or call what throws.
package throw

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
