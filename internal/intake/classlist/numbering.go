package classlist

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"kucha/internal/base/plaintext"
	"kucha/internal/intake/sheet"
)

// listStyle is what the list as a whole says of how to read a line.
type listStyle struct {
	// roman tells the numbers «I.» and «V.» from initials.
	roman   bool
	oneLine bool
}

var (
	arabic = regexp.MustCompile(`^(?:[№#] ?|No?\.? ?)?[(\[]?(?:\d{1,2}\.)?(\d{1,6})` +
		`(?: ?[.):\]/]+ ?(?:` + plaintext.Dash + ` )?| ?` + plaintext.Dash + ` ?| |$|(\p{Lu}\p{Ll}))`)
	romanNumber = regexp.MustCompile(`^[IVXL]+(?:[.)] ?| |$)`)
	romanTwo    = regexp.MustCompile(`^\s*II[.)\s,;]`)
	bullet      = regexp.MustCompile(`^(?:[` + plaintext.Dashes + `*+] |[•·●○▪■◦‣✓✔①-⑳\x{F0B7}] ?|\(?\pL\) ?)`)
)

func hasRomanTwo(l line) bool { return romanTwo.MatchString(l.text) }

// cutNumber takes a list's number or bullet off the front of tidy text.
func cutNumber(text string, style listStyle) (p pupil, rest string) {
	text = strings.TrimPrefix(text, bullet.FindString(text))
	if found := arabic.FindStringSubmatch(text); found != nil {
		p.number, _ = strconv.Atoi(found[1])
		p.numbered = true
		return p, found[2] + text[len(found[0]):]
	}
	if found := romanNumber.FindString(text); found != "" && style.roman {
		p.number, p.numbered = sheet.Roman(strings.Trim(found, ".) ")), true
		return p, text[len(found):]
	}
	return p, text
}

func isNumber(text string) bool {
	number, rest := cutNumber(text, listStyle{roman: true})
	return number.numbered && rest == ""
}

// applyNumbering decides on the lines without a number in a list that is numbered.
// The first line often loses its number when a list is copied, and a newcomer is added without one.
func applyNumbering(lines []line) {
	numbered, plain := 0, 0
	for _, l := range lines {
		if l.numbered() {
			numbered++
		} else if len(l.pupils) > 0 {
			plain++
		}
	}
	const longestPreamble = 6
	if numbered < 2 || plain > max(numbered, longestPreamble) {
		return
	}
	first := slices.IndexFunc(lines, func(l line) bool { return l.numbered() })
	lost := lines[first].pupils[0].number - 1
	fullNames := sheet.LooksLikeName(lines[first].pupils[0].name)
	for i := first - 1; i >= 0; i-- {
		switch l := &lines[i]; {
		case len(l.pupils) == 0:
		case lost > 0:
			l.pupils[0].number, l.pupils[0].numbered = lost, true
			lost--
		default:
			l.skip("students.above_list")
		}
	}
	closed := false
	for i := first; i < len(lines); i++ {
		switch l := &lines[i]; {
		case l.numbered():
			closed = false
		case len(l.pupils) == 0:
			closed = closed || l.closing
		case closed:
			l.skip("students.below_list")
		case fullNames && !sheet.LooksLikeName(l.pupils[0].name) && !fillsGap(lines, i):
			l.skip("students.unnumbered")
		}
	}
}

// fillsGap reports whether a line stands where the numbering misses one.
func fillsGap(lines []line, i int) bool {
	if i+1 == len(lines) || !lines[i-1].numbered() || !lines[i+1].numbered() {
		return false
	}
	return lines[i+1].pupils[0].number-lines[i-1].pupils[0].number == 2
}

// skipOddOpening takes the lines that open a list of full names, and are none themselves, for a title or a header.
func skipOddOpening(lines []line) {
	const fewestToJudgeBy = 3
	first := slices.IndexFunc(lines, hasFullName)
	if first < 0 || len(lines)-first < fewestToJudgeBy {
		return
	}
	if !every(lines[first:], func(l line) bool { return len(l.pupils) == 0 || hasFullName(l) }) {
		return
	}
	for i, l := range lines[:first] {
		// A lone word may be a name, and so may whatever begins with a surname.
		words := plaintext.Words(l.text)
		if len(l.pupils) > 0 && !l.numbered() && len(words) > 1 && !likelySurname.MatchString(words[0]) {
			lines[i].skip("students.unlike")
		}
	}
}

func hasFullName(l line) bool { return len(l.pupils) > 0 && beginsWithName(l.pupils[0].name) }

// beginsWithName reports whether the first two words of a text are written as a full name is.
func beginsWithName(text string) bool {
	words := strings.Fields(text)
	return sheet.LooksLikeName(strings.Join(words[:min(2, len(words))], " "))
}
