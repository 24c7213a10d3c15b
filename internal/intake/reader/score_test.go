package reader_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/intake/reader"
	"kucha/internal/kind/kinds"
	kit "kucha/internal/testing/testkit"
	"kucha/solver"
)

// sample is a line of the file of real statements, which are not the project's to keep.
type sample struct {
	ID, Text string
	// Expect is "read", "refuse" or "either".
	Expect  string
	Answers [][]int64
}

// samples reads the file that KUCHA_STATEMENTS names, or else those in the folder beside the project.
func samples(t testing.TB) (all []sample) {
	var data []byte
	pattern := os.Getenv("KUCHA_STATEMENTS")
	for _, file := range kit.Must(filepath.Glob(pattern))(t) {
		data = append(data, kit.Must(os.ReadFile(file))(t)...)
	}
	if data == nil {
		t.Skip("KUCHA_STATEMENTS names no real statements")
	}
	for line := range strings.Lines(string(data)) {
		var s sample
		if err := json.Unmarshal([]byte(line), &s); err != nil {
			t.Fatal(err)
		}
		all = append(all, s)
	}
	return all
}

func solve(task game.Task) (game.Answers, error) {
	g, err := kinds.Open(task)
	if err != nil {
		return nil, err
	}
	return g.Solver(solver.Full).Key()
}

// answer gives the answers to all the tasks of a text, or else the reasons for a refusal.
func answer(t testing.TB, text string) (answers [][]int64, refusals []string) {
	statements, err := reader.Read(text)
	if err != nil {
		t.Fatal(err)
	}
	if len(statements) == 0 {
		return nil, []string{"no task"}
	}
	for _, s := range statements {
		if s.Whole() {
			key, err := solve(s.Task)
			if err != nil {
				return nil, []string{err.Error()}
			}
			s.Problems = s.Check(key, solve)
			for _, a := range key {
				answers = append(answers, a.Values)
			}
		}
		for _, unread := range s.Unread {
			refusals = append(refusals, "unread: "+unread.Text)
		}
		for _, p := range s.Problems {
			refusals = append(refusals, p.Message.Key+": "+msg.Russian.Show(p.Message))
		}
	}
	return answers, refusals
}

func TestRealStatementsAreReadAndNeverMisread(t *testing.T) {
	t.Parallel()
	readable, read := 0, 0
	for _, s := range samples(t) {
		answers, refusals := answer(t, s.Text)
		if s.Expect == "read" {
			readable++
		}
		switch {
		case len(refusals) > 0 && s.Expect == "read":
			t.Logf("%s is refused:\n%s", s.ID, strings.Join(refusals, "\n"))
		case len(refusals) > 0:
		case s.Expect == "refuse" || !slices.EqualFunc(answers, s.Answers, slices.Equal):
			t.Errorf("%s is misread: %v, not %v", s.ID, answers, s.Answers)
		case s.Expect == "read":
			read++
		}
	}
	if t.Logf("read %d of %d", read, readable); read*10 < readable*9 {
		t.Error("fewer than 90% are read")
	}
}
