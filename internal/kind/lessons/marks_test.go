package lessons_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"kucha/checker"
	"kucha/game"
	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/internal/kind/kinds"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
	"kucha/output"
	"kucha/solver"
	"kucha/templates/report"
	"kucha/templates/solution"
)

func setOf(t *testing.T, toml string) *game.Set {
	order := app.Order{Tasks: []app.Task{{Task: kit.Task(t, toml)}}, Lang: msg.Russian}
	return kit.Must(app.MakeSet(t.Context(), order))(t).Set
}

func mark(t *testing.T, set *game.Set, variant int, typed ...string) checker.Result {
	cells := map[string]game.Cell{}
	for i, text := range typed {
		cells[fmt.Sprint(i+1)] = game.Cell{Text: text, Source: "csv"}
	}
	return kit.Must(checker.New(set, checker.Options{}).Mark(checker.Paper{Variant: variant, Answers: cells}))(t)
}

func TestTheFinalPositionMayBeListedOrLeftOut(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		task         string
		right, wrong []string
	}{
		{kit.TakeAway, []string{"4 8 12", "0 4 8 12", "0, 4, 8, 12", "4 8 12 0", "04812"},
			[]string{"0", "0 4 8", "0 8 4 12"}},
		{kit.Rook, []string{"b2 c3", "a1 b2 c3", "С3, В2, А1"}, []string{"a1", "a1 b2"}},
		{"game = 'corner-rook'; size = 3", []string{"a1 b2", "a1 b2 c3"}, []string{"b2 c3"}},
		{"game = 'corner-rook'; size = '12x3'", []string{"j1 k2", "j1, k2, l3"}, []string{"j1 l3"}},
		{"game = 'race'; goal = 20; start = 1; steps = '1..9'",
			[]string{"10", "10 20", "10,20", "10.2"}, []string{"20", "0 10"}},
		{"game = 'take-away'; start = 5; steps = '1..3'", []string{"4", "0,4", "4,0"}, []string{"0,5"}},
		{"game = 'take-away'; start = 7; steps = '2, 3'", []string{"5 6", "1 5 6", "0 1 5 6"}, []string{"0 1"}},
		{"game = 'nim'; start = 2", []string{"(1,1) (2,2)", "(0,0) (1,1) (2,2)"}, []string{"(0,0)"}},
		{"game = 'matches'; start = 7", []string{"3 6 7", "0 3 6 7"}, []string{"0 1 3 6 7"}},
		{"game = 'cross-out'; size = 4", []string{"2 4", "0 2 4"}, nil},
		{"game = 'checkers'; size = 8", []string{"3 6", "0 3 6"}, nil},
		// Where the last move loses, the final position is a winning one.
		{"game = 'take-away'; start = 6; steps = '1..3'; last = 'loses'", []string{"1 5"}, []string{"0 1 5"}},
	} {
		set := setOf(t, plain(test.task))
		for points, answers := range [][]string{test.wrong, test.right} {
			for _, typed := range answers {
				if result := mark(t, set, 1, typed); result.Total != points || result.Pending > 0 {
					t.Errorf("%s: %q gets %+v", test.task, typed, result.Marks[0])
				}
			}
		}
	}
}

func TestMoodleAcceptsTheFinalPosition(t *testing.T) {
	t.Parallel()
	var xml strings.Builder
	set := setOf(t, plain("game = 'take-away'; start = 5; steps = '1..3'"))
	if err := output.Moodle(t.Context(), &xml, solution.Quiz(set)); err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(xml.String(), "SHORTANSWER:=4~") || !strings.Contains(xml.String(), "~=0, 4~") {
		t.Error("4 and 0, 4 are not both right")
	}
}

func TestEveryMarkCanBeEarned(t *testing.T) {
	t.Parallel()
	set, right := setOf(t, plain("game = 'checkers'; size = 8")), []string{"3 6", "второй", "2"}
	for points := range len(right) + 1 {
		if got := mark(t, set, 1, right[:points]...).Grade; got != 2+points {
			t.Errorf("%d points give %d", points, got)
		}
	}
}

func TestAMistakeIsShownByPlay(t *testing.T) {
	t.Parallel()
	set := setOf(t, plain("game = 'take-away'; start = 13; steps = '1..3'"))
	for want, typed := range map[string][]string{
		"Позиция 9 выигрышная: из неё есть ход в проигрышную, 9 → 8.": {"0 4 8 9"},
		"Число 16 не входит":               {"4 8 12 16"},
		"в нём нет, например, 4":           {"0"},
		"не учесть ход «−3»":               {"3 6 9 12"},
		"Начальная позиция 13 выигрышная":  {"", "Второй"},
		"получится позиция 11, и соперник": {"", "", "2"},
		"такого хода из позиции 13 нет":    {"", "", "5"},
	} {
		result := mark(t, set, 1, typed...)
		texts := kit.Must(report.MarkTexts(set, &result, msg.Russian))(t)
		if got := texts[len(typed)-1].Note; !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

var examLanguage = regexp.MustCompile(`\b[WL]\d|Пет[яие]|Ван[яиею]|\bS\b|def |программ|\{\d`)

func TestNothingSpeaksTheExamsLanguage(t *testing.T) {
	t.Parallel()
	set := testsets.Generated(t, "lesson,classic", 28, 3)
	if sheets := solution.Key(set).Sheets; len(sheets) != 1 {
		t.Errorf("the key has %d sheets", len(sheets))
	}
	for i, v := range set.Variants {
		g := kit.Must(kinds.Open(v.Games[0].Task))(t)
		search := g.Solver(solver.Light)
		start := kit.Must(search.Board(msg.Russian).Opening(false))(t)
		verdict := kit.Must(kit.Must(start.Verdict())(t).Section(0))(t).Blocks
		text := output.HTML(search.Solution(v.Games[0].Answers, msg.Russian), false) + output.HTML(verdict, false)
		text += kit.Must(start.Turn())(t).Advise().Hint
		for _, hint := range search.Hints(msg.Russian) {
			text += output.HTML(hint, false)
		}
		// Another paper of the same family supplies answers that are readable and wrong.
		result := mark(t, set, v.Number, solution.KeyTexts(&set.Variants[(i+7)%28], msg.Russian)...)
		for _, note := range kit.Must(report.MarkTexts(set, &result, msg.Russian))(t) {
			text += fmt.Sprint(note.Note, note.Diagnosis)
		}
		if found := examLanguage.FindString(text); found != "" {
			t.Errorf("%s says %q in\n%s", v.Games[0].Family, found, text)
		}
	}
}

// The solutions of three games argue in general. Their claims must hold at the largest sizes.
func TestTheGeneralArgumentsAreTrue(t *testing.T) {
	t.Parallel()
	loses := func(file string) func(position string) bool {
		board := open(t, plain(file)).Solver(solver.Full).Board(msg.English)
		return func(position string) bool {
			turn := kit.Must(kit.Must(board.At(position))(t).Turn())(t)
			return !turn.Won && (turn.Moves == nil || !strings.Contains(turn.Advise().Hint, "is winning"))
		}
	}
	divisors, crossOut := loses("game = 'divisors'; start = 200"), loses("game = 'cross-out'; size = 20")
	matches := loses("game = 'matches'; start = 30")
	for n := 1; n <= 200; n++ {
		if divisors(fmt.Sprint(n)) != (n%2 == 1) {
			t.Errorf("divisors, %d", n)
		}
	}
	for a := range 28 {
		for b := range 28 {
			if min(a, b) > 0 && max(a, b) <= 20 && crossOut(fmt.Sprint(a, b)) != (min(a, b) > 1 && (a+b)%2 == 0) {
				t.Errorf("cross-out, %d %d", a, b)
			}
			if matches(fmt.Sprint(a, b)) != matches(fmt.Sprint(a+3, b+3)) {
				t.Errorf("matches, %d %d", a, b)
			}
		}
	}
}

func TestARightAnswerInAnotherFormNeverGetsZero(t *testing.T) {
	t.Parallel()
	const (
		takeAway = "game = 'take-away'; start = 10; steps = '1, 3, 4'"
		divisors = "game = 'divisors'; start = 60"
		matches  = "game = 'matches'; start = 7"
	)
	for _, test := range []struct {
		task            string
		typed           []string
		points, pending int
	}{
		{takeAway, []string{"", "", "1 3"}, 1, 0},
		{takeAway, []string{"", "", "−1, −3"}, 1, 0},
		{takeAway, []string{"", "", "7 9"}, 0, 1},
		{takeAway, []string{"", "", "-4"}, 0, 0},
		{"game = 'race'; goal = 10; steps = '1..3'", []string{"", "", "-2"}, 0, 0},
		{divisors, []string{"", "", "1 3 5 15"}, 0, 1},
		{matches, []string{"(7,3) (7,6) (7,7)"}, 1, 0},
		{matches, []string{"(7,0) (7,3) (7,6) (7,7)"}, 1, 0},
		{matches, []string{"(7,3) (7,5)"}, 0, 0},
	} {
		got := mark(t, setOf(t, plain(test.task)), 1, test.typed...)
		if got.Total != test.points || got.Pending != test.pending {
			t.Errorf("%s: %q gets %d, with %d pending", test.task, test.typed, got.Total, got.Pending)
		}
	}
}
