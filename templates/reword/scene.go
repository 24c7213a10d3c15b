package reword

import (
	"iter"
	"slices"

	"kucha/game"
	"kucha/solver/rules"
)

// How an example is played again in another game, from a position in which it shows the same things.

// board is a game, with the looser games in which an example is played.
type board struct {
	*rules.Game
	// endless never ends, since an example may start past the threshold. In lawless no move is forbidden either.
	endless, lawless *rules.Game
}

func newBoard(g *rules.Game) board {
	task := game.Task{Moves: slices.Clone(g.Task.Moves), Allow: g.Task.Allow, Start: g.Task.Start, Vary: g.Task.Vary}
	endless, _ := rules.Compile(task) // these only leave out parts of a task that has been compiled
	task.Allow, task.Moves = "", slices.Clone(task.Moves)
	for i := range task.Moves {
		task.Moves[i].If = ""
	}
	lawless, _ := rules.Compile(task)
	return board{g, endless, lawless}
}

// plies is empty where there are too many moves to list, or a formula fails.
func plies(g *rules.Game, from rules.Piles) []rules.Ply {
	const mostSteps = 5000
	if g == nil {
		return nil
	}
	all, _ := rules.LegalMoves(g, rules.Pos{Piles: from}, rules.NewMeter(mostSteps))
	return all
}

const noStep = -1

func stepTo(g *rules.Game, from, to rules.Piles) int {
	for _, ply := range plies(g, from) {
		if ply.To.Piles == to {
			return ply.Step
		}
	}
	return noStep
}

func holds(t *rules.Test, p rules.Piles) bool {
	yes, _ := rules.Holds(t, p) // what cannot be computed does not hold
	return yes
}

// script is what an example does, whatever its numbers.
type script struct {
	// listed are the moves whose results it lists, in its own order.
	listed []rules.Ply
	cues   []cue
}

// cue is how a number of a longer example comes about: by a step, so many moves into the game, or as a constant.
type cue struct {
	step, depth int
	constant    int64
	// via is true if the example goes on from there.
	via bool
}

// scene is a script that has been played from one position.
type scene struct {
	from    rules.Piles
	results []rules.Piles
	cued    []int64
	// facts must be as in the model, or the words around the numbers would be false.
	facts []bool
	// exact says which divisions leave no remainder: an example is often there to show the rounding.
	exact []bool
	// shown is every position named.
	shown []rules.Piles
	// merged says that two moves give one position. The game is over at the start, and ends anywhere that is shown.
	merged, over, ends bool
}

func (s script) play(b board, from rules.Piles) scene {
	sc := scene{from: from, shown: []rules.Piles{from}, over: holds(b.End, from)}
	legal := sc.visit(b, from)
	for _, ply := range s.inOrder(legal) {
		if slices.Contains(sc.results, ply.To.Piles) {
			sc.merged = true
		} else {
			sc.results = append(sc.results, ply.To.Piles)
		}
	}
	if len(s.listed)+len(s.cues) == 0 { // it only tells how a move ends the game
		for _, ply := range legal {
			ends := holds(b.End, ply.To.Piles)
			sc.facts = append(sc.facts, ends, ends && holds(b.LastWins, ply.To.Piles))
		}
	}
	sc.shown = append(sc.shown, sc.results...)
	sc.follow(b, s.cues)
	sc.ends = slices.ContainsFunc(sc.shown, func(p rules.Piles) bool { return holds(b.End, p) })
	return sc
}

// visit notes which steps can be made from a position, and which of its divisions leave a remainder.
func (sc *scene) visit(b board, at rules.Piles) []rules.Ply {
	legal := plies(b.endless, at)
	for i, step := range b.Steps {
		sc.facts = append(sc.facts, slices.ContainsFunc(legal, func(ply rules.Ply) bool { return ply.Step == i }))
		if step.Op == rules.Divide && step.Pile != rules.AllPiles {
			sc.exact = append(sc.exact, at[step.Pile]%step.Amount.Lo == 0)
		}
	}
	return legal
}

func (sc *scene) follow(b board, cues []cue) {
	way := []rules.Piles{sc.from}
	for _, c := range cues {
		reached := rules.Piles{c.constant}
		if c.step != noStep {
			moves := plies(b.lawless, way[c.depth])
			made := slices.IndexFunc(moves, func(ply rules.Ply) bool { return ply.Step == c.step })
			sc.facts = append(sc.facts, made >= 0)
			if made >= 0 {
				reached = moves[made].To.Piles
			}
			sc.shown = append(sc.shown, reached)
		}
		sc.cued = append(sc.cued, reached[0])
		if c.via {
			way = append(way[:c.depth+1], reached)
			sc.visit(b, reached)
		}
	}
}

// inOrder picks the moves that the script lists. Those of a range of amounts rise or fall as the model's do.
func (s script) inOrder(legal []rules.Ply) (ordered []rules.Ply) {
	for i, first := range s.listed {
		isOther := func(ply rules.Ply) bool { return ply.Step != first.Step }
		if slices.ContainsFunc(s.listed[:i], func(ply rules.Ply) bool { return !isOther(ply) }) {
			continue
		}
		amounts := slices.DeleteFunc(slices.Clone(legal), isOther)
		if i+1 < len(s.listed) && !isOther(s.listed[i+1]) && s.listed[i+1].Amount < first.Amount {
			slices.Reverse(amounts)
		}
		ordered = append(ordered, amounts...)
	}
	return ordered
}

// restaged is the best scene of the new game: the model's own position, or else the nearest with the fewest flaws.
func (s script) restaged(old, b board, from rules.Piles, key game.Answers, taken []rules.Piles) (best scene, ok bool) {
	model, fewest := s.play(old, from), 0
	for start := range near(from, scaled(from, old.Game, b.Game), b.Piles) {
		sc := s.play(b, start)
		if !slices.Equal(sc.facts, model.facts) || slices.Contains(taken, start) {
			continue
		}
		if flaws := sc.flaws(model, key, b.Piles); !ok || flaws < fewest {
			best, fewest, ok = sc, flaws, true
		}
		if fewest == 0 {
			break
		}
	}
	return best, ok
}

// flaws weighs what makes a worse example. To show a number of the key is the worst.
func (sc scene) flaws(model scene, key game.Answers, piles int) (weight int) {
	reveals := func(p rules.Piles) bool {
		return slices.ContainsFunc(key, func(a game.Answer) bool {
			return slices.ContainsFunc(p[:piles], func(n int64) bool { return slices.Contains(a.Values, n) })
		})
	}
	hasEmpty := func(p rules.Piles) bool { return slices.Contains(p[:piles], 0) }
	for i, flawed := range []bool{
		sc.ends,
		!slices.Equal(sc.exact, model.exact),
		slices.ContainsFunc(sc.shown, hasEmpty) || piles > 1 && sc.from[0] == sc.from[1],
		sc.merged,
		sc.over,
		slices.ContainsFunc(sc.shown, reveals),
	} {
		if flawed {
			weight += 1 << i
		}
	}
	return weight
}

// scaled grows a position as the threshold has grown.
func scaled(p rules.Piles, old, now *rules.Game) rules.Piles {
	if was, is := thresholdsOf(old), thresholdsOf(now); len(was) > 0 && len(is) > 0 && was[0] > 0 {
		for i := range p {
			p[i] = p[i] * is[0] / was[0]
		}
	}
	return p
}

// near yields the positions around one, the nearest first, and then those around another.
func near(first, second rules.Piles, piles int) iter.Seq[rules.Piles] {
	const reach = 30
	return func(yield func(rules.Piles) bool) {
		for _, centre := range []rules.Piles{first, second} {
			for n := range int64(2 * reach) {
				shift := (n + 1) / 2 * (n%2*2 - 1) // 0, 1, -1, 2, -2…
				for chosen := 1; chosen < 1<<piles; chosen++ {
					p := centre
					for i := range piles {
						p[i] += shift * int64(chosen>>i&1)
					}
					if slices.Min(p[:piles]) > 0 && !yield(p) {
						return
					}
				}
			}
		}
	}
}
