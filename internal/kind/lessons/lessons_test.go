package lessons_test

import (
	"bytes"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
	"kucha/output/doc"
	"kucha/solver"
)

func open(t *testing.T, toml string) kind.Game { return kit.Must(kinds.Open(kit.Task(t, toml)))(t) }

func TestANewLessonSaysWhatItIs(t *testing.T) {
	t.Parallel()
	names := map[string]bool{}
	for _, v := range testsets.Generated(t, "lesson", 90, 1).Variants {
		names[v.Games[0].Task.Game] = true
	}
	want := []string{"corner-king", "corner-queen", "corner-rook", "nim", "race", "take-away", "wythoff"}
	if got := slices.Sorted(maps.Keys(names)); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestLessonsOfTheFirstReleaseAreRecognised(t *testing.T) {
	t.Parallel()
	stored := kit.Must(os.ReadFile(kit.Data(t, "stored", "set-1.json")))(t)
	set := kit.Must(game.ReadSet(bytes.NewReader(stored)))(t)
	code := set.Code
	var names []string
	for i := range set.Variants {
		set.Variants[i].Games[0].Task = kit.Must(kinds.OfVariant(&set.Variants[i], 0))(t).Task()
		names = append(names, set.Variants[i].Games[0].Task.Game)
	}
	if set.Seal(); strings.Join(names, " ") != strings.Repeat(" ", 14)+"take-away race corner-queen" || set.Code != code {
		t.Errorf("the games are %q, and the code %s has become %s", names, code, set.Code)
	}
}

func TestAnAuthorsTextChangesOnlyTheWording(t *testing.T) {
	t.Parallel()
	plain := open(t, kit.Rook)
	key := kit.Must(plain.Solver(solver.Light).Key())(t)
	for _, name := range []string{"", "game = 'corner-rook'\n"} {
		g := open(t, name+"title = 'Ладья'\ntext = 'Наши правила.'\n"+kit.Rook+"text = 'Наш вопрос?'\nanswer = [22]")
		if got := g.Form(0).Write(key[0].Values); got != "b2 c3" {
			t.Errorf("the cells are %s", got)
		}
		want := plain.Wording(msg.Russian).Statement(key, true)
		want.Rules[0], want.Questions[1].Blocks = doc.Prose("Наши правила."), []doc.Block{doc.Prose("Наш вопрос?")}
		if got := g.Wording(msg.Russian).Statement(key, true); !reflect.DeepEqual(got, want) {
			t.Errorf("got %v\nwant %v", got, want)
		}
		solution := func(g kind.Game) []doc.Block { return g.Solver(solver.Light).Solution(key, msg.Russian) }
		if !reflect.DeepEqual(solution(g), solution(plain)) {
			t.Error("the solution has changed")
		}
	}
}

func TestATaskMustBeTheGameThatItNames(t *testing.T) {
	t.Parallel()
	for toml, want := range map[string]string{
		"game = 'corner-queen'\n" + kit.Rook: "not those of the game corner-queen",
		"game = 'race'\n" + kit.TakeAway:     "not those of the game race",
		"game = 'corner-rok'\n" + kit.Rook:   "did you mean corner-rook?",
		"size = '3x3'\n" + kit.Rook:          "size: ",
	} {
		if _, err := kinds.Open(kit.Task(t, toml)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if got := open(t, "game = 'Piles'\n"+kit.Rook).Form(0).Write([]int64{22}); got != "22" {
		t.Errorf("a task that says it is piles writes %s", got)
	}
}

func TestPlayBeginsAtTheStartAndStaysOnTheBoard(t *testing.T) {
	t.Parallel()
	board := open(t, kit.Rook).Solver(solver.Light).Board(msg.English)
	start := kit.Must(board.Opening(false))(t)
	turn := kit.Must(start.Turn())(t)
	if start.Name() != "c2" || turn.Moves[turn.Advise().Best].Name != "b2" || turn.Moves[turn.Find("c1")].Name != "c1" {
		t.Errorf("from %s: %+v", start.Name(), turn)
	}
	if _, err := board.At("d1"); err == nil {
		t.Error("d1 is on a board of 3 × 3")
	}
}

func TestAPaperOfTheFirstReleaseThatAskedForNumbersKeepsItsMarks(t *testing.T) {
	t.Parallel()
	notation := open(t, "text = 'Наши правила.'\n"+kit.Rook).Form(0).Notation
	for _, typed := range []string{"22 33", "b2 c3"} {
		if got, _ := notation.Read(typed, "1", []int64{22, 33}); !slices.Equal(got, []int64{22, 33}) {
			t.Errorf("%s is read as %v", typed, got)
		}
	}
}

func TestAStoredLessonWithAnIdleUnknownIsTheSameLesson(t *testing.T) {
	t.Parallel()
	plain := open(t, "game = 'take-away'\nstart = '14'\nmoves = '-1..3'")
	stored := plain.Task()
	stored.Ask = slices.Clone(stored.Ask)
	if stored.Ask[1].Find != "winner" || stored.Ask[2].Start != "14" {
		t.Fatalf("a new lesson asks %+v", stored.Ask)
	}
	stored.Ask[1] = game.Question{
		Label: "2", Find: "all", Where: "W and S == 1 or L and S == 2", Start: "14 + 0 * S",
		Vary: []game.Unknown{{Name: "S", Range: "1..2"}},
	}
	stored.Ask[2].Start = "14 + 0 * S"
	old := kit.Must(kinds.Open(stored))(t)
	key := kit.Must(old.Solver(solver.Light).Key())(t)
	if !key.Equal(kit.Must(plain.Solver(solver.Light).Key())(t)) || !reflect.DeepEqual(old.Task(), stored) ||
		!reflect.DeepEqual(old.Wording(msg.Russian).Statement(key, true), plain.Wording(msg.Russian).Statement(key, true)) {
		t.Errorf("the stored lesson has become %+v, with the key %v", old.Task(), key)
	}
}
