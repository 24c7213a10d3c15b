package solver_test

import (
	"fmt"
	"strings"
	"testing"

	kit "kucha/internal/testing/testkit"
	"kucha/solver"
)

func TestAudit(t *testing.T) {
	t.Parallel()
	// Here L1 is 24, W2 is 8, 22 and 23, and L2 is 21.
	for _, c := range []struct {
		question, illPosed string
		differs            bool
	}{
		{"19 = { find = 'all', where = 'L1', answer = [24] }", "", false},
		{"19 = { find = 'min', where = 'L1', answer = [25] }", "", true},
		{"20 = { find = 'min2', where = 'W2', answer = [22, 8] }", "", true},
		{"20 = { find = 'min2', where = 'W2', answer = [22, 8], descending = true }", "", false},
		{"20 = { find = 'all', where = 'W2' }", "", false},
		{"20 = { find = 'count', where = 'W0', answer = 0 }", "", false},
		{"19 = { find = 'min', where = 'W0', answer = [1] }", "no value meets", true},
		{"20 = { find = 'min2', where = 'L1' }", "there is only 1", false},
		{"20 = { find = 'minmax', where = 'L1' }", "there is only 1", false},
		{"21 = { find = 'all', where = 'W2' }", "expects 1 value", false},
		{"1 = { find = 'all', where = 'W2', answer = [8] }", "expects 1 value", true},
		{"1 = { find = 'all', where = 'W2', text = 'Найдите два таких значения S.' }", "expects 2 values", false},
	} {
		g := kit.Game(t, "moves = '+1, +2, *3'\nend = 'a > 73'\nstart = 'S'\n[ask]\n"+c.question)
		f := kit.Must(solver.New(g, solver.Light).Audit())(t)[0]
		warnedRightly := (f.IllPosed == nil) == (c.illPosed == "") && strings.Contains(fmt.Sprint(f.IllPosed), c.illPosed)
		if f.Differs() != c.differs || !warnedRightly {
			t.Errorf("%s: got %v, %v, differs %v", c.question, f.Values, f.IllPosed, f.Differs())
		}
	}
}

func TestQuestionsShareOneBudget(t *testing.T) {
	t.Parallel()
	questions := strings.Repeat("count S * S % 1000003 == 4;", 29) + "min W1"
	g := kit.Game(t, task(`"-1"`, "start = 'S'; vary = { S = '1..3000000' }", questions))
	if _, err := solver.New(g, solver.Full).Key(); !strings.Contains(fmt.Sprint(err), "split the questions") {
		t.Errorf("got %v", err)
	}
}
