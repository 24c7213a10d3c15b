package rules

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/solver/formula"
)

// Ranges as statements write them.

var (
	interval = regexp.MustCompile(`^(?:(\pL[\pL\d_]*?) *(?:∈|in|=))? *([\[(])([^;,]+)[;,]([^;,]+)([\])])$`)
	// inWords turns "S от 1 до 49" into "S >= 1, <= 49".
	inWords = strings.NewReplacer(
		"от ", ">=", "От ", ">=", "from ", ">=", "до ", ",<=", "to ", ",<=", "включительно", "",
		" и ", ",", " and ", ",", ";", ",", "=<", "<=", "=>", ">=",
	)
	// inequality is a name, which may be left out, with a number and a sign on either side or both.
	inequality = regexp.MustCompile(`^(?:([-+]?\d+)([<>]=?))?(\pL[\pL\d_]*)?(?:([<>]=?|==?)([-+]?\d+))?$`)
)

// ParseBounds reads the range of an unknown: all that ParseRange does, and "1 ≤ S < 50", "S >= 20",
// "S ∈ [1; 49]" or "от 1 до 49". With no lower end, Lo is -span.Inf.
func ParseBounds(name, source string) (span.Span, error) {
	plain, err := ParseRange(source)
	if !errors.Is(err, msg.New("task.range")) {
		return plain, err
	}
	name, quoted := formula.Clean(name), msg.Clip(source)
	bounds := span.All
	for _, clause := range inequalities(formula.Clean(source)) {
		parts := inequality.FindStringSubmatch(clause)
		if parts == nil || parts[2]+parts[4] == "" {
			return bounds, msg.New("task.bounds", quoted, msg.Clip(name))
		}
		if written := parts[3]; written != "" && written != name {
			return bounds, msg.New("task.bounds_name", quoted, msg.Clip(written), msg.Clip(name))
		}
		if parts[2] != "" && parts[4] != "" && parts[2][0] != parts[4][0] { // as in 1 <= S >= 49
			return bounds, msg.New("task.bounds", quoted, msg.Clip(name))
		}
		left := string(mirrored[formula.Op(parts[2])])
		if !narrow(&bounds, left, parts[1]) || !narrow(&bounds, parts[4], parts[5]) {
			return bounds, msg.New("task.range_big", quoted)
		}
	}
	switch {
	case bounds == span.All:
		return bounds, msg.New("task.bounds", quoted, msg.Clip(name))
	case bounds.Lo > bounds.Hi:
		return bounds, msg.Classed(ErrEmptyRange, "task.bounds_empty", quoted)
	}
	return bounds, nil
}

// inequalities rewrites every notation as clauses without spaces, such as "S>=1" and "<=49".
func inequalities(text string) []string {
	if parts := interval.FindStringSubmatch(text); parts != nil {
		text = parts[1] + choose.If(parts[2] == "[", ">=", ">") + parts[3]
		if strings.Trim(parts[4], "+ ") != "∞" {
			text += choose.If(parts[5] == "]", ",<=", ",<") + parts[4]
		}
	} else if upper, ok := strings.CutPrefix(text, ".."); ok {
		text = "<=" + upper
	}
	text = strings.ReplaceAll(inWords.Replace(text), " ", "")
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' })
}

// narrow applies "unknown sign number", if there is a sign, and reports whether the number is within the limit.
func narrow(bounds *span.Span, sign, number string) bool {
	if sign == "" {
		return true
	}
	n, err := strconv.ParseInt(number, 10, 64)
	strict := choose.If[int64](strings.HasSuffix(sign, "="), 0, 1)
	if sign[0] != '<' {
		bounds.Lo = max(bounds.Lo, n+strict)
	}
	if sign[0] != '>' {
		bounds.Hi = min(bounds.Hi, n-strict)
	}
	return err == nil && -MaxNumber <= n && n <= MaxNumber
}

// spellRangesPlainly rewrites the task's ranges as "1..49", the one form in which they are stored.
func (g *Game) spellRangesPlainly() (err error) {
	if slices.ContainsFunc(g.Task.Vary, spelledOut) {
		if g.Task.Vary, err = g.plainRanges("", g.Task.Start, g.Task.Vary); err != nil {
			return err
		}
	}
	for i, asked := range g.Task.Ask {
		if slices.ContainsFunc(asked.Vary, spelledOut) {
			start := cmp.Or(asked.Start, g.Task.Start)
			g.Task.Ask = slices.Clone(g.Task.Ask)
			if g.Task.Ask[i].Vary, err = g.plainRanges(questionPrefix(asked), start, asked.Vary); err != nil {
				return err
			}
		}
	}
	return nil
}

func spelledOut(u game.Unknown) bool {
	return strings.HasPrefix(u.Range, ".") || strings.Trim(u.Range, "0123456789.-") != ""
}

// plainRanges takes a lower end that is left out from the natural range, or else makes it 1.
func (g *Game) plainRanges(prefix, start string, vary []game.Unknown) ([]game.Unknown, error) {
	vary = slices.Clone(vary)
	natural, _ := g.naturalRanges(prefix, start) // a task need not have them
	for i, u := range vary {
		bounds, err := ParseBounds(u.Name, u.Range)
		if err != nil {
			return nil, msg.At(prefix+"vary."+msg.Clip(u.Name), err)
		}
		if bounds.Lo == -span.Inf {
			bounds.Lo = 1
			for _, n := range natural {
				if r, _ := ParseRange(n.Range); n.Name == formula.Clean(u.Name) && r.Lo <= bounds.Hi {
					bounds.Lo = r.Lo
				}
			}
		}
		vary[i].Range = FormatRange(bounds, false)
	}
	return vary, nil
}
