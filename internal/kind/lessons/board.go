package lessons

import (
	"fmt"
	"slices"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/solver/rules"
)

// piece is a way to move towards the corner, with the keys that word it.
type piece struct {
	moves string
	// reaches is a formula for the cells (K, S) that one move can reach from (x, y), if they are nearer the corner.
	reaches func(x, y int64) string
	// On a chessboard it has a name and goes somewhere; as two piles it has a title and takes something.
	name, letter, goes, title, takes string
}

var (
	rook = &piece{
		moves:   "-any",
		reaches: func(x, y int64) string { return fmt.Sprintf("(K == %d or S == %d)", x, y) },
		name:    "lesson.rook", letter: "lesson.letter_rook", goes: "lesson.moves_rook",
		title: "lesson.name_rook", takes: "lesson.takes_rook",
	}
	king = &piece{
		moves:   "-1, both: -1",
		reaches: func(x, y int64) string { return fmt.Sprintf("K >= %d and S >= %d", x-1, y-1) },
		name:    "lesson.king", letter: "lesson.letter_king", goes: "lesson.moves_king",
		title: "lesson.name_king", takes: "lesson.takes_king",
	}
	queen = &piece{
		moves:   "-any, both: -any",
		reaches: func(x, y int64) string { return fmt.Sprintf("(K == %d or S == %d or K - S == %d)", x, y, x-y) },
		name:    "lesson.queen", letter: "lesson.letter_queen", goes: "lesson.moves_queen",
		title: "lesson.name_queen", takes: "lesson.takes_queen",
	}
)

// boardGame is a piece, told as on a chessboard or as two piles.
type boardGame struct {
	name    string
	piece   *piece
	asPiles bool
}

// boardGames follows the order of pieceOption's values.
var boardGames = []boardGame{
	{"corner-rook", rook, false},
	{"corner-queen", queen, false},
	{"corner-king", king, false},
	{"nim", rook, true},
	{"wythoff", queen, true},
	{"one-or-both", king, true},
}

func boardNames() (names []string) {
	for _, g := range boardGames {
		names = append(names, g.name)
	}
	return names
}

// board is a piece that heads for a corner.
type board struct {
	table
	boardGame
}

func (g boardGame) on(files, ranks int64) board {
	return board{table{files: files, ranks: ranks, chessboard: !g.asPiles, axes: twoPiles}, g}
}

// readBoard offers the board with each corner, for the first question to choose from.
func readBoard(name string, g *rules.Game) (found []lesson) {
	whole, opening := g.Starts.Ranges, g.Questions[1].Starts.Ranges
	if len(whole) != 2 {
		return nil
	}
	b := boardGames[slices.Index(boardNames(), name)].on(whole[0].Hi+1, whole[1].Hi+1)
	if len(g.Questions) == len(twoQuestions) && len(opening) == 2 {
		b.start = rules.Piles{opening[0].Hi, opening[1].Hi}
		return []lesson{b}
	}
	longest := choose.If[int64](b.asPiles, largestPile+1, longestSide)
	if b.start = startOf(g); !b.has(b.start) || max(b.files, b.ranks) > longest {
		return nil
	}
	for _, b.corner = range choose.If(b.asPiles, []corner{{}}, corners) {
		if b.codeFormula() == g.Questions[0].Of {
			found = append(found, b)
		}
	}
	return found
}

func (b board) task() game.Task {
	return game.Task{
		Game: b.name, Moves: game.ShortMoves(b.piece.moves), Start: "K, S",
		Vary: []game.Unknown{unknown("K", 0, b.files-1), unknown("S", 0, b.ranks-1)}, Ask: listLosing(b.codeFormula()),
	}
}

func (b board) firstMoves() (game.Question, bool) {
	x, y := b.start[0], b.start[1]
	return game.Question{
		Find: rules.All, Of: b.codeFormula(), Where: fmt.Sprintf("L and %s and K + S < %d", b.piece.reaches(x, y), x+y),
		Vary: []game.Unknown{unknown("K", 0, x), unknown("S", 0, y)},
	}, b.corner == corner{} && max(b.files, b.ranks, x+1, y+1) <= shortCodes
}

func (b board) texts(w phrasing) texts {
	start, goal, p := b.place(b.start), b.place(rules.Piles{}), b.piece
	if b.asPiles {
		return texts{
			rules:      w.T("lesson.piles", b.start[0], b.start[1], w.T(p.takes), w.players, w.first),
			brief:      w.T("lesson.brief_piles", w.T(p.title), b.files-1, b.ranks-1, start),
			losing:     w.T("lesson.piles_losing", b.files-1, b.ranks-1),
			firstMoves: w.T("lesson.piles_move"), howToAnswer: w.T("lesson.answer_pair"),
			clicking: w.T("lesson.click_pair"), programNote: b.codeNote(w.Lang),
		}
	}
	across := w.T(choose.If(b.corner.right, "lesson.right", "lesson.left"))
	along := w.T(choose.If(b.corner.top, "lesson.up", "lesson.down"))
	goes := w.T(p.goes, across, along)
	return texts{
		rules:      w.T("lesson.board", b.files, b.ranks, start, w.T(p.name), goes, goal, w.players, w.first),
		brief:      w.T("lesson.brief_board", w.T(p.name), b.files, b.ranks, start, goal),
		losing:     w.T("lesson.board_losing"),
		firstMoves: w.T("lesson.board_move"), howToAnswer: w.T("lesson.answer_cell"),
		clicking: w.T("lesson.click_cell"), programNote: b.codeNote(w.Lang),
	}
}

func (b board) diagram(lang msg.Lang, s scene) kind.Diagram {
	return b.diagramWith(lang, s.at, choose.If(b.asPiles, "●", lang.T(b.piece.letter)))
}
