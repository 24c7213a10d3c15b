package lessons

import (
	"fmt"
	"slices"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/grid"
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
	b.start = startOf(g)
	if !b.has(b.start) || max(b.files, b.ranks) > longest {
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

func (b board) texts(w words) texts {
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

// diagram shows the piece on the position. Its spots go row by row from the top left.
func (b board) diagram(lang msg.Lang, s scene) (d kind.Diagram) {
	d.Figure = b.picture(lang, func(p rules.Piles) grid.Tile {
		switch cell := b.flip(p); {
		case p == s.at:
			return token(choose.If(b.asPiles, "●", lang.T(b.piece.letter)))
		case p == rules.Piles{}:
			return goalTile
		case b.chessboard && (cell[0]+cell[1])%2 == 0:
			return grid.Tile{Fill: darkSquare}
		}
		return grid.Tile{}
	})
	cells := b.cells(lang)
	for rank := range slices.Backward(cells.Ranks) {
		for file := range cells.Files {
			d.Spots = append(d.Spots, cells.Spot(file, rank, b.place(b.at(file, rank))))
		}
	}
	return d
}

// How a board is chosen by a teacher, or drawn by the generator.

var chessRecipe = &recipe{
	Family: kind.Family{
		Name: "chess", Games: boardNames(), Group: firstLessons,
		Title: msg.Both{Russian: "Фигура идёт в угол", English: "A piece heads for the corner"},
		Sizes: kind.Bands(4, 6, 8, 9), Options: []*kind.Option{pieceOption, cornerOption, sizeOption, startOption},
	},
	sizedBy: sizeOption,
	dials: append(otherSide(sizeOption, 9),
		dial{option: pieceOption, free: kind.Between(0, 4)},
		dial{option: startOption, free: kind.Between(1, 8), sized: kind.Between(1, largestPile)},
		dial{option: startOption, free: kind.Between(1, 8), sized: kind.Between(1, largestPile)},
	),
	roomy: kind.Choices{"piece": "rook", "size": "9x9"},
	imply: implySize, build: newBoard, read: readBoard, draw: drawBoard, after: afterBoard,
}

// implySize takes the size from a corner that is named as a cell, or from two piles at the start.
func implySize(c *chosen) {
	const usualSide = 8
	if cell, ok := readCell(c.text(cornerOption)); ok && cell != (rules.Piles{}) {
		side := func(farthest int64) int64 { return choose.If(farthest > 0, farthest+1, usualSide) }
		c.suggest(sizeOption, fmt.Sprint(side(cell[0]), "x", side(cell[1])))
	}
	if c.has(pieceOption) && boardGames[c.oneOf(pieceOption)].asPiles && c.has(startOption) {
		start := c.pair(startOption, 1, largestPile)
		c.suggest(sizeOption, fmt.Sprint(start[0], "x", start[1]))
	}
}

// newBoard is the textbook's unless told otherwise: from a1 to h8.
func newBoard(c *chosen) lesson { return boardOf(c) }

func boardOf(c *chosen) board {
	g := boardGames[c.oneOf(pieceOption)]
	if g.asPiles {
		return pilesOf(c, g)
	}
	c.suggest(sizeOption, "8x8")
	size := c.pair(sizeOption, 3, longestSide)
	b := g.on(size[0], size[1])
	b.corner, b.start = chosenCorner(c, b), rules.Piles{b.files - 1, b.ranks - 1}
	if c.has(startOption) {
		cell, ok := readCell(c.text(startOption))
		b.start = b.flip(cell)
		if !ok {
			c.refuse(startOption, "lesson.want_cell", msg.Clip(c.text(startOption)))
		} else if !b.has(cell) {
			c.refuse(startOption, "lesson.start_off_board", c.text(startOption), b.files, b.ranks)
		}
	}
	return b
}

func pilesOf(c *chosen, g boardGame) board {
	if c.has(cornerOption) {
		c.refuse(cornerOption, "lesson.piles_no_corner")
	}
	if !c.has(sizeOption) {
		c.pair(startOption, 1, largestPile) // says that one of the two is needed
	}
	most := c.pair(sizeOption, 1, largestPile)
	b := g.on(most[0]+1, most[1]+1)
	b.start = most
	if c.has(startOption) {
		b.start = c.pair(startOption, 1, largestPile)
		if !b.has(b.start) {
			c.refuse(startOption, "lesson.start_too_large", most[0], most[1])
		}
	}
	return b
}

// chosenCorner reads a corner by its place or by its cell.
func chosenCorner(c *chosen, b board) corner {
	c.suggest(cornerOption, cornerOption.Values[0].Name)
	cell, named := readCell(c.text(cornerOption))
	if !named {
		return corners[c.oneOf(cornerOption)]
	}
	var cells []string
	for _, b.corner = range corners {
		if b.flip(cell) == (rules.Piles{}) {
			return b.corner
		}
		cells = append(cells, b.place(rules.Piles{}))
	}
	c.refuse(cornerOption, "lesson.not_a_corner", c.text(cornerOption), b.files, b.ranks, cells)
	return corner{}
}

func drawBoard(c *chosen, d kind.Draw) bool {
	_, startsOnCell := readCell(c.text(startOption))
	version, start := d.Extras[2], rules.Piles{d.Extras[3], d.Extras[4]}
	if !c.has(pieceOption) && boardGames[version].asPiles && (c.has(cornerOption) || c.has(sizeOption) || startsOnCell) {
		return false // whoever speaks of a board wants a board
	}
	c.suggest(pieceOption, pieceOption.Values[version].Name)
	distinct := c.drawSides(sizeOption, d, choose.If[int64](boardGames[c.oneOf(pieceOption)].asPiles, 1, 0))
	if !distinct || c.has(startOption) {
		return distinct
	}
	b := boardOf(c)
	c.suggest(startOption, b.place(start))
	// From the diagonal the corner may be one move away.
	trivial := start[0] == start[1] && (b.piece == queen || start[0] == 1)
	return b.has(start) && !trivial
}

// afterBoard keeps the piece of any game that has its moves.
func afterBoard(g *rules.Game) (kind.Choices, bool) {
	for i, b := range boardGames {
		if playedAs(g, b.on(3, 3)) {
			return kind.Choices{pieceOption.Name: pieceOption.Values[i].Name}, true
		}
	}
	return nil, false
}

// character keeps the piece and its corner.
func (b board) character() kind.Choices {
	kept := kind.Choices{pieceOption.Name: pieceOption.Values[slices.Index(boardGames, b.boardGame)].Name}
	if !b.asPiles {
		kept[cornerOption.Name] = cornerOption.Values[slices.Index(corners, b.corner)].Name
	}
	return kept
}
