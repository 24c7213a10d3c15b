package lessons_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"kucha/game"
	"kucha/generator"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/internal/kind/lessons"
	kit "kucha/internal/testing/testkit"
	"kucha/solver"
)

// plain writes a task file on one line: "game = 'race'; goal = 26".
func plain(line string) string { return strings.ReplaceAll(line, "; ", "\n") }

func written(t *testing.T, g kind.Game) string {
	t.Helper()
	search := g.Solver(solver.Full)
	key := kit.Must(search.Key())(t)
	if !kit.Must(search.Confirms(key))(t) {
		t.Errorf("the second method does not give %v", key)
	}
	var texts []string
	for i, answer := range key {
		texts = append(texts, g.Form(i).In(msg.English).Write(answer.Values))
	}
	return strings.Join(texts, " | ")
}

func TestTheTextbookProblemsHaveTheirKnownAnswers(t *testing.T) {
	t.Parallel()
	for file, want := range map[string]string{
		"game = 'corner-rook'":                                                   "a1 b2 c3 d4 e5 f6 g7 | Second | b2",
		"game = 'corner-queen'; start = 'c1'":                                    "a4 c5 d1 e3 f7 g6 | First | c5 d1 e3",
		"game = 'corner-queen'":                                                  "a4 c5 d1 e3 f7 g6 | First | a4 d1 h8",
		"game = 'corner-king'; size = '4x4'":                                     "b2 b4 d2 | First | b2",
		"game = 'corner-rook'; size = 3; corner = 'a1'":                          "b2 c3 | Second | b2",
		"game = 'corner-rook'; size = 3; corner = 'a3'":                          "b2 c1 | Second | b2",
		"game = 'corner-rook'; size = '12 на 3'":                                 "j1 k2 | First | j1",
		"game = 'nim'; start = '3, 11'":                                          "(1, 1) (2, 2) (3, 3) | First | (3, 3)",
		"game = 'take-away'; start = 15; steps = '1..3'":                         "4 8 12 | First | 3",
		"game = 'take-away'; start = 9; moves = '-1, -2, -3'; last_wins = false": "1 5 9 | Second | 3",
		"game = 'take-away'; start = 11; steps = [2, 3]":                         "5 6 10 11 | Second | 3",
		"game = 'race'; goal = 100; steps = 'от 1 до 9'":                         "0 10 20 30 40 50 60 70 80 90 | Second | 9",
		"game = 'checkers'; size = '1x20'":                                       "3 6 9 12 15 18 | Second | 2",
		"game = 'cross-out'; size = '9x10'":                                      "3 5 7 9 | First | (8, 10) (9, 9)",

		"game = 'divisors'; start = 60": "1 3 5 7 9 11 13 15 17 19 | First | 45 55 57 59",

		"game = 'matches'; start = 11": "3 6 9 | First | (9, 10) (10, 9)",
	} {
		g := open(t, plain(file))
		if got := written(t, g); got != want {
			t.Errorf("%s: got %s, want %s", file, got, want)
		}
		var stored game.Task
		if err := stored.UnmarshalJSON(kit.Must(g.Task().MarshalJSON())(t)); err != nil {
			t.Fatal(err)
		}
		again := kit.Must(kinds.Open(stored))(t)
		if written(t, again) != want || again.Wording(msg.Russian).Brief() != g.Wording(msg.Russian).Brief() {
			t.Errorf("%s is another game once stored", file)
		}
	}
}

func TestAFaultOfAPlainFileIsNamedWithItsCure(t *testing.T) {
	t.Parallel()
	for file, want := range map[string]string{
		"game = 'race'; steps = '1..9'":                             "goal: no value is given",
		"game = 'race'; goal = 26; steps = 4; corner = 'h8'":        "corner: the game race has no such key; it takes start",
		"game = 'race'; gaol = 26":                                  "did you mean goal?",
		"game = 'race'; goal = 26; moves = '-1'":                    `steps: "-1" does not fit`,
		"game = 'take-away'; start = 9; moves = '+1'":               `steps: "+1" does not fit`,
		"game = 'take-away'; start = 9; moves = '-1'; steps = 2":    "steps: moves or last_wins says this already",
		"game = 'take-away'; start = 500; steps = 1":                "from 2 to 120",
		"game = 'take-away'; start = 2; steps = 2":                  "over by its first move",
		"game = 'take-away'; start = 3; steps = '1..5'":             "no position here is losing",
		"game = 'take-away'; start = 9; steps = 1; ask.7.text = ''": "ask.7: this game has its own questions",
		"game = 'corner-rook'; start = 'j1'":                        "start: a board of 8 × 8 has no cell j1",
		"game = 'corner-rook'; start = 'h8'":                        "over by its first move",
		"game = 'corner-rook'; size = 6; corner = 'h8'":             "its corners are f6",
		"game = 'corner-rook'; piece = 'king'":                      "about another piece",
		"game = 'nim'; start = 7; corner = 'h8'":                    "no corners",
		"game = 'nim'":                                              "start: no value is given",
		"game = 'cross-out'; size = '99999999999999999999x3'":       "two numbers from 3 to 20",
		"game = 'bishops'; size = 8; corner = 'h8'":                 "corner: ",
	} {
		if _, err := kinds.Open(kit.Task(t, plain(file))); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", file, err, want)
		}
	}
}

func TestAPlainFileKeepsItsAuthorsWordsAndKey(t *testing.T) {
	t.Parallel()
	g := open(t, plain("game = 'checkers'; size = 20; text = 'Наши шашки.'; ask.2.answer = 1"))
	findings := kit.Must(kind.Audit(g.Solver(solver.Light)))(t)
	if !findings[1].Differs() || g.Task().Text != "Наши шашки." {
		t.Errorf("got %+v of %+v", findings[1], g.Task())
	}
}

func briefs(t *testing.T, r generator.Request) (all []string) {
	t.Helper()
	r.Count, r.Seed = 30, 1
	for _, v := range kit.Must(generator.Generate(t.Context(), r))(t).Variants {
		all = append(all, kit.Must(kinds.Open(v.Games[0].Task))(t).Wording(msg.English).Brief())
	}
	return all
}

func wantEach(t *testing.T, briefs []string, want string) {
	t.Helper()
	seen := map[string]bool{}
	for _, brief := range briefs {
		if !strings.Contains(brief, want) || seen[brief] {
			t.Fatalf("%q repeats, or lacks %q", brief, want)
		}
		seen[brief] = true
	}
}

func TestEveryFamilyFillsAClassAtEveryLevel(t *testing.T) {
	t.Parallel()
	for _, f := range lessons.Kind.Families {
		for _, level := range kind.LevelNames {
			request := generator.Request{Count: 30, Seed: 2, Family: f.Name, Difficulty: level}
			set := kit.Must(generator.Generate(t.Context(), request))(t)
			firsts := 0
			for _, v := range set.Variants {
				firsts += int(v.Games[0].Answers[1].Values[0] % 2)
			}
			if firsts < 8 || firsts > 22 {
				t.Errorf("%s, %s: First wins %d times", f.Name, level, firsts)
			}
		}
	}
}

func TestAClassGetsWhatTheTeacherChose(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		family  string
		options kind.Choices
		want    string
	}{
		{"chess", kind.Choices{"piece": "Ладья", "corner": "h8"}, "a rook heads for h8; board 8 × 8"},
		{"chess", kind.Choices{"corner": "bottom-left"}, "heads for a1"},
		{"chess", kind.Choices{"start": "a1"}, "start: a1"},
		{"chess", kind.Choices{"size": "12x10"}, "board 12 × 10"},
		{"chess", kind.Choices{"piece": "wythoff"}, "Wythoff"},
		{"take-away", kind.Choices{"steps": "1..3", "last": "loses"}, "take 1, 2 or 3"},
		{"take-away", kind.Choices{"start": "21"}, "21 stones"},
		{"race", kind.Choices{"goal": "100", "steps": "1..9"}, "add from 1 to 9 to reach exactly 100"},
		{"checkers", kind.Choices{"steps": "1, 2"}, "by 1 or 2 cells"},
		{"divisors", kind.Choices{"start": "100..199"}, "start: 1"},
	} {
		wantEach(t, briefs(t, generator.Request{Family: test.family, Options: test.options}), test.want)
	}
}

func TestAChoiceThatCannotBeMetIsRefused(t *testing.T) {
	t.Parallel()
	for want, r := range map[string]generator.Request{
		"--piece: the chosen games have no such choice": {Family: "race", Options: kind.Choices{"piece": "rook"}},
		"did you mean piece?":                           {Family: "chess", Options: kind.Choices{"peice": "rook"}},
		"did you mean queen?":                           {Family: "chess", Options: kind.Choices{"piece": "quen"}},
		"Take-away: --start":                            {Family: "lesson", Options: kind.Choices{"start": "c1"}},

		"drop --moves":     {Family: "race", Moves: "+1,+2", Options: kind.Choices{"steps": "3"}},
		"drop --threshold": {Family: "race", Threshold: "30", Options: kind.Choices{"goal": "26"}},

		"only 1 variant, and more are needed": {Family: "cross-out", Options: kind.Choices{"size": "9x10"}},
	} {
		r.Count = 30
		if _, err := generator.Generate(t.Context(), r); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestLikeKeepsThePieceUnlessToldOtherwise(t *testing.T) {
	t.Parallel()
	model := kit.Task(t, plain("game = 'corner-king'; corner = 'a1'"))
	wantEach(t, briefs(t, generator.Request{Models: []game.Task{model}}), "a king heads for a1")
	queen, corner := kind.Choices{"piece": "queen"}, kind.Choices{"corner": "h8"}
	wantEach(t, briefs(t, generator.Request{Models: []game.Task{model}, Options: queen}), "a queen heads for a1")
	ofPiles := kit.Published(t, "lesson-queen")[0].Task
	wantEach(t, briefs(t, generator.Request{Models: []game.Task{ofPiles}, Options: corner}), "a queen heads for h8")
}

func TestAClassicWrittenAsPilesFillsAClassFromItsFamily(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]string{"lesson-divisors": "subtract a divisor", "lesson-take-1-2": "stones; take"} {
		var told bool
		warn := func(err error) { told = told || errors.Is(err, msg.New("options.adopted")) }
		request := generator.Request{Models: []game.Task{kit.Published(t, name)[0].Task}, Warn: warn}
		wantEach(t, briefs(t, request), want)
		if !told {
			t.Errorf("%s: the teacher is not told", name)
		}
	}
}

func TestARetakeOfAnOldPaperAsksItsTwoQuestions(t *testing.T) {
	t.Parallel()
	own, _, err := generator.Exactly(kit.Task(t, kit.Rook), solver.Light)
	old := *own.Alone()
	if err != nil {
		t.Fatal(err)
	}
	for _, old.Games[0].Family = range []string{"chess", kind.OwnTask} {
		v := kit.Must(generator.Generate(t.Context(), generator.Request{Again: []game.Variant{old}}))(t).Variants[0]
		brief := kit.Must(kinds.Open(v.Games[0].Task))(t).Wording(msg.English).Brief()
		if len(v.Games[0].Answers) != 2 || !strings.Contains(brief, "rook heads for a1") {
			t.Errorf("got %s with %v", brief, v.Games[0].Answers)
		}
	}
}
