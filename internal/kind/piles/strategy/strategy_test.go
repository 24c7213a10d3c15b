package strategy_test

import (
	"slices"
	"testing"

	"kucha/internal/base/choose"
	"kucha/internal/kind/lessons"
	"kucha/internal/kind/piles/strategy"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
	"kucha/solver"
	"kucha/solver/rules"
)

// replay checks a tree by the rules alone, and returns the most moves that the winner makes in it.
func replay(t *testing.T, g *rules.Game, n *strategy.Node, winnerMoves bool, roots map[rules.Pos]*strategy.Node) int {
	if n.Continued {
		if winnerMoves || roots[n.To] == nil {
			t.Fatalf("%v is not continued", n.To)
		}
		n = roots[n.To]
	}
	var legal []rules.Pos
	for _, ply := range g.Plies(n.To, rules.NewMeter(1e6)) {
		legal = append(legal, ply.To)
	}
	if len(n.Children) == 0 {
		if lastMoverWon := g.LastWins.Of(&n.To.Piles); len(legal) > 0 || lastMoverWon == winnerMoves {
			t.Fatalf("%v is not a win", n.To)
		}
		return 0
	}
	longest := 0
	var made []rules.Pos
	for _, child := range n.Children {
		if !slices.Contains(legal, child.To) {
			t.Fatalf("%v → %v is illegal", n.To, child.To)
		}
		made, longest = append(made, child.To), max(longest, replay(t, g, child, !winnerMoves, roots))
	}
	if winnerMoves {
		if len(made) != 1 {
			t.Fatalf("the winner has %d moves at %v", len(made), n.To)
		}
		return longest + 1
	}
	if slices.ContainsFunc(legal, func(p rules.Pos) bool { return !slices.Contains(made, p) }) {
		t.Fatalf("a reply is missing at %v", n.To)
	}
	return longest
}

func TestTreesWinInTheStatedMoves(t *testing.T) {
	checked := 0
	for _, task := range testsets.EveryKind(t, 6) {
		g := kit.Must(rules.Compile(task.Task))(t)
		s := solver.New(g, solver.Full)
		key := kit.Must(s.Key())(t)
		for i, q := range g.Questions {
			var from []rules.Pos
			depth := q.Cond.Rank
			if _, isLesson := lessons.Recognise(g); isLesson {
				farthest := rules.Values{g.Starts.Ranges[0].Hi, g.Starts.Ranges[len(g.Starts.Ranges)-1].Hi}
				from, depth = []rules.Pos{g.Starts.At(&farthest)}, solver.AnyDepth
			} else if q.Cond.Kind == rules.InLayer && q.Positional() {
				for _, value := range key[i].Values {
					from = append(from, q.Starts.At(&rules.Values{value}))
				}
			}
			for _, p := range from {
				trees, complete, err := strategy.Trees(s, p, depth)
				if err != nil || !complete && depth != solver.AnyDepth {
					t.Fatalf("%s, %s: complete %v, %v", task.Name, q.Label, complete, err)
				}
				if !complete || trees[0].Rank.Moves() > 7 { // replaying a long chain takes exponential time
					continue
				}
				roots := map[rules.Pos]*strategy.Node{}
				for _, tree := range trees {
					roots[tree.To] = tree
				}
				stated := trees[0].Rank
				moves := replay(t, g, trees[0], stated.Wins(), roots)
				if moves != stated.Moves() || depth != solver.AnyDepth && stated != depth {
					t.Fatalf("%s, %s: %d moves for %v", task.Name, q.Label, moves, stated)
				}
				checked++
			}
		}
	}
	if checked < 1200 {
		t.Errorf("only %d trees were checked", checked)
	}
}

func TestTheGameAfterABlunderEndsInVanyasWin(t *testing.T) {
	for _, v := range testsets.Generated(t, "all", 140, 3).Variants {
		g := kit.Must(rules.Compile(v.Games[0].Task))(t)
		if q := g.Questions[0]; q.Cond.IsBlunder() {
			p := q.Starts.At(&rules.Values{v.Games[0].Answers[0].Values[0]})
			line := kit.Must(strategy.Line(solver.New(g, solver.Full), q.Cond, p, rules.Values{}))(t)
			for _, ply := range line {
				if !slices.Contains(g.Plies(p, rules.NewMeter(1e6)), ply) {
					t.Fatalf("variant %d: illegal %v", v.Number, ply)
				}
				p = ply.To
			}
			if !g.Over(p, rules.NewMeter(1e6)) || len(line) != choose.If(g.LastWins.Of(&p.Piles), 2, 3) {
				t.Errorf("variant %d: %v", v.Number, line)
			}
		}
	}
}

func TestQueen(t *testing.T) {
	g := kit.Must(rules.Compile(kit.Published(t, "lesson-queen")[0].Task))(t)
	s := solver.New(g, solver.Full)
	var losing, winning []string
	for cell := range int64(64) {
		if p := (rules.Pos{Piles: rules.Piles{cell / 8, cell % 8}}); kit.Must(s.Judge(p))(t).Rank.Loses() {
			losing = append(losing, strategy.Cell(p.Piles))
		}
	}
	f8, _, _ := strategy.ParsePosition(g, "F8")
	for _, c := range kit.Must(s.Judge(f8))(t).Choices {
		if c.Rank.Loses() {
			winning = append(winning, strategy.Cell(c.To.Piles))
		}
	}
	wantLosing, wantWinning := []string{"a1", "b3", "c2", "d6", "e8", "f4", "h5"}, []string{"e8", "f4", "d6"}
	if !slices.Equal(losing, wantLosing) || !slices.Equal(winning, wantWinning) {
		t.Errorf("losing %v, winning from f8 %v", losing, winning)
	}
}
