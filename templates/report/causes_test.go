package report_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"kucha/checker"
	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/school"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
	"kucha/output"
	"kucha/solver"
	"kucha/solver/rules"
	"kucha/solver/slips"
	"kucha/templates/report"
)

func gameOf(moves, end, start string, ask ...game.Question) game.Task {
	return game.Task{Moves: game.ShortMoves(moves), End: end, Start: start, Ask: ask}
}

func asking(label, find, where string) game.Question {
	return game.Question{Label: label, Find: find, Where: where}
}

func setOf(t *testing.T, tasks ...game.Task) *game.Set {
	set := &game.Set{Lang: "ru"}
	for i, task := range tasks {
		key := kit.Key(t, task)
		set.Variants = append(set.Variants, game.Variant{Number: i + 1, Games: []game.Game{{Task: task, Answers: key}}})
	}
	return set
}

// work reads "3: 7; 10 19; 18" as a variant and its answers.
func work(set *game.Set, typed string) game.Submission {
	s := game.Submission{Student: typed, Answers: map[string]game.Cell{}}
	number, answers, _ := strings.Cut(typed, ":")
	_, _ = fmt.Sscan(number, &s.Variant)
	for i, text := range strings.Split(answers, ";") {
		s.Answers[set.Variant(s.Variant).Key()[i].Label] = game.Cell{Text: strings.TrimSpace(text)}
	}
	return s
}

func classOf(t *testing.T, set *game.Set, works ...string) *school.Report {
	class := &school.Work{}
	for _, typed := range works {
		answers := work(set, typed)
		class.HandIn(school.Seat{Variant: answers.Variant}, answers)
	}
	return kit.Must(class.Report(t.Context(), set, checker.New(set, checker.Options{}), class.People(set)))(t)
}

type said struct {
	Kind, Message string
	Possible      bool
	Game          int
	Kinds         []string
	Lines         []struct{ Wrong, Right string }
}

type checked struct {
	Results []struct {
		Notes     map[string]said
		Diagnosis *said
		Diagnoses []said
	}
	Slips []struct {
		Kind, Example string
		Students      []string
	}
}

func asJSON(t *testing.T, r *school.Report) (out checked) {
	var text bytes.Buffer
	if err := report.JSON(&text, r); err != nil || json.Unmarshal(text.Bytes(), &out) != nil {
		t.Fatal(err, text.String())
	}
	return out
}

func examSet(t *testing.T) *game.Set {
	return setOf(t,
		gameOf("+1,*3", "a+b>=65", "6,S"),   // 7; 10 19; 18
		gameOf("-3,-5,/4", "a<=30", "S"),    // 124; 127 128; 132
		gameOf("-2,/2 up", "a<=40", "S"),    // 81; 83 84; 85
		gameOf("+4,*2", "a+b>=133", "17,S"), // 29; 28 48; 44
		gameOf("-2,/3", "a<=20", "S", asking("19", "max", "blunder"), asking("20", "min2", "W2")), // 188; 65 66
	)
}

func TestDiagnosesShowTheFaultyLine(t *testing.T) {
	set := examSet(t)
	for _, test := range []struct{ typed, kinds, wrong, right string }{
		{"1: 7; 1 2; 1", "any-left", "else any(h)", "else all(h)"},
		{"2: 120; 123 124; 128", "threshold", "if a < 30:", "if a <= 30:"},
		{"2: 121; 124 125; 129", "rounding", "f((a + 3) // 4, m - 1)", "f(a // 4, m - 1)"},
		{"3: 80; 82 83; 84", "rounding", "f(a // 2 + 1, m - 1)", "f((a + 1) // 2, m - 1)"},
		{"3: 82; 84 85; 86", "rounding", "f(a // 2, m - 1)", "f((a + 1) // 2, m - 1)"},
		{"2: 123; 126 127; 131", "rounding", "f(round(a / 4), m - 1)", "f(a // 4, m - 1)"},
		{"2: 124; 31 32; 124", "too-early", "if f(S, 3)]", "if not f(S, 1) and f(S, 3)]"},
		{"2: 124; 31 32; 124", "too-early", "if f(S, 4)]", "if not f(S, 2) and f(S, 4)]"},
		{"2: 34; 127 128; 132", "any-vs-every", "", ""}, // no line gives these three in one run
		{"4: 56; 28 48; 44", "any-vs-every", "f(17, S, 2)]", "f(17, S, 2, unlucky=True)]"},
		{"2: 124; 127 128; 508", "exact-move", "return m == 0", "return m % 2 == 0"},
		{"4: 65; 61 62;", "one-of", "", ""},
		{"2: 1; 127 128; 132", "finished-start", "range(1, ", "range(31, "},
		{"4: 29; 27 50; 46", "", "", ""},
		{"4: 29; 27 28; 46", "one-pile", "h = [f(a, b + 4, m - 1), f(a, b * 2, m - 1)]", "f(a * 2, b, m - 1)"},
		{"4: 29; 28 48; 44", "", "", ""},
		{"5: 99; 65 66", "short-range", "range(21, 100)", "range(21, "},
		{"2: 120; 30 31; 120", "", "", ""},
		{"2: 120; 31 32; 120", "threshold too-early", "if a < 30:", "if a <= 30:"},
		{"1: 18; 10 19; 7", "swapped", "", ""},
		{"1: 7; 19 10; 18", "order", "", ""},
		{"1: 29; 28 48; 44", "other-variant", "", ""},
	} {
		r := classOf(t, set, test.typed)
		d := asJSON(t, r).Results[0].Diagnosis
		if d == nil {
			d = &said{}
		}
		lineShown := test.wrong == "" && d.Lines == nil
		for _, line := range d.Lines {
			lineShown = lineShown || test.wrong != "" && strings.Contains(d.Message, test.wrong) &&
				strings.Contains(line.Wrong, test.wrong) && strings.Contains(line.Right, test.right)
		}
		if strings.Join(d.Kinds, " ") != test.kinds || !lineShown {
			t.Errorf("%s: got %+v, want %q with %q", test.typed, d, test.kinds, test.wrong)
		}
		for _, r.Lang = range msg.Languages {
			if text := fmt.Sprint(asJSON(t, r).Results[0].Diagnoses); strings.ContainsAny(text, "‹") {
				t.Errorf("%s: %s", test.typed, text)
			}
		}
	}
}

func TestALoneMatchIsAPossibilityAndIsNotCounted(t *testing.T) {
	got := asJSON(t, classOf(t, examSet(t), "2: 120; 127 128; 132", "1: 7; 28 48; 18", "1: 18; 10 19;"))
	wanted := []struct{ label, kind string }{{"19", "threshold"}, {"20", "wrong-layer"}, {"19", "not-extreme"}}
	for i, want := range wanted {
		result := got.Results[i]
		if note := result.Notes[want.label]; result.Diagnosis != nil || note.Kind != want.kind ||
			note.Possible != (want.kind == "threshold") || note.Possible && !strings.Contains(note.Message, "Возможно") {
			t.Errorf("got %+v, want a possible %s", result, want.kind)
		}
	}
	if len(got.Slips) != 2 || got.Slips[0].Kind != "not-extreme" || got.Slips[1].Kind != "wrong-layer" {
		t.Errorf("the statistics are %+v", got.Slips)
	}
}

func TestTheClassIsGroupedByCause(t *testing.T) {
	works := []string{"1: 2; 2 3; 2", "2: 120; 123 124; 128", "3: 80; 82 83; 84", "2: 121; 124 125; 129", "2: 9; 9; 9"}
	slips := asJSON(t, classOf(t, examSet(t), works...)).Slips
	if len(slips) != 3 || slips[0].Kind != "rounding" || !slices.Equal(slips[0].Students, works[2:4]) ||
		slips[0].Example == "" || slips[1].Kind != "threshold" || slips[2].Kind != "wrong-layer" {
		t.Errorf("got %+v", slips)
	}
}

func TestEachGameOfAPaperHasItsDiagnosis(t *testing.T) {
	set := examSet(t)
	for _, v := range set.Variants[1:3] {
		set.Variants[0].Games = append(set.Variants[0].Games, v.Games[0])
	}
	got := asJSON(t, classOf(t, set,
		"1: 7; 10 19; 18; 120; 123 124; 128; 82; 84 85; 86", "1: 124; 127 128; 132; 7; 10 19; 18; 81; 83 84; 85"))
	for i, want := range []string{"2 threshold, 3 rounding, ", "1 swapped, 2 swapped, "} {
		var all string
		for _, d := range got.Results[i].Diagnoses {
			all += fmt.Sprintf("%d %s, ", d.Game, d.Kind)
		}
		if all != want || got.Results[i].Diagnosis.Message != got.Results[i].Diagnoses[0].Message {
			t.Errorf("got %q, want %q", all, want)
		}
	}
}

// hintOf is the hints for one answer, without the number of its task.
func hintOf(mark checker.Mark) string {
	mark.Label = ""
	return strings.Join(report.Hints(&checker.Result{Marks: []checker.Mark{mark}}, msg.Russian), " ")
}

func TestCorrectionsSayAHintOnceAndSkipTheFlawless(t *testing.T) {
	corrections := func(works ...string) string {
		var text bytes.Buffer
		if err := output.Text(&text, report.Corrections(classOf(t, examSet(t), works...))); err != nil {
			t.Fatal(err)
		}
		return strings.Join(strings.Fields(text.String()), " ")
	}
	text := corrections("1: 7; 10 19; 18", "2: 120; 123 124; 128", "4: 29; 28 48; сорок")
	if strings.Count(text, msg.Russian.T("hint.threshold")) != 1 || !strings.Contains(text, "Задания 19, 20, 21") ||
		strings.Contains(text, "Вариант 1") || strings.Contains(text, "Вариант 4") {
		t.Errorf("the slips read %s", text)
	}
	if text := corrections("1: 7; 10 19; 18"); !strings.Contains(text, msg.Russian.T("feedback.flawless")) {
		t.Errorf("a flawless class gets %s", text)
	}
}

func TestAPupilIsToldOfNoOtherVariantAndHintedNoNumber(t *testing.T) {
	r := classOf(t, examSet(t), "1: 29; 28 48; 44", "1: 29; 28 48; 18", "1: 7; 28 48; 18", "2: 120; 31 32; 120",
		"2: 120; 127 128; 132", "1: 18; 10 19; 7", "5: 99; 65 66", "1: 7; 1 2; 1", "2: 132; 127 128;")
	var slips bytes.Buffer
	if err := output.Text(&slips, report.Feedback(r)); err != nil {
		t.Fatal(err)
	}
	if text := slips.String(); regexp.MustCompile(`варианта|вариантом|ключ[оа]|спис`).MatchString(text) ||
		!strings.Contains(text, "else any(h)") {
		t.Errorf("the slips read\n%s", text)
	}
	for _, result := range r.Results {
		for _, mark := range result.Marks {
			hint := hintOf(mark)
			tells := strings.ContainsAny(hint, "0123456789‹") || strings.Contains(hint, "вариант")
			if tells || (hint == "") != (mark.Points > 0) {
				t.Errorf("%s, %s: %q", result.Author.Name, mark.Label, hint)
			}
		}
	}
	if hint := hintOf(r.Results[3].Marks[0]); !strings.Contains(hint, msg.Russian.T("hint.too-early")) {
		t.Errorf("a pair of slips has the hint %q", hint)
	}
}

// Whatever the game, the key of each of its slips is marked and put into words.
func TestEverySlipOfEveryFamilyIsWorded(t *testing.T) {
	set, kinds := testsets.Generated(t, "all,lesson", 34, 3), map[string]bool{}
	var works []string
	for _, v := range set.Variants {
		for _, slip := range slips.All(kit.Must(rules.Compile(v.Games[0].Task))(t)) {
			key, _ := solver.New(slip.Game, solver.Light).Key() // one that is too hard leaves the work blank
			var cells []string
			for _, answer := range key {
				cells = append(cells, msg.Join(answer.Values, " "))
			}
			works = append(works, fmt.Sprint(v.Number, ":", strings.Join(cells, ";")))
		}
	}
	r := classOf(t, set, works...)
	for _, r.Lang = range msg.Languages {
		for _, result := range asJSON(t, r).Results {
			if text := fmt.Sprint(result.Notes, result.Diagnoses); strings.Contains(text, "‹") || placeholder.MatchString(text) {
				t.Error(text)
			}
			for _, d := range result.Diagnoses {
				kinds[d.Kind] = true
			}
		}
	}
	if !kinds[slips.MissedRule] || len(kinds) < 9 {
		t.Errorf("only %v were diagnosed", kinds)
	}
}

var placeholder = regexp.MustCompile(`\{\d`)
