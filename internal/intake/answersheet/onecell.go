package answersheet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"kucha/game"
	"kucha/internal/base/plaintext"
)

var (
	// labelMark is «20)», «20:», «№20 -» or «задание 20.» before an answer.
	labelMark = regexp.MustCompile(`(?:^|[ ;,])((?:задание|зад\.?|task|№|#)? ?(\d+\pL?)` +
		`( ?[):=]|\.(?: |$)| ` + plaintext.Dash + ` ))`)
	// wordedMark needs no sign after the label.
	wordedMark = regexp.MustCompile(`(?:^|[ ;,])((?:задание|зад\.?|task|№|#) ?(\d+\pL?)()) `)
	values     = regexp.MustCompile(`[a-hа-я]?-?\d+`)
)

// splitAnswers cuts a cell that holds all of a variant's answers. It is nil if that cannot be done for sure.
func splitAnswers(text string, key game.Answers) []string {
	if parts := clozeParts(text); parts != nil {
		if len(parts) != len(key) {
			return nil
		}
		return parts
	}
	if len(key) == 1 {
		return []string{text}
	}
	if plaintext.IsDash(text) {
		return make([]string, len(key))
	}
	labels, ordinals := make([]string, len(key)), make([]string, len(key))
	for i, answer := range key {
		labels[i], ordinals[i] = plaintext.Fold(answer.Label), strconv.Itoa(i+1)
	}
	folded := plaintext.Fold(text)
	for _, mark := range []*regexp.Regexp{labelMark, wordedMark} {
		if parts, found := byLabels(folded, mark, labels); found > 0 {
			return parts
		}
		// «1) 10 2) 19» may be the two values of one answer, so ordinals must all be there.
		if parts, found := byLabels(folded, mark, ordinals); found == len(key) {
			return parts
		}
	}
	if labelMark.MatchString(folded) && strings.ContainsAny(folded, ":)") && !strings.Contains(folded, "(") {
		return nil
	}
	return bySeparators(strings.TrimSpace(text), key)
}

// byLabels reads a cell that begins with a label. All its labels have the same sign after them, and none repeats.
func byLabels(text string, mark *regexp.Regexp, labels []string) (parts []string, found int) {
	parts = make([]string, len(labels))
	seen := make([]bool, len(labels))
	var sign string
	current, start := -1, 0
	for at := 0; at < len(text); {
		m := mark.FindStringSubmatchIndex(text[at:])
		if m == nil {
			break
		}
		begin, end, own := at+m[2], at+m[3], strings.TrimSpace(text[at+m[6]:at+m[7]])
		label := slices.Index(labels, text[at+m[4]:at+m[5]])
		switch at = end; {
		case current < 0 && (label < 0 || begin > 0):
			return nil, 0
		case label < 0, current >= 0 && own != sign:
			continue
		case seen[label]:
			return nil, 0
		case current >= 0:
			parts[current] = strings.Trim(text[start:begin], " ;,")
		}
		current, start, sign, seen[label] = label, end, own, true
		found++
	}
	if current >= 0 {
		parts[current] = strings.Trim(text[start:], " ;,")
	}
	return parts, found
}

// bySeparators cuts at the sign that gives a piece for each task or, failing that, by the count of numbers.
func bySeparators(text string, key game.Answers) []string {
	total := 0
	for _, answer := range key {
		total += len(answer.Values)
	}
	numbers := values.FindAllString(plaintext.Fold(text), -1)
	separated := false
	for _, separator := range []string{"\n", ";", "|", "/", ", ", ","} {
		parts := strings.Split(strings.TrimSuffix(text, separator), separator)
		if len(parts) != len(key) {
			parts = strings.Split(text, separator)
		}
		// In «7; 10; 19» the last may be the second value of the second task.
		doubtful := total > len(key) && len(numbers) == len(key) &&
			!slices.ContainsFunc(parts, func(part string) bool { return !values.MatchString(part) })
		if len(parts) == len(key) && !doubtful {
			for i := range parts {
				parts[i] = strings.TrimSpace(parts[i])
			}
			return parts
		}
		// Two groups, as in «7 10; 19 18», are not four numbers in a row.
		separated = separated || len(parts) > 1 && len(parts) < len(key) && !strings.HasPrefix(separator, ",")
	}
	onlyNumbers := strings.Trim(values.ReplaceAllString(plaintext.Fold(text), ""), " ,;.") == ""
	if separated || len(numbers) != total || !onlyNumbers {
		return nil
	}
	parts := make([]string, len(key))
	for i, answer := range key {
		parts[i], numbers = strings.Join(numbers[:len(answer.Values)], " "), numbers[len(answer.Values):]
	}
	return parts
}
