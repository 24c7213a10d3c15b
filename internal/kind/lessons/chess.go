package lessons

import (
	"fmt"
	"slices"

	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/solver/rules"
)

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
	imply: implySize, build: newBoard, read: readBoard, draft: draftBoard, after: afterBoard,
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
		if b.start = c.pair(startOption, 1, largestPile); !b.has(b.start) {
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

func draftBoard(c *chosen, d kind.Draw) (lesson, bool) {
	_, startsOnCell := readCell(c.text(startOption))
	version, start := d.Extras[2], rules.Piles{d.Extras[3], d.Extras[4]}
	if !c.has(pieceOption) && boardGames[version].asPiles && (c.has(cornerOption) || c.has(sizeOption) || startsOnCell) {
		return nil, false // whoever speaks of a board wants a board
	}
	c.suggest(pieceOption, pieceOption.Values[version].Name)
	distinct := c.drawSides(sizeOption, d, choose.If[int64](boardGames[c.oneOf(pieceOption)].asPiles, 1, 0))
	b := boardOf(c)
	if c.has(startOption) {
		return b, distinct
	}
	b.start = start
	// From the diagonal the corner may be one move away.
	trivial := start[0] == start[1] && (b.piece == queen || start[0] == 1)
	return b, distinct && b.has(start) && !trivial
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
