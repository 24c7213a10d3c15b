package checker

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"sync"
	"testing"

	"kucha/game"
	"kucha/internal/kind"
	"kucha/internal/testing/testkit"
	"kucha/solver/rules"
	"kucha/solver/slips"
)

var (
	task, setOf               = testkit.Plain, testkit.SetOf
	usual, another, shrinking = testkit.Usual, testkit.Another, testkit.Shrinking
)

// verdict is a mark in brief: "1", "0 order", "? unreadable".
func verdict(m Mark) string {
	text := fmt.Sprint(m.Points)
	switch {
	case m.Pending:
		text = "?"
	case m.Blank:
		text += " blank"
	}
	if m.Note != nil {
		text += " " + m.Note.Kind
	}
	return text
}

func markOne(t *testing.T, c *Checker, label string, cell game.Cell) Mark {
	t.Helper()
	for _, m := range testkit.Must(c.Mark(Paper{Variant: 1, Answers: map[string]game.Cell{label: cell}}))(t).Marks {
		if m.Label == label {
			return m
		}
	}
	t.Fatalf("no mark for %s", label)
	return Mark{}
}

func TestCells(t *testing.T) {
	for _, test := range testkit.Spellings(t) {
		set := setOf(t, usual)
		set.Variants[0].Games[0].Answers[1].Values = test.Key
		c := New(set, Options{})
		for _, source := range test.Sources {
			for _, typed := range test.Typed {
				m := markOne(t, c, "20", game.Cell{Text: typed, Source: source})
				plainlyWrong := m.Points == 0 && !m.Pending && !m.Blank && m.Note.Kind != kind.Order
				if got := verdict(m); got != test.Want && (test.Want != "0" || !plainlyWrong) {
					t.Errorf("%q (%s) against %v: got %q, want %q", typed, source, test.Key, got, test.Want)
				}
				if m.Cell.Text != typed {
					t.Errorf("%q was kept as %q", typed, m.Cell.Text)
				}
			}
		}
	}
}

func TestAnyOrder(t *testing.T) {
	c := New(setOf(t, usual), Options{AnyOrder: true})
	for typed, want := range map[string]int{"19 10": 1, "10 19": 1, "19 10 10": 0} {
		if got := markOne(t, c, "20", game.Cell{Text: typed}).Points; got != want {
			t.Errorf("%q: got %d, want %d", typed, got, want)
		}
	}
}

func TestLessons(t *testing.T) {
	rook, takeAway := testkit.Task(t, testkit.Rook), testkit.Task(t, testkit.TakeAway)
	piles := testkit.Task(t, strings.ReplaceAll(testkit.Rook, " + 11", ""))
	for _, test := range []struct {
		lesson             game.Task
		label, typed, want string
		reason             kind.Reason
	}{
		{rook, "1", "b2 c3", "1", ""},
		{rook, "1", "С3 и В2", "1", ""},
		{rook, "2", "b 2", "1", ""},
		{rook, "1", "b2", "0 wrong-layer", kind.TooFew},
		{rook, "1", "b2 c2", "0 wrong-layer", kind.OtherLayer},
		{rook, "1", "b2 h8", "0 wrong-layer", kind.OutOfRange},
		{rook, "2", "c3", "0 wrong-layer", kind.NoSuchMove},
		{rook, "2", "22", "? unreadable", kind.Unclear},
		{piles, "1", "(2, 2), (1;1)", "1", ""},
		{piles, "2", "(0, 11)", "0 wrong-layer", kind.OutOfRange},
		{piles, "2", "1 1 1", "? unreadable", kind.Unclear},
		{takeAway, "1", "4,8,12", "1", ""},
		{takeAway, "1", "12, 8, 4", "0 order", ""},
		{takeAway, "1", "4-12", "? unreadable", kind.Unclear},
		{takeAway, "2", "3", "0 wrong-layer", kind.OtherLayer},
		{takeAway, "2", "5", "0 wrong-layer", kind.NoSuchMove},
	} {
		m := markOne(t, New(setOf(t, test.lesson), Options{}), test.label, game.Cell{Text: test.typed})
		if verdict(m) != test.want || m.Note != nil && m.Note.Reason != test.reason {
			t.Errorf("%v, %q: got %q %+v, want %q %s", test.lesson.Moves, test.typed, verdict(m), m.Note, test.want, test.reason)
		}
	}
}

// Each wrong answer is the key of the task as a pupil might have misread it.
func TestSlips(t *testing.T) {
	ask := func(find, where string) game.Question { return game.Question{Label: "20", Find: find, Where: where} }
	afterAny := task("+1,*2", "a>=129", "S", ask("min", "L1"))
	afterUnlucky := task("+1,*2", "a>=129", "S", ask("min", "blunder"))
	withQuicker := game.Question{Label: "21", Find: "min", Where: "L1 or L2"}
	for _, test := range []struct {
		kind, label  string
		given, taken game.Task
	}{
		{slips.AnyVsEvery, "20", afterAny, afterUnlucky},
		{slips.AnyVsEvery, "20", afterUnlucky, afterAny},
		{slips.Threshold, "20", shrinking, task("-3,-5,/4", "a<30", "S")},
		{slips.Rounding, "21", shrinking, task("-3,-5,/4 up", "a<=30", "S")},
		{slips.TooEarly, "21", shrinking, task("-3,-5,/4", "a<=30", "S", withQuicker)},
		{slips.MissedMove, "20", usual, task("b: +1, *3", "a+b>=65", "6,S")},
	} {
		values, _ := testkit.Key(t, test.taken).Of(test.label)
		m := markOne(t, New(setOf(t, test.given), Options{}), test.label, game.Cell{Text: fmt.Sprint(values)})
		if verdict(m) != "0 "+test.kind {
			t.Errorf("%v: got %q, want %s", values, verdict(m), test.kind)
		}
	}
}

func TestAnswersThatNoSlipExplains(t *testing.T) {
	c := New(setOf(t, usual), Options{})
	if got := verdict(markOne(t, c, "19", game.Cell{Text: "12"})); got != "0 "+slips.NotExtreme {
		t.Errorf("12 fits and is not the least: got %q", got)
	}
	note := markOne(t, c, "20", game.Cell{Text: "10 20"}).Note
	want := []rules.Pos{{Piles: rules.Piles{6, 20}}, {Piles: rules.Piles{6, 60}}}
	if note.Kind != kind.WrongLayer || note.Value != 20 || note.Rank != rules.W(1) || !reflect.DeepEqual(note.Line, want) {
		t.Errorf("at 20 Petya wins at once: got %+v", note)
	}
	for typed, want := range map[string]kind.Reason{"10": kind.TooFew, "10 10": kind.Repeated, "10 500": kind.OutOfRange} {
		if got := markOne(t, c, "20", game.Cell{Text: typed}).Note.Reason; got != want {
			t.Errorf("%q: got %s, want %s", typed, got, want)
		}
	}
}

func typedIn(answers ...string) Paper {
	s := Paper{Variant: 1, Answers: map[string]game.Cell{}}
	for i, text := range answers {
		s.Answers[fmt.Sprint(19+i)] = game.Cell{Text: text}
	}
	return s
}

func TestOtherVariant(t *testing.T) {
	set := setOf(t, usual, another)
	set.Variants[1].Games[0].Answers[0].Values = []int64{12} // in variant 1 this fits and is not the least
	c := New(set, Options{})
	for want, s := range map[string]Paper{
		"0 other-variant, 0 other-variant, 1": typedIn("12", "28 48", "18"),
		"0 not-extreme, 1, 1":                 typedIn("12", "10 19", "18"),
		"1, 0 wrong-layer, 1":                 typedIn("7", "28 48", "18"),
		"1, 0 wrong-layer, 0 blank":           typedIn("7", "28 48", ""),
	} {
		var got []string
		for _, m := range testkit.Must(c.Mark(s))(t).Marks {
			if got = append(got, verdict(m)); m.Note != nil && m.Note.Kind == kind.OtherVariant && m.Note.Variant != 2 {
				t.Errorf("matched variant %d", m.Note.Variant)
			}
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}

func TestSettledCellSurvivesJSON(t *testing.T) {
	c, s := New(setOf(t, usual), Options{}), typedIn("семь", "10 19", "18")
	if r := testkit.Must(c.Mark(s))(t); r.Total != 2 || r.Pending != 1 || r.Grade != 0 {
		t.Errorf("before: %+v", r)
	}
	s.Answers["19"] = game.Cell{Text: "семь", Address: "C2", Source: game.FromCSV, Settled: new(1)}
	var stored Paper
	if err := json.Unmarshal(testkit.Must(json.Marshal(s))(t), &stored); err != nil || !reflect.DeepEqual(s, stored) {
		t.Fatalf("%+v came back as %+v, %v", s, stored, err)
	}
	if r := testkit.Must(c.Mark(stored))(t); r.Total != 3 || r.Pending != 0 || r.Grade != 5 || r.Marks[0].Note != nil {
		t.Errorf("after: %+v", r)
	}
}

func TestScale(t *testing.T) {
	grades := map[string]string{"": "2345", "1,2,3": "2345", "2 3 3": "2235", "50%,60%,100%": "2245", "0,1,2": "3455"}
	for text, want := range grades {
		scale, got := testkit.Must(ParseScale(text))(t), ""
		for points := range 4 {
			got += fmt.Sprint(scale.grade(points, 3))
		}
		if got != want || testkit.Must(ParseScale(scale.String()))(t) != scale {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
	for _, text := range []string{"1,2", "3,2,1", "a,b,c", "0,0,0", "50%,70%,120%", "-1,2,3"} {
		if _, err := ParseScale(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
	unreachable := testkit.Must(ParseScale("50,70,90"))(t)
	if unreachable.Check(3) == nil {
		t.Error("a scale that nobody can reach was accepted")
	}
}

// Every published task accepts its own key, and explains any other answer, from many goroutines at once.
func TestPublishedTasks(t *testing.T) {
	for _, published := range testkit.Published(t, "[fks]*") {
		set := setOf(t, published.Task)
		c := New(set, Options{})
		var group sync.WaitGroup
		for shift := range int64(3) {
			group.Go(func() {
				s := Paper{Variant: 1, Answers: map[string]game.Cell{}}
				for _, answer := range set.Variants[0].Games[0].Answers {
					var text string
					for _, value := range answer.Values {
						text += fmt.Sprint(value+shift, " ")
					}
					s.Answers[answer.Label] = game.Cell{Text: text}
				}
				result, err := c.Mark(s)
				for _, m := range result.Marks {
					if right := shift == 0; (m.Points == 1) != right || (m.Note == nil) != right || m.Pending {
						t.Errorf("%s, %s, %q: %s", published.Name, m.Label, m.Cell.Text, verdict(m))
					}
				}
				if err != nil {
					t.Error(published.Name, err)
				}
			})
		}
		group.Wait()
	}
}

func TestARightAnswerThatAnotherVariantSharesIsNoMatch(t *testing.T) {
	set := setOf(t, usual, another)
	set.Variants[1].Games[0].Answers[2].Values = []int64{18}
	for _, m := range testkit.Must(New(set, Options{}).Mark(typedIn("29", "10 19", "18")))(t).Marks {
		if m.Note != nil && m.Note.Kind == kind.OtherVariant {
			t.Errorf("task %s is put down to variant %d", m.Label, m.Note.Variant)
		}
	}
}
