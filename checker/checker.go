// Package checker marks one paper's answers, and finds the slip behind a wrong one. It knows no names.
// It reads first and marks second, so that what cannot be read is left to the teacher and never
// scored as wrong. Its notes are facts; templates/report words them.
package checker

import (
	"cmp"
	"sync"

	"kucha/game"
)

// Options are the teacher's choices. The zero value is the exam's rule.
type Options struct {
	AnyOrder bool
	Scale    Scale
	// PointsOnly saves the search for the slip behind each wrong answer.
	PointsOnly bool
}

// Checker marks against one set. It is safe for concurrent use.
type Checker struct {
	set  *game.Set
	opts Options
	keys func() keyIndex
	// replacements is what findReplacements gives.
	replacements func() map[int][]int

	lock     sync.Mutex
	variants map[int]*variant
}

// New makes a checker. The set must not change afterwards.
func New(set *game.Set, opts Options) *Checker {
	opts.Scale = cmp.Or(opts.Scale, defaultScale)
	return &Checker{
		set: set, opts: opts, variants: map[int]*variant{},
		keys: sync.OnceValue(func() keyIndex { return newKeyIndex(set) }),

		replacements: sync.OnceValue(func() map[int][]int { return findReplacements(set) }),
	}
}

// Scale is the one that the checker gives marks by.
func (c *Checker) Scale() Scale { return c.opts.Scale }

const mostOpen = 1000

// variant opens a variant when it is first needed. The cache starts afresh
// when full, so that marking against a bank stays small.
func (c *Checker) variant(number int) (*variant, error) {
	source := c.set.Variant(number)
	if source == nil {
		return nil, c.set.UnknownVariant(number)
	}
	c.lock.Lock()
	v := c.variants[number]
	if v == nil {
		if len(c.variants) == mostOpen {
			clear(c.variants)
		}
		v = &variant{Variant: source}
		c.variants[number] = v
	}
	c.lock.Unlock()
	return v, v.open()
}
