package rules

import "errors"

// The classes of failure that callers tell apart, with errors.Is.
var (
	// ErrEffort is a search that has passed its limit of steps or positions; more effort may finish it.
	ErrEffort = errors.New("the search is too long")
	// ErrTooLarge is a game or an answer that is too large in any other way.
	ErrTooLarge = errors.New("the game is too large")
	// ErrNeedsRange is a question that cannot be answered until an unknown has both its ends.
	ErrNeedsRange = errors.New("the range needs an end")
	ErrEmptyRange = errors.New("the range is empty")
	ErrIdleMove   = errors.New("the move does nothing")
	ErrNoSuchPile = errors.New("the move is about a missing pile")
	// ErrNoValue is a question whose condition no start meets.
	ErrNoValue = errors.New("no value fits")
)
