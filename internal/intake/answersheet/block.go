package answersheet

import (
	"regexp"
	"slices"
	"strings"

	"kucha/internal/base/plaintext"
	"kucha/internal/intake/sheet"
)

// block is the columns of one work. A row has several if it has a block of tasks for each attempt.
type block struct {
	// roles and answers list columns by role and by label. An empty list is a column waived by the teacher.
	roles, answers map[string][]int
	// questions holds the columns with the questions' own text.
	questions []int
}

func (l *layout) blocks() []block { return append([]block{l.block}, l.later...) }

const ordinal = `(?:\b\d(?:-?а?я|st|nd|rd|th)?|первая|вторая|третья|first|second|third)`

var attemptName = regexp.MustCompile(`(?:попытка|пересдача|attempt|retake|try) ?№? ?\d\b|` +
	ordinal + ` (?:попытка|пересдача|attempt|try)|пересдача|retake`)

// cutAttempt parts a header such as "Попытка 2: 19" into the attempt's name and the rest.
func cutAttempt(header string) (attempt, rest string) {
	folded := plaintext.Fold(header)
	if attempt = attemptName.FindString(folded); attempt == "" || len(plaintext.Words(folded)) > shortHeader {
		return "", header
	}
	return attempt, strings.Replace(folded, attempt, " ", 1)
}

// nameAttempts gives each column the attempt that the row above names over it, or on its left.
func nameAttempts(attempts []string, above sheet.Row) {
	var current string
	for i := range attempts {
		if upper := above.At(i); !upper.Blank() {
			current, _ = cutAttempt(upper.Text)
		}
		if attempts[i] == "" {
			attempts[i] = current
		}
	}
}

// assignBlocks assigns the columns of each attempt apart. Tasks that stand under no attempt's name, as those
// before «Пересдача» do, are an attempt too. Columns that the teacher has named are the only attempt.
func (c *reader) assignBlocks(l *layout, headings []heading, attempts []string, named map[string][]int) {
	const mostBlocks = 20
	var names []string
	for i, h := range headings {
		if h.label != "" && !slices.Contains(names, attempts[i]) {
			names = append(names, attempts[i])
		}
	}
	if len(names) < 2 || len(names) > mostBlocks || c.namesATask() {
		c.assign(l, headings, named)
		return
	}
	var blocks []block
	for _, name := range names {
		own := slices.Clone(headings)
		for i, h := range own {
			if attempts[i] == name {
				own[i].strength += 10 // its own variant and date, before those of another attempt
			} else if h.label != "" {
				own[i] = heading{}
			} else if h.role != "" && attempts[i] != "" && attempts[i] != names[0] {
				own[i] = heading{}
			}
		}
		c.assign(l, own, named)
		blocks = append(blocks, l.block)
	}
	l.block, l.later = blocks[0], blocks[1:]
}
