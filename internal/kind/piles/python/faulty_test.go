package python_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"kucha/game"
	"kucha/internal/base/msg"
	kit "kucha/internal/testing/testkit"
	"kucha/solver"
	"kucha/solver/rules"
	"kucha/solver/slips"
)

// The line that a pupil is shown, put into the solution's program, must print what the slip leads to.
func TestFaultyLinesPrintTheFaultyAnswers(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("skipped: python3 is not installed")
	}
	// The other kinds change a line for each question, or one that the whole program writes otherwise.
	kinds := []string{slips.Threshold, slips.Rounding, slips.MissedMove, slips.OnePile, slips.NotSum}
	var programs, want string
	for _, source := range []string{
		"moves = '+1, *3'\nend = 'a + b >= 65'\nstart = '6, S'",
		"moves = '-1, -3, /2 up'\nend = 'a <= 20'\nstart = 'S'\nvary.S = '21..200'",
		"moves = '-3, -5, /4'\nend = 'a <= 30'\nstart = 'S'\nvary.S = '31..600'",
	} {
		g := kit.Must(rules.Compile(kit.Task(t, source)))(t)
		program := short(t, g.Task)
		for _, slip := range slips.All(g) {
			key := kit.Must(solver.New(slip.Game, solver.Full).Key())(t)
			unanswered := slices.ContainsFunc(key, func(a game.Answer) bool { return len(a.Values) == 0 })
			if unanswered || !slices.Contains(kinds, slip.Kind) {
				continue
			}
			wrong, right := program.Faulty(g, &slip, 0)
			indent := strings.NewReplacer("\n", "\n    ")
			programs += strings.Replace(program.Text, indent.Replace(right), indent.Replace(wrong), 1)
			for _, answer := range key {
				want += answer.Label + ": " + msg.Join(answer.Values, " ") + "\n"
			}
		}
	}
	cmd := exec.Command("python3", "-X", "utf8", "-")
	cmd.Stdin = strings.NewReader(programs)
	got := strings.ReplaceAll(string(kit.Must(cmd.Output())(t)), "\r", "")
	if got != want || strings.Count(want, "19:") < 15 {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
