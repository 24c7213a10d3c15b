package sheet

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"strings"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/htmlindex"

	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
)

var separatorLine = regexp.MustCompile(`(?i)^"?sep=([,;|\t])"?[,;\t]*\r?\n`)

// Decode turns a file in the named encoding, or else in UTF-8, into text.
func Decode(data []byte, encoding string) ([]byte, error) {
	encoding = cmp.Or(encoding, "utf-8")
	decoder, err := htmlindex.Get(encoding)
	if err != nil {
		return nil, msg.New("table.unknown_encoding", msg.Clip(encoding))
	}
	text, valid := plaintext.Decode(data, decoder)
	if !valid {
		return nil, msg.New("table.encoding", encoding)
	}
	return text, nil
}

func readCSV(data []byte, encoding string, most Limits) ([]Table, error) {
	text, err := Decode(data, encoding)
	if err != nil {
		return nil, err
	}
	if !bytes.Contains(text, []byte("\n")) { // Excel for Mac ends lines with CR
		text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	}
	var separator rune
	if line := separatorLine.FindSubmatch(text); line != nil {
		separator, text = rune(line[1][0]), text[len(line[0]):]
	} else {
		separator = likeliestSeparator(text)
	}
	// Lax quoting from the start would let one unclosed quote swallow the rest of the class.
	table, err := parseCSV(text, separator, false, most)
	if errors.Is(err, csv.ErrBareQuote) {
		table, err = parseCSV(text, separator, true, most)
	}
	if syntax, ok := errors.AsType[*csv.ParseError](err); ok {
		err = msg.New("table.quote", syntax.StartLine)
	}
	return []Table{table}, err
}

func parseCSV(text []byte, separator rune, lax bool, most Limits) (Table, error) {
	for line := range bytes.Lines(text) {
		if bytes.Count(line, []byte{byte(separator)}) > excelize.MaxColumns {
			return Table{}, errTooManyCells
		}
	}
	reader := csv.NewReader(bytes.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord = separator, -1, true
	reader.LazyQuotes, reader.TrimLeadingSpace = lax, separator != '\t'
	table := Table{Separator: separator}
	room := budget{most: most}
	var cells []Cell
	for breaks := 0; ; { // line breaks inside cells do not start rows
		record, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return table, nil
		} else if err != nil {
			return table, err
		}
		line, _ := reader.FieldPos(0)
		number := line - breaks
		cells = cells[:0]
		for _, field := range record {
			cells = append(cells, Cell{Text: field, Kind: Untyped})
			breaks += strings.Count(field, "\n")
			if lax && strings.Contains(field, "\n") && strings.Count(field, string(separator)) > 2 {
				return table, msg.New("table.quote", line)
			}
		}
		if err := room.keep(&table, Row{Number: number, Cells: cells}); err != nil {
			return table, err
		}
	}
}

// likeliestSeparator is the one that cuts the most lines, and cuts them alike.
// A comma comes last, since answers and titles are full of commas.
func likeliestSeparator(text []byte) rune {
	const sample = 200
	best, bestScore := ',', 0
	for _, separator := range "\t;|," {
		linesWith := map[int]int{}
		var count, cut, alike, lines int
		quoted, previous := false, byte('\n')
		for i := 0; i <= len(text) && lines < sample; i++ {
			c := byte('\n')
			if i < len(text) {
				c = text[i]
			}
			switch {
			case c == '"':
				quoted = !quoted && bytes.IndexByte([]byte("\t;|,\n\""), previous) >= 0
			case quoted:
			case c == byte(separator):
				count++
			case c == '\n':
				if count > 0 {
					linesWith[count]++
					cut, alike = cut+1, max(alike, linesWith[count])
				}
				count, lines = 0, lines+1
			}
			if c != ' ' {
				previous = c
			}
		}
		if score := 3*cut + alike; score > bestScore {
			best, bestScore = separator, score
		}
	}
	return best
}
