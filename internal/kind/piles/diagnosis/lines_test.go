package diagnosis_test

import (
	"bytes"
	"encoding/json"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/piles/diagnosis"
	"kucha/internal/kind/piles/python"
	kit "kucha/internal/testing/testkit"
	"kucha/solver"
	"kucha/solver/slips"
)

// One interpreter runs all the programs, each distinct one once, and gives the numbers of each line printed.
const runner = `
import functools, json, sys

@functools.cache
def run(program):
    printed = []
    try:
        exec(program, {"print": lambda label, *values: printed.append(sorted(values))})
    except ValueError:  # min of nothing
        pass
    return printed

json.dump([run(program) for program in json.load(sys.stdin)], sys.stdout)
`

func printedBy(t *testing.T, programs []string) (answers [][][]int64) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("skipped: python3 is not installed")
	}
	cmd := exec.Command("python3", "-X", "utf8", "-c", runner)
	cmd.Stdin = bytes.NewReader(kit.Must(json.Marshal(programs))(t))
	if out, err := cmd.CombinedOutput(); err != nil || json.Unmarshal(out, &answers) != nil {
		t.Fatal(err, string(out))
	}
	return answers
}

// edits are what pupils do to the text of the printed program: each a pattern and its replacement, or two of those.
var edits = [][]string{
	{`m % 2 == 0`, `m == 0`}, {`else all`, `else any`}, {`, unlucky=True`, ``},
	{`([<>])= (\d+):`, `$1 $2:`}, {`([<>]) (\d+):`, `$1= $2:`},
	{`//`, `/`}, {`(\w) // 2`, `($1 + 1) // 2`}, {`\((\w) \+ 1\) // 2`, `$1 // 2`}, {`\((\w) \+ 1\) // 2`, `$1 / 2`},
	{`\((\w) \+ 1\) // 2`, `$1 // 2 + 1`}, {`(\w) // (\d)`, `round($1 / $2)`},
	{`not f\([^)]*, [12]\) and `, ``}, {`not f\([^)]*, 2\) and `, ``}, {`min\(\[`, `max([`},
	{`range\(\d+,`, `range(1,`}, {`, \d+\) if`, `, 50) if`},
	{`f\(\d+, S`, `f(9, S`}, {`if a \+ b`, `if b`}, {`if a \+ b`, `if a + a`},
	{`f\(a [-+] \d, b, m - 1\), `, ``}, {`f\(a [-+*/]+ \d, b, m - 1\), `, ``}, {`f\(a [-+] \d, m - 1\), f`, `f`},
	{`\(a, b \* `, `(a, a * `}, {`\(a, b ([-+]) `, `(a, a $1 `}, {`\(a \* (\d), b`, `(a * $1, a`},
	{`\(a ([-+*/]+ \d), b`, `(a $1, b $1`, `\(a, b ([-+*/]+ \d)`, `(a $1, b $1`}, {`\(a \+ (\d), b`, `(a + $1, b + $1`},
	{`([<>])= (\d+):`, `$1 $2:`, `else all`, `else any`},
	{`(\w) // 2`, `($1 + 1) // 2`, `not f\([^)]*, [12]\) and `, ``},
}

// The edited programs are run, their answers diagnosed, and then the lines of each diagnosis are run too.
func TestTheLinesShownPrintThePupilsAnswers(t *testing.T) {
	t.Parallel()
	type work struct {
		diagnoser      kind.Diagnoser
		printed, typed string
		questions      int
	}
	var works []work
	for _, source := range []string{
		"moves = '+4, *2'\nend = 'a + b >= 133'\nstart = '17, S'",
		"moves = '+1, *3'\nend = 'a + b > 64'\nstart = 'S, 6'",
		"moves = '+1..2, *2'\nend = 'a >= 51'\nstart = 'S'",
		"moves = '-3, -5, /4'\nend = 'a <= 8'\nstart = 'S'",
		"moves = '-2, /2 up'\nend = 'a < 21'\nstart = 'S'",
		"moves = '-5, /2'\nend = 'a <= 3'\nstart = 'S'\nvary.S = '1..60'",
		"moves = '-1, /2 up'\nend = 'a + b <= 20'\nstart = '10, S'\nvary.S = '11..70'\n" +
			"ask.19 = { find = 'max', where = 'blunder' }\nask.20 = { find = 'minmax', where = 'W2' }\n" +
			"ask.21 = { find = 'all', where = 'L2' }",
		"moves = '-3, /2'\nend = 'a + b <= 19'\nstart = '5, S'\nvary.S = '15..99'",
	} {
		g := kit.Game(t, source)
		key := kit.Key(t, g.Task)
		printed := kit.Must(python.Program(solver.New(g, solver.Full), key, msg.Russian))(t)
		d := diagnosis.New(g, key, diagnosis.ExamineValue)
		for _, edit := range edits {
			typed := printed
			for pair := range slices.Chunk(edit, 2) {
				typed = regexp.MustCompile(pair[0]).ReplaceAllString(typed, pair[1])
			}
			if typed != printed {
				works = append(works, work{d, printed, typed, len(key)})
			}
		}
	}
	var shown []string
	var want [][][]int64
	kinds := map[string]int{}
	for i, answers := range printedBy(t, lists.Map(works, func(w work) string { return w.typed })) {
		sheet := make([]kind.Given, works[i].questions)
		for question := range sheet {
			sheet[question].Question = question
			if question < len(answers) {
				sheet[question].Values = answers[question]
			}
		}
		cause := works[i].diagnoser.Trace(sheet)
		if cause == nil {
			continue
		}
		for _, way := range cause.Ways {
			if program := withLines(t, works[i].printed, way); program != works[i].printed {
				shown, want = append(shown, program), append(want, answers)
				kinds[way[0].Slip.Kind]++
			}
		}
	}
	for i, got := range printedBy(t, shown) {
		if !slices.EqualFunc(got, want[i], slices.Equal) {
			t.Errorf("%s\nprints %v, not %v", shown[i], got, want[i])
		}
	}
	if t.Log(len(works), len(shown), kinds); len(shown) < 100 || len(kinds) < 14 {
		t.Errorf("lines were shown only for %v", kinds)
	}
}

func withLines(t *testing.T, program string, way []kind.Bug) string {
	for _, bug := range way {
		for _, line := range bug.Lines {
			if strings.Count(program, line.Right) != 1 {
				t.Errorf("%s\nis not a line of\n%s", line.Right, program)
			}
			program = strings.Replace(program, line.Right, line.Wrong, 1)
		}
	}
	return program
}

func TestSlipsWithTheSameAnswersAreAllNamed(t *testing.T) {
	t.Parallel()
	const demo2026 = "moves = '-3, -5, /4'\nend = 'a <= 30'\nstart = 'S'"
	const demo2027 = "moves = '+4, *2'\nend = 'a + b >= 133'\nstart = '17, S'"
	for _, test := range []struct {
		task    string
		answers [][]int64
		kind    string
		lines   []string
	}{
		{demo2026, [][]int64{{124}, {127, 128}, {508}}, slips.ExactMove, []string{"return m == 0"}},
		{demo2026, [][]int64{{121}, {124, 125}, {129}}, slips.Rounding, []string{"f((a + 3) // 4,", "f(a / 4,"}},
		{demo2027, [][]int64{{65}, {61, 62}}, kind.OneOf, []string{"f(a * 2, b, m - 1)]", "f(a, a * 2, m - 1)"}},
	} {
		var sheet []kind.Given
		for i, values := range test.answers {
			sheet = append(sheet, kind.Given{Question: i, Values: values})
		}
		cause := diagnoser(t, test.task).Trace(sheet)
		has := func(way []kind.Bug, line string) bool { return strings.Contains(way[0].Lines[0].Wrong, line) }
		if cause == nil || cause.Kind != test.kind || !slices.EqualFunc(cause.Ways, test.lines, has) {
			t.Errorf("%v: got %+v", test.answers, cause)
		}
	}
}
