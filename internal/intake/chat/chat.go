// Package chat finds pupils' answers in a copied or exported chat:
//
//	#kucha DF2-GJ3-25RQ-W4N 19: 7; 20: 10 19; 21: 18
//
// It knows no messenger. A line is found by its tag or by the shape of its code, and the talk around it is left behind.
package chat

import (
	"regexp"
	"strings"

	"golang.org/x/text/width"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/intake/sheet"
)

// The limits of a chat: its size in megabytes, as of any table, and its lines with answers.
const (
	maxMB    = 50
	maxLines = 20_000
)

// ErrTooMany refuses a chat for the count of its lines with answers.
var ErrTooMany = msg.New("chat.too_many", maxLines)

// reach is how far from its tag a line with answers may end, in bytes.
const reach = 4000

// Line is where a tag or a code stands, with what follows it up to the next one.
type Line struct {
	// number is 0 in an export, whose rows no user sees.
	number int
	quoted bool
	// text begins just after the tag.
	text string
}

var (
	opening = regexp.MustCompile(`(?i)# ?[kк][uи][cс][hн][aа]|(\b[a-z]{2}[\dз]-[a-z]{2}[\dз]-\w{4}-\w{3})`)
	// quotation is what mail programs put before the rows of an earlier letter.
	quotation = regexp.MustCompile(`^[>|][>| ]*`)
	// earlierLetter is the row that others put above it instead.
	earlierLetter = regexp.MustCompile(
		`(?i)^--+ ?(original message|исходное (сообщение|письмо))|@[\w.-]+>? ?(wrote|пишет)?:$`,
	)
)

// Find lists a chat's lines. It is empty for any other text.
func Find(data []byte, encoding string) ([]Line, error) {
	if len(data) > maxMB<<20 {
		return nil, msg.New("table.too_big", maxMB)
	}
	decoded, err := sheet.Decode(data, encoding)
	if err != nil {
		return nil, err
	}
	text, exported := shown(decoded)
	var f finder
	for row := range strings.SplitSeq(breaks.Replace(text), "\n") {
		if !exported {
			f.number++
		}
		f.take(row)
		if len(f.lines) > maxLines {
			return nil, ErrTooMany
		}
	}
	return f.lines, nil
}

var breaks = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n")

// finder takes a chat row by row.
type finder struct {
	lines  []Line
	number int
	// inLetter says that the next line is in an earlier letter.
	inLetter bool
}

func (f *finder) take(row string) {
	mayOpen := strings.ContainsAny(row, "#＃") || strings.Count(plaintext.PlainDashes(row), "-") >= 3
	if !mayOpen && !f.hasRoom() {
		return
	}
	row = plaintext.PlainDashes(width.Fold.String(plaintext.Tidy(row)))
	quote := quotation.FindString(row)
	row = row[len(quote):]
	f.extend("\n")
	f.inLetter = f.inLetter || strings.ContainsAny(row, "@-") && earlierLetter.MatchString(row)
	from := 0
	if mayOpen {
		for _, at := range opening.FindAllStringSubmatchIndex(row, 2*maxLines+1) {
			f.extend(row[from:at[0]])
			isCode := at[2] >= 0
			if !isCode || !f.awaitsCode() {
				f.lines = append(f.lines, Line{number: f.number, quoted: quote != "" || f.inLetter})
				f.inLetter = false
			}
			from = at[1]
			if isCode {
				from = at[0]
			}
		}
	}
	f.extend(row[from:])
}

func (f *finder) hasRoom() bool { return len(f.lines) > 0 && len(f.lines[len(f.lines)-1].text) < reach }

// awaitsCode reports whether the last line is so far only a tag.
func (f *finder) awaitsCode() bool {
	return f.hasRoom() && game.FoldCode(f.lines[len(f.lines)-1].text) == ""
}

func (f *finder) extend(text string) {
	if f.hasRoom() {
		f.lines[len(f.lines)-1].text += text[:min(len(text), reach)]
	}
}
