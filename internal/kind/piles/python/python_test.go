package python_test

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"

	"kucha/internal/base/msg"
	"kucha/internal/kind/piles/python"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
	"kucha/solver"
	"kucha/solver/rules"
)

// One interpreter runs all the programs, each with names of its own.
const runner = `
import json, sys
for program in json.load(sys.stdin):
    try:
        exec(program, {})
    except Exception as error:
        print(repr(error))
    print("===")
`

func TestProgramsPrintTheKey(t *testing.T) {
	t.Parallel()
	tasks := testsets.EveryKind(t, 3)
	for _, source := range []string{
		"moves = ['+1', '-1']\nend = 'a == 0'\nallow = 'a <= 5'\nstart = 'p'\nvary.p = '1..5'\n" +
			"ask.1 = { find = 'all', where = 'draw', descending = true }",
		"moves = ['larger: /2..3 up', 'both: -1', 'pass once']\nno_repeat = 'own'\nstart = '4, S'\nvary.S = '0..12'\n" +
			"ask.1 = { find = 'sum', where = 'W2 or some(L and b > a)', of = 'b - a' }",
		"moves = ['+1', '*2']\nend = 'a >= 129'\nstart = '2 * S + 1'\nask.1 = { find = 'min2', where = 'W0' }\n" +
			"ask.2 = { find = 'minmax', where = 'every(W1 or over)', descending = true }",
		"moves = ['-1..3']\nstart = 'S'\nvary.S = '1001..'\nask.1 = { find = 'min2', where = 'L' }",
	} {
		tasks = append(tasks, kit.Named{Name: source, Task: kit.Game(t, source).Task})
	}
	for r := rand.New(rand.NewPCG(5, 5)); len(tasks) < 650; {
		task := kit.RandomTask(r, 8)
		if _, err := solver.New(kit.Must(rules.Compile(task))(t), solver.Light).Key(); err == nil {
			tasks = append(tasks, kit.Named{Name: "a random task", Task: task})
		}
	}
	requirePrintedKeys(t, tasks)
}

func requirePrintedKeys(t *testing.T, tasks []kit.Named) {
	t.Helper()
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("skipped: python3 is not installed")
	}
	var programs, want []string
	for _, task := range tasks {
		s := solver.New(kit.Must(rules.Compile(task.Task))(t), solver.Full)
		key := kit.Must(s.Key())(t)
		programs = append(programs, kit.Must(python.Program(s, key, msg.Russian))(t))
		var lines string
		for _, answer := range key {
			lines += strings.TrimSpace(answer.Label+": "+msg.Join(answer.Values, " ")) + "\n"
		}
		want = append(want, lines)
	}
	cmd := exec.Command("python3", "-X", "utf8", "-c", runner)
	cmd.Stdin = bytes.NewReader(kit.Must(json.Marshal(programs))(t))
	got := strings.Split(strings.ReplaceAll(string(kit.Must(cmd.Output())(t)), "\r", ""), "===\n")
	for i, task := range tasks {
		if got[i] != want[i] {
			t.Errorf("%s\n%s\nprints\n%swant\n%s", task.Name, programs[i], got[i], want[i])
		}
	}
}
