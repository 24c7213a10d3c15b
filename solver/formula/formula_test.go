package formula

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/solver/internal/throw"
)

func compile(source string) (*Formula, error) {
	e, err := Parse(source)
	if err != nil {
		return nil, err
	}
	return Compile(e, Scope{"a", "b"})
}

func evaluate(source string, a, b int64) (value int64, err error) {
	defer throw.Catch(&err)
	f, err := compile(source)
	if err != nil {
		return 0, err
	}
	return f.Eval(Env{A: a, B: b}), nil
}

func TestValuesArePythons(t *testing.T) {
	for source, want := range map[string]int64{
		"a + b * 2": 1, "a // b": -3, "a % b": -2, "-a // 2": -4, "-a % 3": 2, "a - b - 1": 9, "a - (b - 1)": 11,
		"a > b": 1, "a == 7 and b": -3, "0 or a": 7, "not a == 3": 1,
		"1 if b > 0 else 2 if a > 9 else 3": 3, "True + true": 2,
		"min(a, b, 0)": -3, "max(a, 9)": 9, "abs(b)": 3, "0 and a // 0": 0, "a if a else 1 // 0": 7,
		"prime(a)": 1, "prime(1)": 0, "prime(b)": 0, "prime(2)": 1, "prime(1009 * 1013)": 0, "prime(1000000007)": 1,
		"а ≥ 7": 1, "a ≤ 6": 0, "a ≠ b": 1, "a × 2 − 1": 13, "a – 1": 6, "a ÷ 2": 3, "\u00a0a > = 7\u200b ": 1, "a +\n1": 8,
	} {
		if got, err := evaluate(source, 7, -3); got != want || err != nil {
			t.Errorf("%q = %d, %v; want %d", source, got, err, want)
		}
	}
}

func TestFaults(t *testing.T) {
	for key, sources := range map[string][]string{
		"formula.syntax": {
			"", "a +", "2a", "a ** 2", "1.5", `"a"`, "a[0]", "a # b", "a & b", "a in b", "~a", "min(*a)", "()",
			"010", "(a", "a)", "a b", "a if b", "-not a", "1 + (a, b)", "(a, b) + 1", "a,",
		},
		"formula.one":        {"a, b"},
		"formula.chained":    {"1 < a < 5"},
		"formula.equals":     {"a = 5", "a => 5"},
		"formula.slash":      {"a / 2"},
		"formula.big":        {"9223372036854775808"},
		"formula.two_args":   {"min(a)"},
		"formula.one_arg":    {"abs(a, b)"},
		"formula.function":   {"sqrt(a)"},
		"formula.name":       {"c", "A"},
		"formula.where_only": {"some(a)"},
		"formula.long":       {strings.Repeat("1", MaxLength+1)},
		"formula.deep":       {strings.Repeat("(", 900) + "a" + strings.Repeat(")", 900), strings.Repeat("-", 900) + "a"},
		"formula.zero":       {"a // (b + 3)", "a % 0"},
		"formula.overflow":   {"a * 9223372036854775807", "9223372036854775807 + a", "b - 9223372036854775805"},
	} {
		for _, source := range sources {
			if _, err := evaluate(source, 7, -3); !errors.Is(err, msg.New(key)) {
				t.Errorf("%.30q: got %v, want %s", source, err, key)
			}
		}
	}
	if _, err := evaluate("a//(b+3)", 7, -3); !strings.Contains(fmt.Sprint(err), "a // (b + 3) at a = 7, b = -3") {
		t.Errorf("the formula and the position are not named: %v", err)
	}
}

func TestEveryKindOfNestingReachesTheLimit(t *testing.T) {
	for shape, want := range map[string]int64{
		"(X)": 7, "(1 + X)": 107, "(X * 1)": 7, "abs(X)": 7, "max(X, b)": 7, "min(9, X)": 7, "-X": 7, "-(X)": 7, "+X": 7,
		"not X": 1, "(not X)": 1, "0 if b > 0 else X": 7, "(X if a else 0)": 7, "(1 and X)": 7, "(0 < X)": 1,
	} {
		source := "a"
		for range MaxNesting {
			source = strings.Replace(shape, "X", source, 1)
		}
		if got, err := evaluate(source, 7, -3); got != want || err != nil {
			t.Errorf("%s: got %d, %v; want %d", shape, got, err, want)
		}
		if _, err := Parse(strings.Replace(shape, "X", source, 1)); !errors.Is(err, msg.New("formula.deep")) {
			t.Errorf("%s, once more: got %v", shape, err)
		}
	}
	if got, err := evaluate("a"+strings.Repeat("+(1)", 400), 7, 0); got != 407 {
		t.Errorf("a long sum: got %d, %v", got, err)
	}
}

func randomSource(r *rand.Rand, depth int) string {
	one := func(options ...string) string { return options[r.IntN(len(options))] }
	if depth == 0 {
		return one("a", "b", "a", "b", "0", "1", "2", "7", "-3", "True", "4611686018427387904")
	}
	shape := one("(X "+one("+", "-", "*", "//", "%")+" X)", "(X "+one("<", "<=", ">", ">=", "==", "!=", "and", "or")+" X)",
		one("(-X)", "(not X)", "abs(X)", "prime(X)", "min(X, X)", "max(X, X, X)", "(X if X else X)"))
	for range strings.Count(shape, "X") {
		shape = strings.Replace(shape, "X", randomSource(r, r.IntN(depth)), 1)
	}
	return shape
}

// checkFormula wants printing to keep the meaning, and the bounds to cover the value.
func checkFormula(t *testing.T, source string, a, b int64, box Box) {
	f, err := compile(source)
	if err != nil {
		if shown := err.Error(); strings.HasPrefix(shown, "‹") {
			t.Fatalf("%q: %s", source, shown)
		}
		return
	}
	printed, err := Parse(f.String())
	if errors.Is(err, msg.New("formula.long")) || errors.Is(err, msg.New("formula.deep")) {
		return
	}
	if err != nil || printed.String() != f.String() {
		t.Fatalf("%q prints as %q, which reads as %v, %v", source, f, printed, err)
	}
	value, err := evaluate(source, a, b)
	if again, failure := evaluate(f.String(), a, b); again != value || (err == nil) != (failure == nil) {
		t.Fatalf("%q = %d, but %q = %d", source, value, f, again)
	}
	if bounds := f.Bounds(&box); err == nil && !bounds.Has(min(max(value, -span.Inf), span.Inf)) {
		t.Fatalf("%q = %d at %d, %d, outside %v for %v", source, value, a, b, bounds, box[:2])
	}
}

func TestPrintingAndBoundsOfRandomFormulas(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	around := func(n int64) span.Span {
		return span.Span{Lo: n - r.Int64N(3), Hi: []int64{n, n + 4, span.Inf}[r.IntN(3)]}
	}
	for range 10_000 {
		a, b := r.Int64N(20)-5, r.Int64N(20)-5
		checkFormula(t, randomSource(r, 4), a, b, Box{around(a), around(b)})
	}
}

func FuzzFormula(f *testing.F) {
	for _, seed := range []string{
		"a + b >= 65", "a // 2 if a % 2 == 0 else a - 2", "not prime(max(a, -b))", "(a < b) < 1", "а × 2 ≥ −3", "--5",
	} {
		f.Add(seed, int32(7), int32(-3))
	}
	f.Fuzz(func(t *testing.T, source string, a, b int32) {
		checkFormula(t, source, int64(a), int64(b), Box{span.Point(int64(a)), {Lo: int64(b), Hi: span.Inf}})
	})
}
