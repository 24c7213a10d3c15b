package diagnosis_test

import (
	"strings"
	"testing"

	"kucha/game"
	"kucha/internal/kind"
	"kucha/internal/kind/piles/diagnosis"
	kit "kucha/internal/testing/testkit"
	"kucha/solver/slips"
)

// Its key is 64; 32 and 63; 62.
const exam = "moves = '+1, *2'\nend = 'a >= 129'\nstart = 'S'"

func diagnoser(t *testing.T, task string) kind.Diagnoser {
	g := kit.Game(t, task)
	return diagnosis.New(g, kit.Key(t, g.Task), diagnosis.ExamineValue)
}

func given(key game.Answers) (answers []kind.Given) {
	for i, answer := range key {
		answers = append(answers, kind.Given{Question: i, Values: answer.Values})
	}
	return answers
}

func TestOneAnswerIsExplained(t *testing.T) {
	d := diagnoser(t, exam)
	for _, test := range []struct {
		question int
		values   []int64
		kind     string
		reason   kind.Reason
	}{
		{0, []int64{33}, slips.AnyVsEvery, kind.OtherLayer},
		{0, []int64{100}, kind.WrongLayer, kind.OtherLayer},
		{0, []int64{500}, kind.WrongLayer, kind.OutOfRange},
		{0, []int64{64, 65}, kind.WrongLayer, kind.TooMany},
		{1, []int64{32, 32}, kind.WrongLayer, kind.Repeated},
	} {
		if note := d.Explain(test.question, test.values); note.Kind != test.kind || note.Reason != test.reason {
			t.Errorf("%v: got %s, %s", test.values, note.Kind, note.Reason)
		}
	}
}

func TestTheKeyOfAMisreadTaskIsTracedToItsLine(t *testing.T) {
	const task = "moves = '-3, -5, /4'\nend = 'a <= 30'\nstart = 'S'"
	d := diagnoser(t, task)
	if cause := d.Trace(given(kit.Key(t, kit.Task(t, task)))); cause != nil {
		t.Errorf("right answers have the cause %+v", cause)
	}
	cause := d.Trace(given(kit.Key(t, kit.Task(t, strings.Replace(task, "<=", "<", 1)))))
	if cause == nil || cause.Kind != slips.Threshold || !strings.HasPrefix(cause.Ways[0][0].Lines[0].Wrong, "if a < 30:") {
		t.Errorf("got %+v", cause)
	}
	stray := []kind.Given{{Question: 0, Values: []int64{77}}, {Question: 2, Values: []int64{301}}}
	if cause := d.Trace(stray); cause != nil {
		t.Errorf("stray answers have the cause %+v", cause)
	}
}
