package output

import (
	"slices"
	"strings"

	"kucha/output/doc"
)

// separators are what pupils type between values. The first is the one that Moodle shows as the right answer.
//
// Moodle trims a response and compares it letter for letter. Its only wildcard, *, stands for
// any text, digits included, so "10*19" would accept "100 119". Hence every way is spelled out.
var separators = []string{
	" ", "  ", "   ", "    ", "     ", "\t", "\u00a0", "\u00a0 ", " \u00a0", "",
	",", ", ", ",  ", ",   ", " ,", " , ", " ,  ", "  ,", "  , ", "  ,  ", ",\u00a0",
	";", "; ", ";  ", ";   ", " ;", " ; ", " ;  ", "  ;", "  ; ", "  ;  ", ";\u00a0",
	" и ", "и", "и ", " и", "  и ", " и  ", "  и  ", " and ", "&", " & ",
}

// usualSeparators are also accepted with a full stop at the end, and with one of the spaces of a long list doubled.
var usualSeparators = []string{" ", ",", ", ", "; ", " и "}

// spellings lists the ways to type a part's answer where a system compares letter for letter.
func spellings(p doc.Part) []string {
	if p.AnyOf != nil {
		return p.AnyOf
	}
	var all []string
	for _, values := range slices.Concat([][]string{p.Values}, p.Others, p.Fuller) {
		all = append(all, joinings(values)...)
		if !p.Numbers {
			tight := strings.ReplaceAll(strings.Join(values, "|"), " ", "") // (1,2) for (1, 2)
			all = append(all, joinings(strings.Split(tight, "|"))...)
		}
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(all, func(text string) bool {
		repeated := seen[text]
		seen[text] = true
		return repeated
	})
}

func joinings(values []string) (all []string) {
	// The spellings of an uneven list grow as the square of its length.
	const longestUneven = 10
	for _, separator := range separators {
		all = append(all, strings.Join(values, separator))
	}
	for _, separator := range usualSeparators {
		all = append(all, strings.Join(values, separator)+".")
		for i := 1; i < len(values) && len(values) <= longestUneven; i++ {
			all = append(all, strings.Join(values[:i], separator)+separator+" "+strings.Join(values[i:], separator))
		}
	}
	return all
}

func numeric(p doc.Part) bool { return p.Numbers && len(p.Values) == 1 && p.Fuller == nil }

// exactNumbers lists a numeric part's right answers, each with a tolerance of zero.
func exactNumbers(p doc.Part, separator string) string {
	return strings.Join(slices.Concat(p.Values, slices.Concat(p.Others...)), ":0"+separator) + ":0"
}
