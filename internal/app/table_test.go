package app_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"kucha/internal/app"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	kit "kucha/internal/testing/testkit"
)

// everyTable gives each family that is played on a board: at each suggested size, and in some of its tasks.
func everyTable(t *testing.T, visit func(t *testing.T, table app.Table)) {
	w := workspace(t)
	for _, shelf := range kit.Must(app.Shelves(t.Context(), msg.Russian))(t) {
		for _, game := range shelf.Games {
			empty := app.EmptyBoard(game.Family)
			if empty != nil {
				for _, size := range choose.If(empty.Sizes == nil, []string{""}, empty.Sizes) {
					table := kit.Must(w.EmptyTable(t.Context(), game.Family, size))(t)
					t.Run(game.Family+" "+size, func(t *testing.T) { visit(t, table) })
				}
			}
			for seed := range choose.If[int64](empty == nil, 6, 1) {
				task := kit.Must(w.Practice(t.Context(), game.Family, "easy", seed))(t)
				t.Run(fmt.Sprint(game.Family, " task ", seed), func(t *testing.T) { visit(t, task.Table) })
			}
		}
	}
}

func replay(t testing.TB, table app.Table, r app.Record) *app.Match {
	t.Helper()
	_, m, err := table.Replay(t.Context(), r, msg.Russian)
	if err != nil {
		t.Fatalf("%+v: %v", r, err)
	}
	return m
}

func TestEveryLegalMoveIsClickedAndEveryOtherClickIsAnswered(t *testing.T) {
	everyTable(t, func(t *testing.T, table app.Table) {
		const positions = 4
		m, random := replay(t, table, app.Record{Seating: app.TwoPeople}), rand.New(rand.NewPCG(1, 1))
		for range positions {
			made := map[int]bool{}
			clickAll(t, m, nil, made)
			if len(made) != len(m.Moves) {
				t.Fatalf("after %v the clicks make %d moves of %d", m.Line(), len(made), len(m.Moves))
			}
			for skip := 1 + len(m.Moves)/12; skip > 0 && !m.Over(); skip-- {
				if err := m.Move(random.IntN(len(m.Moves))); err != nil {
					t.Fatal(err)
				}
			}
		}
	})
}

// clickAll follows every open spot after a selection, and tries some of the others.
func clickAll(t *testing.T, m *app.Match, selected []int, made map[int]bool) {
	const refusalsTried = 3
	m.Select(selected)
	played, refusals := len(m.Log), 0
	for i, spot := range m.Board().Spots {
		if refusals += choose.If(spot.Open, 0, 1); !spot.Open && (spot.Selected || refusals > refusalsTried) {
			continue
		}
		m.Select(selected)
		refusal := kit.Must(m.Click(i))(t)
		moved := len(m.Log) > played
		if spot.Open != (refusal == "") || spot.Final != moved || strings.ContainsAny(refusal, "{‹") {
			t.Fatalf("after %v and %v, %+v: moved %t, refused with %q", m.Line(), selected, spot, moved, refusal)
		}
		if moved {
			made[m.Line()[played]] = true
			if err := m.Undo(); err != nil {
				t.Fatal(err)
			}
		} else if spot.Open {
			clickAll(t, m, append(slices.Clip(selected), i), made)
		}
	}
}

// The side that loses when it follows every hint must lose to the solver whatever it plays.
func TestTheSolverNeverLosesAWonGame(t *testing.T) {
	everyTable(t, func(t *testing.T, table app.Table) {
		seating := choose.If(losesByHints(t, table, app.PersonFirst), app.PersonFirst, app.SolverFirst)
		for seed := range uint64(3) {
			m, random := replay(t, table, app.Record{Seating: seating}), rand.New(rand.NewPCG(seed, 2))
			for !m.Over() { // from the record each time, as on the web
				m = replay(t, table, app.Record{Seating: seating, Line: m.Line(), Further: []int{random.IntN(len(m.Moves))}})
			}
			if !m.Lost() || m.Why() == "" || m.Board().Last == nil {
				t.Errorf("%v: %s %s", m.Line(), m.Status(), m.Why())
			}
		}
	})
}

// losesByHints clicks whatever the hints point at, or else the first open spot.
func losesByHints(t *testing.T, table app.Table, seating app.Seating) bool {
	m := replay(t, table, app.Record{Seating: seating})
	for !m.Over() {
		m.Hint()
		board := m.Board()
		hinted := func(s app.Spot) bool {
			return s.Open && (board.Hinted == nil || slices.ContainsFunc(board.Hinted, func(a kind.Spot) bool {
				x, y := s.X+s.W/2-a.X, s.Y+s.H/2-a.Y
				return 0 < x && x < a.W && 0 < y && y < a.H
			}))
		}
		if refusal := kit.Must(m.Click(slices.IndexFunc(board.Spots, hinted)))(t); refusal != "" {
			t.Fatalf("%v: the hint cannot be followed: %s", m.Line(), refusal)
		}
	}
	return m.Lost()
}

func TestTypedMovesAreMadeOrRefusedWithTheReason(t *testing.T) {
	w := workspace(t)
	for _, c := range []struct{ family, size, typed, want string }{
		{"bishops", "8x8", "С1; е3", "Клетку e3 бьёт фигура с клетки c1."},
		{"bishops", "8x8", "a1; A1", "Клетка a1 уже занята."},
		{"bishops", "8x8", "a1 b3", "неоднозначен"},
		{"bishops", "8x8", "z9", "Пример хода: a1."},
		{"dominoes", "4x4", "в2 а2; b3-b2", "Клетка b2 уже занята."},
		{"dominoes", "4x4", "a1 c1", "нет общей стороны"},
		{"dominoes", "2x2", "a1a2; b2–b1", "Выиграл Второй!"},
		{"chords", "6", "4 1; 2-5", "Хорда 2-5 пересекла бы хорду 1-4."},
		{"chords", "6", "1-3; 2", "отрезана"},
		{"chords", "6", "3 3", "неоднозначен"},
		{"coins", "", "h8; h9", "налегла бы на монету h8"},
		{"coins", "", "a1", "свисала бы"},
		{"chocolate", "2x2", "a2-b2; a1-b1", "уже разломлена"},
		{"signs", "3", "1+2; 2−3", "Выиграл Первый! Результат равен 0."},
		{"crosses", "3x1", "a1; b1; c1", "у крестиков 3, у ноликов 1"},
		{"slither", "3x3", "a1-a2; c1-c2", "от конца линии"},
	} {
		m, said := replay(t, kit.Must(w.EmptyTable(t.Context(), c.family, c.size))(t), app.Record{Seating: app.TwoPeople}), ""
		for move := range strings.SplitSeq(c.typed, ";") {
			said += kit.Must(m.Type(move))(t)
		}
		if got := cmp.Or(said, m.Status()+" "+m.Why()); !strings.Contains(got, c.want) {
			t.Errorf("%s, %s: got %q, want %q", c.family, c.typed, got, c.want)
		}
	}
}

func TestAStepBackTakesBackTheReplyButNotTheSolversOpening(t *testing.T) {
	table := kit.Must(workspace(t).EmptyTable(t.Context(), "kings", "5x5"))(t)
	m := replay(t, table, app.Record{Seating: app.SolverFirst, Further: []int{0, 0}})
	for _, want := range []int{3, 1, 1} {
		if err := m.Undo(); err != nil || len(m.Log) != want || m.CanUndo() != (want > 1) {
			t.Errorf("got %v, %v; want %d moves", m.Line(), err, want)
		}
	}
}

// A pupil who forgets the centre must not be given it back by a mirrored reply.
func TestPastAnySearchTheSolverGivesNoProvedWinAway(t *testing.T) {
	w := workspace(t)
	for _, family := range []string{"kings", "crosses", "coins"} {
		m := replay(t, kit.Must(w.EmptyTable(t.Context(), family, ""))(t), app.Record{Further: []int{0}})
		if hint := m.Hint(); strings.Contains(hint, "Позиция выигрышная") {
			t.Errorf("%s, after %s: %s", family, m.Last().Move, hint)
		}
	}
}

// BenchmarkReply is a request's work on the largest boards, where no proof applies and the search runs out.
func BenchmarkReply(b *testing.B) {
	w := kit.Must(app.OpenWorkspace(b.TempDir()))(b)
	defer func() { _ = w.Close() }()
	for _, game := range []string{"kings 12", "knights 11x12", "queens 12", "bishops 12", "dominoes 11", "dominoes 7",
		"slither 8", "chords 39", "crosses 11", "coins", "chocolate 12"} {
		b.Run(game, func(b *testing.B) {
			family, size, _ := strings.Cut(game, " ")
			for b.Loop() {
				table := kit.Must(w.EmptyTable(b.Context(), family, size))(b)
				replay(b, table, app.Record{Line: []int{1, 2, 0, 1}, Further: []int{0}}).Board()
			}
		})
	}
}
