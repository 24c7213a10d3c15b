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
	"kucha/solver/internal/throw"
)

// MaxNumber bounds the numbers in ranges and short moves.
const MaxNumber = 1_000_000_000_000_000

// ParseRange reads "1..58", "-30..30", "20.." or a single number.
func ParseRange(source string) (span.Span, error) {
	text := formula.Clean(source)
	from, to, ok := strings.Cut(text, "..")
	if dash := strings.LastIndexByte(text, '-'); !ok && dash > 0 && dash < len(text)-1 {
		from, to = text[:dash], text[dash+1:]
	} else if !ok {
		to = from
	}
	ends := [2]int64{0, span.Inf}
	for i, end := range [2]string{from, strings.TrimPrefix(to, ".")} {
		if end = strings.TrimSpace(end); i == 1 && end == "" {
			break
		}
		n, err := strconv.ParseInt(end, 10, 64)
		if n > MaxNumber || n < -MaxNumber {
			return span.Span{}, msg.New("task.range_big", msg.Clip(source))
		}
		if err != nil {
			return span.Span{}, msg.New("task.range", msg.Clip(source))
		}
		ends[i] = n
	}
	if ends[0] > ends[1] {
		return span.Span{}, msg.Classed(ErrEmptyRange, "task.range_empty", msg.Clip(source))
	}
	return span.Span{Lo: ends[0], Hi: ends[1]}, nil
}

// FormatRange prints a range as a task file has it; if brief, a single number stands alone.
func FormatRange(s span.Span, brief bool) string {
	lo := strconv.FormatInt(s.Lo, 10)
	switch {
	case s.Open():
		return lo + ".."
	case s.Lo == s.Hi && brief:
		return lo
	}
	return lo + ".." + strconv.FormatInt(s.Hi, 10)
}

// The notations of statements.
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
func (g *Game) spellRangesPlainly() {
	if slices.ContainsFunc(g.Task.Vary, spelledOut) {
		g.Task.Vary = g.plainRanges("", g.Task.Start, g.Task.Vary)
	}
	for i, asked := range g.Task.Ask {
		if slices.ContainsFunc(asked.Vary, spelledOut) {
			g.Task.Ask = slices.Clone(g.Task.Ask)
			g.Task.Ask[i].Vary = g.plainRanges(questionPrefix(asked), cmp.Or(asked.Start, g.Task.Start), asked.Vary)
		}
	}
}

func spelledOut(u game.Unknown) bool {
	return strings.HasPrefix(u.Range, ".") || strings.Trim(u.Range, "0123456789.-") != ""
}

func (g *Game) plainRanges(prefix, start string, vary []game.Unknown) []game.Unknown {
	vary = slices.Clone(vary)
	for i, u := range vary {
		bounds, err := ParseBounds(u.Name, u.Range)
		if err != nil {
			refuse(prefix+"vary."+msg.Clip(u.Name), err)
		}
		if bounds.Lo == -span.Inf {
			bounds.Lo = g.lowerEnd(start, formula.Clean(u.Name), bounds.Hi)
		}
		vary[i].Range = FormatRange(bounds, false)
	}
	return vary
}

// lowerEnd takes an end that is left out from the unknown's natural range, or else makes it 1.
func (g *Game) lowerEnd(start, name string, upper int64) (lower int64) {
	defer throw.Catch(new(error)) // a task need not have natural ranges
	lower = 1
	for _, natural := range g.naturalRanges("", start) {
		if r, _ := ParseRange(natural.Range); natural.Name == name && r.Lo <= upper {
			lower = r.Lo
		}
	}
	return lower
}
