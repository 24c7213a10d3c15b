package course

import (
	"regexp"
	"slices"
	"strings"

	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/internal/kind"
	"kucha/internal/kind/piles/wording"
	"kucha/solver/rules"
)

// runs is the kind.Notation of a list in which neighbours may be written as a range: "7, 12–15".
type runs struct {
	// within ends a range that is written with one end, such as "S ≥ 16".
	within span.Span
}

func (runs) Hint(lang msg.Lang) string { return lang.T("course.how_to_write") }

func (runs) Write(values []int64, lang msg.Lang) string {
	if len(values) == 0 {
		return lang.T("course.none")
	}
	points := make([]span.Span, len(values))
	for i, value := range values {
		points[i] = span.Point(value)
	}
	return wording.Ranges(lang, span.Normal(points), len(values))
}

var (
	signs = strings.NewReplacer("≤", "<=", "⩽", "<=", "≥", ">=", "⩾", ">=", "…", "..")
	// layerName may open an answer: "W1: 7–12".
	layerName = regexp.MustCompile(`^[wl] ?[12] ?[:=-]? ?`)
	// run finds each way to write a range, which rules.ParseBounds then reads.
	run = regexp.MustCompile(`(?:\d+ ?<=? ?)s ?<=? ?\d+|s ?[<>]=? ?\d+|(?:от|from) \d+ (?:до|to) \d+(?: включительно)?|` +
		`(?:s ?∈ ?)?[\[(]\d+ ?[;,] ?(?:\d+|\+?∞)[\])]|\d+ ?(?:-|\.{2,3}) ?\d+`)
	// ellipsis stands for the numbers between its neighbours: "7, 8, …, 12".
	ellipsis = regexp.MustCompile(`[ ,;]*\.{2,3}[ ,;]*`)
	nothing  = regexp.MustCompile(`^(нет|таких нет|нет таких|не существует|пусто|none|no|∅)$`)
	// wholeNumber is one that a spreadsheet has written as "14.0".
	wholeNumber = regexp.MustCompile(`^(\d+)[.,]00?$`)
	// doubtful has more than one meaning: "(7; 12)", "7-9-12", two inequalities, "с 7", or a date.
	doubtful = regexp.MustCompile(`\(\d+ ?[;,] ?\d+\)|\d ?(-|\.\.) ?\d+ ?(-|\.\.) ?\d|` +
		`s ?>.*s ?<|s ?<.*s ?>|(^|[ ,;])со? \d|\b0\d|^\d\d\.\d\d\.\d\d$`)
)

// rewordings turn, in this order, the other ways to write a range into those of run.
var rewordings = []struct {
	written *regexp.Regexp
	plain   string
}{
	{regexp.MustCompile(`(^|[ ,;])(?:от|со?) (\d+) (?:до|по) (\d+)`), "${1}от $2 до $3"},
	{regexp.MustCompile(`(?:начиная со?|от|from) (\d+)(?: и (?:более|больше|выше|далее))? ?($|[,;])`), "s>=$1$2"},
	{regexp.MustCompile(`(\d+)(?: (?:и|или|and|or) (?:более|больше|выше|далее|above|more)|\+) ?($|[,;])`), "s>=$1$2"},
	{regexp.MustCompile(`(\d+) (?:и|или|and|or) (?:менее|меньше|ниже|below|less) ?($|[,;])`), "s<=$1$2"},
	{regexp.MustCompile(`(?:s )?не (?:менее|меньше) (\d+)`), "s>=$1"},
	{regexp.MustCompile(`(?:s )?не (?:более|больше) (\d+)`), "s<=$1"},
	{regexp.MustCompile(`(?:s )?(?:более|больше) (\d+)`), "s>$1"},
	{regexp.MustCompile(`(?:s )?(?:менее|меньше) (\d+)`), "s<$1"},
	{regexp.MustCompile(`(^|[,;] ?| и | and )([<>])`), "${1}s$2"},
}

func (r runs) Read(text, label string, key []int64) (values []int64, unreadable kind.Reason) {
	text = ellipsis.ReplaceAllString(signs.Replace(layerName.ReplaceAllString(text, "")), "..")
	for _, way := range rewordings {
		text = way.written.ReplaceAllString(text, way.plain)
	}
	switch text = wholeNumber.ReplaceAllString(text, "$1"); {
	case nothing.MatchString(text):
		return nil, ""
	case doubtful.MatchString(text), mayHaveLostZeros(text, key):
		return nil, kind.Unclear
	case len(key) == 2 && text == msg.Join(key, ""): // as in the cells of task 20
		return key, ""
	}
	rest := run.ReplaceAllStringFunc(text, func(written string) string {
		bounds, err := rules.ParseBounds("s", written)
		if bounds.Lo == -span.Inf {
			bounds.Lo = r.within.Lo
		} else if bounds.Open() {
			bounds.Hi = r.within.Hi
		}
		if err != nil || bounds.Lo > bounds.Hi || bounds.Len() > int64(2*mostStarts-len(values)) {
			unreadable = kind.Unclear
			return written
		}
		values = append(values, span.Set{bounds}.First(2*mostStarts)...)
		return " " + msg.Join(values[len(values)-1:], "") + " "
	})
	singles, loose, why := kind.ReadNumbers(rest, label)
	switch {
	case why != "":
		return nil, why
	case unreadable != "", loose, strings.Contains(rest, ".."), slices.Min(singles) < 0:
		return nil, kind.Unclear
	}
	return append(values, singles...), ""
}

// mayHaveLostZeros reports whether a text is what a spreadsheet makes of the key: 10,2 of 10,20.
func mayHaveLostZeros(text string, key []int64) bool {
	if len(key) != 2 {
		return false
	}
	text = strings.Replace(text, ".", ",", 1)
	return slices.ContainsFunc([]string{msg.Join(key, ","), msg.Join([]int64{key[1], key[0]}, ",")},
		func(right string) bool { return text != right && text == strings.TrimRight(right, "0") })
}
