package checker_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"kucha/checker"
	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
)

var (
	variants = flag.Int("variants", 48, "how many exam variants the rates of diagnosis are measured on")
	seed     = flag.Int64("seed", 1, "the seed of those variants")
)

func marked(t *testing.T, c *checker.Checker, v *game.Variant, answers [][]int64) checker.Result {
	s := checker.Paper{Variant: v.Number, Answers: map[string]game.Cell{}}
	for i, values := range answers {
		s.Answers[v.Games[0].Answers[i].Label] = game.Cell{Text: msg.Join(values, " ")}
	}
	return kit.Must(c.Mark(s))(t)
}

type rate struct{ hits, of int }

func (r rate) with(hit bool) rate {
	if r.of++; hit {
		r.hits++
	}
	return r
}

func (r rate) percent() float64 { return 100 * float64(r.hits) / float64(r.of) }
func (r rate) String() string   { return fmt.Sprintf("%.1f%% of %d", r.percent(), r.of) }

// pupilsWork is what a faulty program printed.
type pupilsWork struct {
	Bug, Style string
	Answers    [][]int64
}

func runFaultyPrograms(t *testing.T, set *game.Set) (byVariant [][]pupilsWork) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("skipped: python3 is not installed")
	}
	var tasks, complaints bytes.Buffer
	if err := set.WriteJSON(&tasks); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command("python3", "-X", "utf8", "testdata/pupils.py")
	cmd.Stdin, cmd.Stderr = &tasks, &complaints
	out, err := cmd.Output()
	if err != nil || json.Unmarshal(out, &byVariant) != nil {
		t.Fatal(err, complaints.String())
	}
	return byVariant
}

// verdicts says whether a result's diagnosis is the bug alone; has it, perhaps among others; or blames something
// else. Named says that the bug is mentioned at least as a possibility.
func verdicts(result checker.Result, bug string) (alone, diagnosed, blamed, named bool) {
	isBug := func(name string) bool { return slices.Contains(strings.Split(bug, "+"), name) }
	for _, d := range result.Diagnoses() {
		diagnosed = slices.ContainsFunc(kind.KindsOf(slices.Concat(d.Ways...)), isBug)
		return isBug(d.Kind), diagnosed, !diagnosed, diagnosed
	}
	return false, false, false, slices.ContainsFunc(result.Marks, func(m checker.Mark) bool {
		return m.Note != nil && (isBug(m.Note.Kind) || m.Note.Slip != nil && isBug(m.Note.Slip.Kind))
	})
}

func TestFaultyProgramsGetTheirBugNamed(t *testing.T) {
	set := testsets.Generated(t, "exam", *variants, *seed)
	c := checker.New(set, checker.Options{})
	alone, diagnosed, blamed, named := map[string]rate{}, map[string]rate{}, map[string]rate{}, map[string]rate{}
	for i, works := range runFaultyPrograms(t, set) {
		for _, work := range works {
			result := marked(t, c, &set.Variants[i], work.Answers)
			if work.Bug == "" && result.Total != 3 {
				t.Errorf("%+v: the right program in the style %s gives %v", set.Variants[i], work.Style, work.Answers)
			}
			if !slices.ContainsFunc(result.Marks, func(m checker.Mark) bool { return m.Points == 0 && !m.Blank }) {
				continue // the bug did no harm, or left nothing to go by
			}
			only, sure, other, mentioned := verdicts(result, work.Bug)
			for _, row := range []string{work.Bug, "all"} {
				diagnosed[row], named[row] = diagnosed[row].with(sure), named[row].with(mentioned)
				alone[row], blamed[row] = alone[row].with(only), blamed[row].with(other)
			}
		}
	}
	for _, bug := range slices.Sorted(maps.Keys(named)) {
		t.Logf("%-24s diagnosed %v, alone %.1f%%, named %.1f%%, another blamed %.1f%%",
			bug, diagnosed[bug], alone[bug].percent(), named[bug].percent(), blamed[bug].percent())
	}
	if blamed["all"].percent() > 4 {
		t.Errorf("another slip is blamed for %v", blamed["all"])
	}
	if named["all"].percent() < 90 || diagnosed["all"].percent() < 85 {
		t.Errorf("the bug is named for only %v, and in the diagnosis for %v", named["all"], diagnosed["all"])
	}
}

// noises spoil one answer of a variant, whose largest value is given.
var noises = map[string]func(r *rand.Rand, key []int64, largest int64) []int64{
	"uniform": func(r *rand.Rand, key []int64, largest int64) []int64 {
		return each(key, func(int64) int64 { return 1 + r.Int64N(2*largest) })
	},
	"off by one":       func(r *rand.Rand, key []int64, _ int64) []int64 { return each(key, missBy(r, 1)) },
	"within 3":         func(r *rand.Rand, key []int64, _ int64) []int64 { return each(key, missBy(r, 3)) },
	"within 5":         func(r *rand.Rand, key []int64, _ int64) []int64 { return each(key, missBy(r, 5)) },
	"within 10":        func(r *rand.Rand, key []int64, _ int64) []int64 { return each(key, missBy(r, 10)) },
	"shifted by one":   func(r *rand.Rand, key []int64, _ int64) []int64 { return shifted(key, missBy(r, 1)(0)) },
	"shifted within 3": func(r *rand.Rand, key []int64, _ int64) []int64 { return shifted(key, missBy(r, 3)(0)) },
}

func missBy(r *rand.Rand, most int64) func(int64) int64 {
	return func(value int64) int64 { return value + (1+r.Int64N(most))*(2*r.Int64N(2)-1) }
}

func shifted(key []int64, by int64) []int64 { return each(key, func(v int64) int64 { return v + by }) }

func each(key []int64, change func(int64) int64) (values []int64) {
	for _, value := range key {
		values = append(values, change(value))
	}
	slices.Sort(values)
	return values
}

func TestRandomSheetsGetNoDiagnosis(t *testing.T) {
	const sheetsEach = 8
	set := testsets.Generated(t, "exam", 2**variants, *seed)
	c := checker.New(set, checker.Options{})
	for _, name := range slices.Sorted(maps.Keys(noises)) {
		r, byCells, all := rand.New(rand.NewPCG(2, 2)), [3]rate{}, rate{}
		for i := range len(set.Variants) * sheetsEach * len(byCells) {
			v, cells := &set.Variants[i/sheetsEach%len(set.Variants)], i/sheetsEach/len(set.Variants)
			answers := [][]int64{v.Games[0].Answers[0].Values, v.Games[0].Answers[1].Values, v.Games[0].Answers[2].Values}
			largest := slices.Max(slices.Concat(answers...))
			for _, spoilt := range r.Perm(len(answers))[:cells+1] {
				answers[spoilt] = noises[name](r, answers[spoilt], largest)
			}
			result := marked(t, c, v, answers)
			diagnosed := result.Diagnoses() != nil
			byCells[cells], all = byCells[cells].with(diagnosed), all.with(diagnosed)
		}
		t.Logf("%-16s %v; with one, two and three cells wrong: %v", name, all, byCells)
		if all.percent() > 2 {
			t.Errorf("%s: too many sheets get a diagnosis: %v", name, all)
		}
	}
}
