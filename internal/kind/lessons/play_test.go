package lessons_test

import (
	"slices"
	"strings"
	"testing"

	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/internal/kind/lessons"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
	"kucha/solver"
)

func TestEveryLessonIsPlayedToItsEndByClicks(t *testing.T) {
	t.Parallel()
	for _, family := range lessons.Kind.Families {
		for _, v := range testsets.Generated(t, family.Name, 12, 1).Variants {
			board := kit.Must(kinds.Open(v.Games[0].Task))(t).Solver(solver.Light).Board(msg.Russian)
			start := kit.Must(board.Practice("", false))(t)
			if again := kit.Must(board.Practice(start.Typed, false))(t); again.Position.Name() != start.Position.Name() {
				t.Errorf("%s: %s is typed as %s", family.Name, start.Position.Name(), start.Typed)
			}
			for p, ply := start.Position, 0; ; ply++ {
				turn := kit.Must(p.Turn())(t)
				checkClicks(t, turn.Diagram(), turn)
				if len(turn.Moves) == 0 {
					break
				}
				p = turn.Moves[ply%len(turn.Moves)].To
			}
		}
	}
}

func checkClicks(t *testing.T, d kind.Diagram, turn kind.Turn) {
	t.Helper()
	var ways [][]int
	for i, move := range turn.Moves {
		if len(move.Clicks) == 0 || turn.Find(move.Name) != i {
			t.Fatalf("%s cannot be clicked or typed on\n%s", move.Name, strings.Join(d.Alt, "\n"))
		}
		ways = append(ways, move.Clicks...)
	}
	for i, way := range ways {
		if slices.Min(way) < 0 || slices.Max(way) >= len(d.Spots) {
			t.Fatalf("%v leaves the %d spots", way, len(d.Spots))
		}
		for j, other := range ways {
			if i != j && len(other) >= len(way) && slices.Equal(other[:len(way)], way) {
				t.Fatalf("%v begins with %v", other, way)
			}
		}
	}
}

func TestAClickLandsOnTheCellThatTheMoveNames(t *testing.T) {
	t.Parallel()
	start := kit.Must(open(t, kit.Rook).Solver(solver.Light).Board(msg.English).Opening(false))(t)
	d := kit.Must(start.Turn())(t).Diagram()
	for _, move := range kit.Must(start.Turn())(t).Moves {
		if got := d.Spots[move.Clicks[0][0]].Name; got != move.Name {
			t.Errorf("%s is made by a click on %s", move.Name, got)
		}
	}
	if got, want := strings.Join(d.Alt, "\n"), "  3  ·  ·  ·\n  2  ·  · R*\n  1  ×  ·  ·\n     a  b  c"; got != want {
		t.Errorf("got\n%s", got)
	}
}
