package games

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"kucha/internal/base/plaintext"
)

// Nowhere is a move, as written, on a spot that the board does not have.
var Nowhere = Move{offBoard, offBoard}

const offBoard = -1

var (
	cellName    = regexp.MustCompile(`(\pL+)(\d+)|\b([a-z]) (\d+)`)
	pointNumber = regexp.MustCompile(`\d+`)
	columnName  = regexp.MustCompile(`^[a-z]{1,3}$`)
	// pieceLetter is how a chess player begins a move, as in Фd4.
	pieceLetter = regexp.MustCompile(`^(?:кр|[фслкqbrkn])(\pL)$`)
	// farLetters are the Cyrillic letters that both look and sound like columns that a chessboard lacks.
	farLetters = strings.NewReplacer("к", "k", "м", "m", "о", "o", "т", "t")
	// filler is what may stand beside a move without changing its meaning.
	filler = regexp.MustCompile(`^(в|на|и|или|с|со|из|от|до|ответ|например|любой|любая|ход\pL*|перв\pL+|втор\pL+|` +
		`клетк\pL+|пол[ея]|точ\pL+|хорд\pL+|отрез\pL+|домино\pL*|монет\pL+|крестик|нолик|центр|соединить|поставить|` +
		`слона?|ладь[яю]|корол[ья]|кон[ья]|ферз[ья]|and|or|to|on|at|from|move|answer|cells?|points?|chord|domino)$`)
)

// mention is a spot that a text names. It is joined if a dash leads to it from the one before.
type mention struct {
	spot   int
	joined bool
}

// mentions finds the spots in a text. It gives none if anything else there might matter.
func mentions(text string, name *regexp.Regexp, spotOf func(string) (int, bool)) (found []mention) {
	from := 0
	for _, at := range name.FindAllStringIndex(text, -1) {
		between := text[from:at[0]]
		spot, ok := spotOf(text[at[0]:at[1]])
		if !ok || !harmless(between) {
			return nil
		}
		found, from = append(found, mention{spot, found != nil && strings.TrimSpace(between) == "-"}), at[1]
	}
	if !harmless(text[from:]) {
		return nil
	}
	return found
}

func harmless(text string) bool {
	return !slices.ContainsFunc(plaintext.Words(text), func(word string) bool { return !filler.MatchString(word) })
}

// single makes a move of each spot.
func single(spots []mention) (moves []Move, ok bool) {
	for _, m := range spots {
		moves = append(moves, At(m.spot))
	}
	return moves, moves != nil
}

// paired makes moves of spots: along the dashes, so that a1-a2-b2 is two moves, or else two by two.
func paired(spots []mention) (moves []Move, ok bool) {
	for i := 0; i < len(spots); i++ {
		if i+1 == len(spots) {
			return nil, false
		}
		a, b := spots[i].spot, spots[i+1].spot
		moves = append(moves, Join(a, b))
		if a == offBoard || b == offBoard || a == b {
			moves[len(moves)-1] = Nowhere
		}
		if goesOn := i+2 < len(spots) && spots[i+2].joined; !goesOn {
			i++
		}
	}
	return moves, moves != nil
}

func (g Grid) spotOf(name string) (spot int, ok bool) {
	digits := strings.IndexAny(name, "0123456789")
	letters, longest := strings.TrimSpace(name[:digits]), len(Column(g.Width-1))
	if longest == 1 {
		letters = pieceLetter.ReplaceAllString(letters, "$1")
	}
	if letters == "н" && g.Width > 'n'-'a' { // it looks like h, but sounds like n
		return 0, false
	}
	letters = farLetters.Replace(plaintext.Latin(letters))
	if !columnName.MatchString(letters) || len(letters) > longest {
		return 0, false
	}
	column, _ := excelize.ColumnNameToNumber(letters) // they are no longer than a column's name
	if row, err := strconv.Atoi(name[digits:]); err == nil && column <= g.Width && 1 <= row && row <= g.Height {
		return g.Spot(column-1, row-1), true
	}
	return offBoard, true
}

// Read is for moves on one cell. A game whose moves take two reads them with readPairs.
func (g Grid) Read(text string) ([]Move, bool) { return single(mentions(text, cellName, g.spotOf)) }

func (g Grid) readPairs(text string) ([]Move, bool) {
	return paired(mentions(text, cellName, g.spotOf))
}
