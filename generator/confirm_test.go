package generator

import (
	"errors"
	"fmt"
	"testing"

	"kucha/game"
	"kucha/internal/msg"
	kit "kucha/internal/testkit"
	"kucha/solver"
)

func TestAnswersFarIntoAnOpenRangeAreConfirmed(t *testing.T) {
	g := kit.Game(t, `moves = "-1, /2 exact"
end = "a == 30000"
start = "S"
ask.1 = { find = "max", where = "W1" }
ask.2 = { find = "count", where = "W1" }
ask.3 = { find = "min", where = "S > 90000" }`)
	v, _, err := Variant(g.Task, solver.Full)
	if got := fmt.Sprint(v.Answers); err != nil || got != "[{1 [60000]} {2 [2]} {3 [90001]}]" {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestAWrongKeyIsNotConfirmed(t *testing.T) {
	for _, name := range []string{"fipi-demo-2026", "fipi-demo-2027"} { // an open range and a closed one
		task := kit.Published(t, name)[0].Task
		for _, off := range []int64{-1, 1} {
			v := game.Variant{Task: task, Answers: kit.Must(solver.Solve(task))(t)}
			v.Answers[2].Values[0] += off
			if err := confirm(&v); !errors.Is(err, msg.New("generate.unconfirmed")) {
				t.Errorf("%s: got %v", name, err)
			}
		}
	}
}
