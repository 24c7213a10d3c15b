package circle_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	kit "kucha/internal/testing/testkit"
	"kucha/output"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/rules"
)

// task reads "game size start".
func task(text string) game.Task {
	words := append(strings.SplitN(text, " ", 3), "", "")
	return game.Task{Game: words[0], Size: words[1], Start: words[2]}
}

func open(t *testing.T, text string) kind.Game {
	t.Helper()
	return kit.Must(kinds.Open(task(text)))(t)
}

func plainText(t *testing.T, blocks []doc.Block) string {
	var text strings.Builder
	if err := output.Text(&text, doc.Single("", "", 0, doc.Section{Blocks: blocks})); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

var classics = []struct{ task, facts string }{
	{"chocolate 6x8", "1 count <nil>"},
	{"signs 20", "1 parity <nil>"},
	{"rooks 8", "2 count []"},
	{"bishops 8х8", "2 symmetry []"},
	{"knights 12×12", "2 symmetry <nil>"},
	{"kings 15X15", "1 symmetry <nil>"},
	{"queens 8*8", "1 search [d4 e4 d5 e5]"},
	{"dominoes 12x12", "2 symmetry <nil>"},
	{"dominoes 3x3", "2 search []"},
	{"chords 6", "1 symmetry [1-4 2-5 3-6]"},
	{"chords 21", "2 search []"},
	{"coins", "1 geometry <nil>"},
	{"coins  h8, d8, l8", "2 geometry <nil>"},
	{"crosses 9x9", "1 pairing <nil>"},
	{"slither 3x3", "2 search []"},
	{"slither 3x3 a1-a2-b2-b3", "1 search [a3-b3]"},
}

func TestTheClassicsAreSolvedAndConfirmed(t *testing.T) {
	t.Parallel()
	for _, classic := range classics {
		s := open(t, classic.task).Solver(solver.Full)
		key := kit.Must(s.Key())(t)
		facts := kit.Must(s.Facts(key))(t)
		if got := fmt.Sprint(facts["winner"], " ", facts["method"], " ", facts["winning_moves"]); got != classic.facts {
			t.Errorf("%s: got %s, want %s", classic.task, got, classic.facts)
		}
		if !kit.Must(s.Confirms(key))(t) {
			t.Errorf("%s: the key is not confirmed", classic.task)
		}
		for i := range key {
			key[i].Values[0]++
			if kit.Must(s.Confirms(key))(t) {
				t.Errorf("%s: a wrong answer %d is confirmed", classic.task, i+1)
			}
			key[i].Values[0]--
		}
	}
}

func TestGoldenSolutions(t *testing.T) {
	t.Parallel()
	for _, lang := range msg.Languages {
		var text strings.Builder
		for _, classic := range classics {
			s := open(t, classic.task).Solver(solver.Full)
			key := kit.Must(s.Key())(t)
			summary := kit.Must(s.Summary(kit.Must(kind.Audit(s))(t), 0, lang))(t)
			text.WriteString(plainText(t, slices.Concat(summary, s.Solution(key, lang))) + "\n====\n")
		}
		kit.Golden(t, "circle."+string(lang)+".txt", text.String())
	}
}

func TestBadTasksAreRefusedByName(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"bishops":                      "size: give a size",
		"bishops 8x":                   "cannot read the size",
		"bishops 8x8x8":                "cannot read the size",
		"bishops 0x8":                  "from 1 to 1000",
		"bishops -3":                   "from 1 to 1000",
		"kings 99999999999999999999x2": "from 1 to 1000",
		"chords 20x20":                 "cannot read the size",
		"chords 2001":                  "from 1 to 2000",
		"coins 8":                      "has no size",
		"crosses 8x9":                  "draw",
		"crosses 9x9 a1":               "must be even",
		"kings 8x8 a1, b2":             "start: move number 2",
		"kings 8x8 z9":                 "start: move number 1",
		"kings 8x8 corner":             "such as a1",
		"kings 99x99 a1":               "not drawn",
		"slither 3x3 a1-a2, c1-c2":     "move number 2",
	} {
		if _, err := kinds.Open(task(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", text, err)
		}
	}
	if _, err := kinds.Open(game.Task{Game: "rooks", Size: "8", End: "a > 3"}); err == nil {
		t.Error("a field of piles was dropped")
	}
	if _, err := open(t, "queens 20").Solver(solver.Light).Key(); !errors.Is(err, rules.ErrEffort) {
		t.Errorf("got %v", err)
	}
	for _, text := range []string{"coins  d8, e12", "crosses 3x3 a1, b2, a2, c3"} {
		if key, err := open(t, text).Solver(solver.Light).Key(); err == nil {
			t.Errorf("%s has no winner that can be shown, but got %v", text, key)
		}
	}
}

// The smallest boards have no moves, or no replies, or symmetries that move nothing.
func TestEveryTinyGameIsToldInFull(t *testing.T) {
	t.Parallel()
	for _, name := range kinds.Selected("circle") {
		for _, size := range []string{"1", "2", "3", "4", "1x2", "2x1", "1x3", "5x1", "2x3", "1x6"} {
			g, err := kinds.Open(game.Task{Game: name.Name, Size: size})
			if err != nil {
				continue
			}
			s, w := g.Solver(solver.Full), g.Wording(msg.Russian)
			key := kit.Must(s.Key())(t)
			empty := slices.ContainsFunc(key, func(a game.Answer) bool { return len(a.Values) == 0 })
			text := plainText(t, slices.Concat(w.Statement(key, true).Blocks(msg.Russian, true), s.Solution(key, msg.Russian)))
			if _, _, err := s.Picture(kind.Area{}, msg.Russian); err != nil || empty || strings.ContainsAny(text, "{‹") ||
				!kit.Must(s.Confirms(key))(t) {
				t.Errorf("%s %s: %v, %v\n%s", name.Name, size, key, err, text)
			}
		}
	}
}

func TestTheSolverWinsEveryGameThatItShould(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(3, 3))
	for _, classic := range classics {
		board := open(t, classic.task).Solver(solver.Light).Board(msg.Russian)
		for range 3 {
			p, solversTurn := kit.Must(board.Opening(false))(t), classic.facts[0] == '1'
			turn := kit.Must(p.Turn())(t)
			for ; len(turn.Moves) > 0; solversTurn = !solversTurn {
				i := random.IntN(len(turn.Moves))
				if solversTurn {
					i = turn.Advise().Best
				}
				checkMove(t, turn, i)
				p = turn.Moves[i].To
				turn = kit.Must(p.Turn())(t)
			}
			if turn.Won != solversTurn || turn.Tied {
				t.Errorf("%s: the solver did not win after %s", classic.task, p.Name())
			}
			if again := kit.Must(board.At(p.Name()))(t); again.Name() != p.Name() {
				t.Errorf("%s is read as %s", p.Name(), again.Name())
			}
			kit.Must(p.Verdict())(t)
		}
	}
}

// checkMove checks that a move can be typed and clicked, and that no other has its clicks.
func checkMove(t *testing.T, turn kind.Turn, index int) {
	t.Helper()
	move, diagram := turn.Moves[index], turn.Diagram()
	if turn.Find(move.Name) != index || len(move.Clicks) == 0 || len(diagram.Alt) == 0 {
		t.Fatalf("%s cannot be typed, clicked or seen", move.Name)
	}
	for _, way := range move.Clicks {
		same := func(m kind.Move) bool {
			return m.Name != move.Name && slices.ContainsFunc(m.Clicks, func(w []int) bool { return slices.Equal(w, way) })
		}
		spot := diagram.Spots[way[0]]
		inside := spot.X > -0.01 && spot.Y > -0.01 &&
			spot.X+spot.W < diagram.Width+0.01 && spot.Y+spot.H < diagram.Height+0.01
		if slices.ContainsFunc(turn.Moves, same) || !inside {
			t.Fatalf("%s has the clicks %v, from %+v", move.Name, way, spot)
		}
	}
}
