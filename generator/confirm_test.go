package generator

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"testing"

	"kucha/game"
	"kucha/internal/kind"
	kit "kucha/internal/testing/testkit"
	"kucha/solver"
)

func TestAnswersFarIntoAnOpenRangeAreConfirmed(t *testing.T) {
	t.Parallel()
	g := kit.Game(t, `moves = "-1, /2 exact"
end = "a == 30000"
start = "S"
ask.1 = { find = "max", where = "W1" }
ask.2 = { find = "count", where = "W1" }
ask.3 = { find = "min", where = "S > 90000" }`)
	v, _, err := Exactly(g.Task, solver.Full)
	if got := fmt.Sprint(v.Answers); err != nil || got != "[{1 [60000]} {2 [2]} {3 [90001]}]" {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestAWrongKeyIsNotConfirmed(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"fipi-demo-2026", "fipi-demo-2027"} { // an open range and a closed one
		task := kit.Published(t, name)[0].Task
		for _, off := range []int64{-1, 1} {
			v := game.Variant{Games: []game.Game{{Task: task, Answers: kit.Key(t, task)}}}
			v.Games[0].Answers[2].Values[0] += off
			if err := confirm(v.Games[0]); !errors.Is(err, kind.ErrUnconfirmed) {
				t.Errorf("%s: got %v", name, err)
			}
		}
	}
}

// The file was written by the first release. Never edit it: later versions must open it as it is.
func TestASetOfFormat1OpensWhole(t *testing.T) {
	t.Parallel()
	stored := kit.Must(os.ReadFile(kit.Data(t, "stored", "set-1.json")))(t)
	set := kit.Must(game.ReadSet(bytes.NewReader(stored)))(t)
	if len(set.Variants) != 17 || set.Title != "Образец" {
		t.Fatalf("%d variants of %q", len(set.Variants), set.Title)
	}
	for _, v := range set.Variants {
		if key := kit.Key(t, v.Games[0].Task); !key.Equal(v.Games[0].Answers) {
			t.Errorf("variant %d: solved as %v, stored as %v", v.Number, key, v.Games[0].Answers)
		}
	}
}
