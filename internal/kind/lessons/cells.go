package lessons

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/kind"
	"kucha/solver/rules"
)

// A table is a kind.Notation. A key holds a cell as the digits that a pupil would write
// for it: 23 is b3 on a chessboard, and (2, 3) as a pair. On a larger table those are 203.

// offBoard stands for a cell that the table does not have.
const offBoard = -1

// shortCodes is the longest side whose codes have two digits.
const shortCodes = 9

func (t table) radix() int64 { return choose.If[int64](max(t.files, t.ranks) <= shortCodes, 10, 100) }

// origin is the code of the bottom left cell.
func (t table) origin() int64 { return choose.If(t.chessboard, t.radix()+1, 0) }

// encode takes a file and a rank, counted from 0.
func (t table) encode(cell rules.Piles) int64 {
	if !t.has(cell) {
		return offBoard
	}
	return t.origin() + t.radix()*cell[0] + cell[1]
}

// decode gives a position.
func (t table) decode(value int64) rules.Piles {
	return t.flip(rules.Piles{(value - t.origin()) / t.radix(), (value - t.origin()) % t.radix()})
}

// codeFormula is the code of the position (K, S).
func (t table) codeFormula() string {
	file := choose.If(t.corner.right, fmt.Sprintf("(%d - K)", t.files-1), "K")
	rank := choose.If(t.corner.top, fmt.Sprintf("(%d - S)", t.ranks-1), "S")
	return fmt.Sprintf("%d * %s + %s", t.radix(), file, rank) + choose.If(t.chessboard, fmt.Sprint(" + ", t.origin()), "")
}

// codeNote explains the codes by an example.
func (t table) codeNote(lang msg.Lang) string {
	code := t.origin() + t.radix() + 2
	return lang.T("lesson.codes", code, t.place(t.decode(code)))
}

func (t table) Write(values []int64, _ msg.Lang) string {
	places := make([]string, len(values))
	for i, value := range values {
		places[i] = t.place(t.decode(value))
	}
	return strings.Join(places, " ")
}

func (t table) Hint(lang msg.Lang) string {
	return lang.T(choose.If(t.chessboard, "lesson.hint_board", "lesson.hint_piles"))
}

func (t table) Read(text, label string, _ []int64) ([]int64, kind.Reason) {
	if t.chessboard {
		return t.readCells(text)
	}
	return t.readPairs(text, label)
}

var cellName = regexp.MustCompile(`([a-z]) ?(\d{1,2})`)

// readCell gives the file and the rank of a name such as f8, counted from 0.
func readCell(text string) (rules.Piles, bool) {
	text = plaintext.Latin(plaintext.Fold(text))
	parts := cellName.FindStringSubmatch(text)
	if parts == nil || parts[0] != text {
		return rules.Piles{}, false
	}
	rank, _ := strconv.ParseInt(parts[2], 10, 64) // one digit or two
	return rules.Piles{int64(parts[1][0] - 'a'), rank - 1}, true
}

func (t table) readCells(text string) (values []int64, unreadable kind.Reason) {
	if !kind.HasDigits(text) {
		return nil, kind.NoNumber
	}
	text = kind.ReplaceWords(text, func(word string, filler bool) string {
		return choose.If(filler && word != "с" && !t.hasFile(word), " ", plaintext.Latin(word))
	})
	for _, name := range cellName.FindAllString(text, -1) {
		cell, _ := readCell(name)
		values = append(values, t.encode(cell))
	}
	if values == nil || strings.Trim(cellName.ReplaceAllString(text, ""), " ,;.:&()[]{}") != "" {
		return nil, kind.Unclear
	}
	return values, ""
}

// hasFile tells the letters k and s of a wide board from the words that they also are.
func (t table) hasFile(word string) bool { return len(word) == 1 && int64(word[0]-'a') < t.files }

func (t table) readPairs(text, label string) (values []int64, unreadable kind.Reason) {
	numbers, _, unreadable := kind.ReadNumbers(text, label)
	if unreadable != "" || len(numbers)%2 == 1 {
		return nil, cmp.Or(unreadable, kind.Unclear)
	}
	for pair := range slices.Chunk(numbers, 2) {
		values = append(values, t.encode(rules.Piles{pair[0], pair[1]}))
	}
	return values, ""
}

// cellsOrCodes also reads the key's own numbers. The first release asked for those if a lesson
// had its author's text, and such papers must keep their marks.
type cellsOrCodes struct{ table }

func (t cellsOrCodes) Read(text, label string, key []int64) ([]int64, kind.Reason) {
	codes, _, unreadable := kind.ReadNumbers(text, label)
	areCodes := t.chessboard && !cellName.MatchString(plaintext.Latin(text)) ||
		slices.Equal(codes, key) || !t.chessboard && slices.ContainsFunc(codes, func(n int64) bool { return n > 9 })
	if unreadable == "" && areCodes {
		return codes, ""
	}
	return t.table.Read(text, label, key)
}
