package rules

import (
	"sync"
	"sync/atomic"
)

// cache remembers what short texts compile to: a bank repeats the same few
// thousand formulas. It starts afresh when full, so a server stays small.
type cache[K comparable, V any] struct {
	entries sync.Map
	size    atomic.Int32
}

func (c *cache[K, V]) get(key K, textLength int, build func() V) V {
	const longest, most = 100, 20_000
	if found, ok := c.entries.Load(key); ok {
		return found.(V)
	}
	value := build()
	if textLength <= longest {
		if c.size.Add(1) > most {
			c.entries.Clear()
			c.size.Store(0)
		}
		c.entries.Store(key, value)
	}
	return value
}
