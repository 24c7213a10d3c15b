package solver

import "kucha/solver/rules"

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

// table numbers positions in the order added. A large search spends most of its
// time here waiting for memory, so neighbours along the last pile share a cache
// line, and a slot holds enough of the hash to skip other keys unread.
type table struct {
	keys  blocks[rules.Pos]
	slots []slot // open addressing
	last  int    // the game's last pile
}

type slot struct {
	hash   uint32
	number int32 // the position's number plus one; 0 in an empty slot
}

func (t *table) len() int32 { return t.keys.size }

func (t *table) hash(p *rules.Pos) uint32 {
	const lineBits = 3
	hash := uint64(p.Last[0]) | uint64(p.Last[1])<<8
	if p.Passed {
		hash |= 1 << 16
	}
	for _, pile := range p.Piles[:t.last] {
		hash = scramble(hash, pile)
	}
	along := p.Piles[t.last]
	return uint32(scramble(hash, along>>lineBits)>>32) ^ uint32(along&(1<<lineBits-1))
}

func scramble(hash uint64, n int64) uint64 {
	return (hash ^ hash>>29 ^ uint64(n)<<17 ^ uint64(n)) * 0x9E3779B97F4A7C15
}

func (t *table) slot(p *rules.Pos, hash uint32) *slot {
	for i := hash; ; i++ {
		s := &t.slots[i&uint32(len(t.slots)-1)]
		if s.number == 0 || s.hash == hash && *t.keys.at(s.number - 1) == *p {
			return s
		}
	}
}

func (t *table) find(p rules.Pos) (number int32, ok bool) {
	number = t.slot(&p, t.hash(&p)).number - 1
	return number, number >= 0
}

func (t *table) add(p rules.Pos) (number int32, fresh bool) {
	if 5*int(t.len()) >= 3*len(t.slots) {
		t.grow()
	}
	hash := t.hash(&p)
	s := t.slot(&p, hash)
	if fresh = s.number == 0; fresh {
		*s = slot{hash, t.keys.push(p) + 1}
	}
	return s.number - 1, fresh
}

func (t *table) grow() {
	old := t.slots
	t.slots = make([]slot, 4*len(old))
	for _, s := range old {
		if s.number != 0 {
			*t.slot(t.keys.at(s.number-1), s.hash) = s
		}
	}
}
