package solver

import "kucha/internal/rules"

const blockBits = 10

// blocks is a list that grows without copying, which would double the peak memory.
type blocks[T any] struct {
	blocks [][]T
	size   int32
}

func (b *blocks[T]) at(i int32) *T { return &b.blocks[i>>blockBits][i&(1<<blockBits-1)] }

func (b *blocks[T]) push(value T) int32 {
	block := int(b.size >> blockBits)
	if block == len(b.blocks) {
		b.blocks = append(b.blocks, make([]T, 0, min(1, block)<<blockBits))
	}
	b.blocks[block] = append(b.blocks[block], value)
	b.size++
	return b.size - 1
}

// table numbers positions in the order added. It takes a third of a map's memory.
type table struct {
	keys  blocks[rules.Pos]
	slots []int32 // open addressing: a position's number plus one
}

func (t *table) len() int32 { return t.keys.size }

func (t *table) slot(p rules.Pos) *int32 {
	hash := uint64(p.Last[0]) | uint64(p.Last[1])<<8
	if p.Passed {
		hash |= 1 << 16
	}
	for _, pile := range p.Piles {
		hash = (hash ^ hash>>29 ^ uint64(pile)<<17 ^ uint64(pile)) * 0x9E3779B97F4A7C15
	}
	for i := hash >> 32; ; i++ {
		slot := &t.slots[i&uint64(len(t.slots)-1)]
		if *slot == 0 || *t.keys.at(*slot - 1) == p {
			return slot
		}
	}
}

func (t *table) find(p rules.Pos) (number int32, ok bool) {
	if t.slots == nil {
		return 0, false
	}
	number = *t.slot(p) - 1
	return number, number >= 0
}

func (t *table) add(p rules.Pos) (number int32, fresh bool) {
	if 2*int(t.len()) >= len(t.slots) {
		t.slots = make([]int32, max(256, 4*len(t.slots)))
		for i := range t.len() {
			*t.slot(*t.keys.at(i)) = i + 1
		}
	}
	slot := t.slot(p)
	if fresh = *slot == 0; fresh {
		*slot = t.keys.push(p) + 1
	}
	return *slot - 1, fresh
}
