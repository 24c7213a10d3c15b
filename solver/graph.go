package solver

import (
	"math"
	"slices"

	"kucha/internal/base/msg"
	"kucha/solver/internal/throw"
	"kucha/solver/rules"
)

// Layering by positions, for any game: walk forward from the starts as far as
// the question can see, then peel the layers off backwards from the finished
// games. What is never peeled is a draw, or lies beyond the horizon.

const (
	noHorizon       = math.MaxInt32
	cachedPositions = 1 << 20
)

// A node is a position, or one of its rays: "the mover goes to this position or
// to any below it by the same -any move". Rays make such a move one edge
// instead of one for every amount.
type node struct {
	parents int32 // the first edge of the list, or 0
	// state counts the moves not yet known to lose; once decided it is ^rank.
	state int32
}

type edge struct{ from, next int32 }

type graph struct {
	game    *rules.Game
	meter   *rules.Meter
	limit   int
	horizon int32 // how many moves from the starts are known
	table   table
	levels  []int32 // levels[d] is the first position that is more than d moves away
	rays    []int   // the steps that have a ray
	nodes   blocks[node]
	edges   blocks[edge]
	// ranked holds the decided nodes that their parents have not heard of. Only three ranks can be pending.
	ranked [3][]int32
}

// The finished games share two nodes, and need no place in the table.
const (
	wonNode = iota
	lostNode
	firstNode
)

func (s *Solver) newGraph(horizon int32) *graph {
	g := &graph{game: s.game, meter: &s.meter, limit: s.effort.positions, horizon: horizon}
	g.table = table{slots: make([]slot, 256), last: s.game.Piles - 1}
	for i, step := range s.game.Steps {
		if step.Amount.Open() {
			g.rays = append(g.rays, i)
		}
	}
	g.limit = min(g.limit, 4*g.limit/(len(g.rays)+1))
	g.edges.push(edge{})
	g.nodes.push(node{})
	g.nodes.push(node{})
	g.decide(wonNode, s.game.ForfeitRank)
	g.decide(lostNode, rules.L(0))
	return g
}

func (g *graph) nodeOf(position int32) int32 { return firstNode + position*int32(1+len(g.rays)) }

func (g *graph) add(p rules.Pos) int32 {
	if g.table.len() > cachedPositions {
		g.meter.Spend(2) // a look-up now waits for memory
	}
	position, fresh := g.table.add(p)
	if fresh {
		if int(position) >= g.limit {
			throw.Error(msg.Classed(rules.ErrEffort, "limit.positions", g.limit))
		}
		for range 1 + len(g.rays) {
			g.nodes.push(node{})
		}
	}
	return g.nodeOf(position)
}

func (g *graph) link(from, to int32) {
	target := g.nodes.at(to)
	target.parents = g.edges.push(edge{from, target.parents})
	g.nodes.at(from).state++
}

func (g *graph) decide(id int32, rank rules.Rank) {
	g.nodes.at(id).state = ^int32(rank)
	g.ranked[rank%3] = append(g.ranked[rank%3], id)
}

// refuseEndless follows one line of play. If that alone passes more positions
// than the limit, the refusal need not wait for the table to fill.
func (g *graph) refuseEndless(p rules.Pos) {
	meter, mark := rules.NewMeter(g.meter.Left), p
	for length := 1; ; length++ {
		stuck := true
		for index := 0; stuck && index < len(g.game.Steps); index++ {
			stuck = g.game.Each(p, index, meter, func(ply rules.Ply) bool {
				if g.game.End.Of(&ply.To.Piles) {
					return true
				}
				p = ply.To
				return false
			})
		}
		switch {
		case stuck || p == mark:
			return
		case length > 3*g.limit: // a line with a cycle would have met its mark by now
			throw.Error(msg.Classed(rules.ErrEffort, "limit.positions", g.limit))
		case length&(length-1) == 0:
			mark = p
		}
	}
}

// solve explores from the positions added so far, and layers what it finds.
func (g *graph) solve() {
	for position := int32(0); position < g.table.len(); {
		end := g.table.len()
		last := int32(len(g.levels))+1 >= g.horizon
		if g.horizon != noHorizon {
			g.levels = append(g.levels, end)
		}
		for ; position < end; position++ {
			g.expand(position, last)
		}
	}
	g.peel()
}

// expand links a position to where its moves lead. From the last level it only
// looks for finished games: any other move stays unknown for good.
func (g *graph) expand(position int32, last bool) {
	p, id := *g.table.keys.at(position), g.nodeOf(position)
	for i := range g.rays {
		g.expandRay(p, id, i)
	}
	if g.game.Over(p, g.meter) {
		g.decide(id, g.game.Final(&p.Piles))
		return
	}
	follow := func(ply rules.Ply) bool {
		to := ply.To
		switch {
		case g.game.End.Of(&to.Piles), last && g.game.Over(to, g.meter):
			if g.game.LastWins.Of(&to.Piles) {
				g.link(id, lostNode)
			} else {
				g.link(id, wonNode)
			}
		case last:
			g.nodes.at(id).state++
		default:
			g.link(id, g.add(to))
		}
		return true
	}
	for index, step := range g.game.Steps {
		if ray := slices.Index(g.rays, index); ray < 0 {
			g.game.Each(p, index, g.meter, follow)
		} else if state, ok := g.game.After(p.State, step); ok && g.game.Selects(&p.Piles, step) {
			g.linkBelow(id, rules.Pos{Piles: p.Piles, State: state}, ray)
		}
	}
}

func (g *graph) expandRay(p rules.Pos, id int32, ray int) {
	step := g.game.Steps[g.rays[ray]]
	if rules.Memory(g.game) > 0 && int(p.Last[0]) != step.Entry+1 {
		return // this move cannot have led here
	}
	if g.game.Allow.Of(&p.Piles) {
		g.nodes.at(id+1+int32(ray)).state++ // the edge to the position itself is implied
	}
	g.linkBelow(id+1+int32(ray), p, ray)
}

// linkBelow links a node to the ray of the nearest allowed position below p.
func (g *graph) linkBelow(from int32, p rules.Pos, ray int) {
	step := g.game.Steps[g.rays[ray]]
	for {
		g.meter.Spend(1 + g.game.TestCost())
		for i := range g.game.Piles {
			if step.Touches(i) {
				p.Piles[i]--
			}
		}
		if slices.Min(p.Piles[:]) < 0 {
			return
		}
		if g.game.Allow.Of(&p.Piles) {
			g.link(from, g.add(p)+1+int32(ray))
			return
		}
	}
}

// peel decides the nodes rank by rank. A ray takes the rank of the best
// position on it, so it is decided within the same pass.
func (g *graph) peel() {
	stride := int32(1 + len(g.rays))
	for rank := rules.Rank(0); len(g.ranked[0])+len(g.ranked[1])+len(g.ranked[2]) > 0; rank++ {
		tell := func(parent int32) {
			n := g.nodes.at(parent)
			if n.state <= 0 {
				return
			}
			n.state--
			if rank.Loses() || n.state == 0 {
				if (parent-firstNode)%stride == 0 {
					g.decide(parent, rank+1)
				} else {
					g.decide(parent, rank)
				}
			}
		}
		for pending := &g.ranked[rank%3]; len(*pending) > 0; {
			id := (*pending)[len(*pending)-1]
			*pending = (*pending)[:len(*pending)-1]
			for e := g.nodes.at(id).parents; e != 0; e = g.edges.at(e).next {
				tell(g.edges.at(e).from)
			}
			hasRays := stride > 1 && id >= firstNode && (id-firstNode)%stride == 0
			if hasRays && g.game.Allow.Of(&g.table.keys.at((id-firstNode)/stride).Piles) {
				for ray := id + 1; ray < id+stride; ray++ {
					tell(ray)
				}
			}
		}
	}
	g.edges, g.ranked = blocks[edge]{}, [3][]int32{}
}

// rank gives a position's rank, if the graph sees so many moves ahead of it.
// Ranks deeper than that are right about the winner, but may be too deep.
func (g *graph) rank(p rules.Pos, moves int32) (rank rules.Rank, known bool) {
	position, ok := g.table.find(p)
	if !ok {
		return 0, false
	}
	if g.horizon != noHorizon {
		distance, _ := slices.BinarySearch(g.levels, position+1)
		if moves > g.horizon-int32(distance) {
			return 0, false
		}
	}
	if state := g.nodes.at(g.nodeOf(position)).state; state < 0 {
		return rules.Rank(^state), true
	}
	return rules.Undecided, true
}
