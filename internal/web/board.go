package web

import (
	"context"
	"math"
	"sync"

	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/output/doc"
)

// boardView is a picture, over which the page lays a button for each spot.
type boardView struct{ *app.Board }

// Picture is the figure as blocks.
func (b boardView) Picture() []doc.Block { return pictureBlocks(b.Figure) }

func pictureBlocks(f doc.Figure) []doc.Block { return []doc.Block{doc.Figures{f}} }

// FingerWidth is how wide the board must be, in pixels, for a finger to hit its smallest spot.
func (b boardView) FingerWidth() int {
	const finger, widest = 40, 1600
	smallest := b.Width
	for _, spot := range b.Spots {
		smallest = min(smallest, spot.W, spot.H)
	}
	return int(min(widest, math.Ceil(finger*b.Width/smallest)))
}

// TooFineFor names the largest screen that needs a way to enlarge the board, if any does.
func (b boardView) TooFineFor() string {
	const phone, desktop = 400, 1000
	switch width := b.FingerWidth(); {
	case width > desktop:
		return "desktop"
	case width > phone:
		return "phone"
	}
	return ""
}

// Sparse reports whether so few spots complete a move that they are worth pointing out.
func (b boardView) Sparse() bool {
	final := 0
	for _, spot := range b.Spots {
		if spot.Final {
			final++
		}
	}
	return 2*final <= len(b.Spots)
}

// shelves keeps, in each language, the games that are played on a board.
var shelves = func() map[msg.Lang]func() ([]app.Shelf, error) {
	all := map[msg.Lang]func() ([]app.Shelf, error){}
	for _, lang := range msg.Languages {
		all[lang] = sync.OnceValues(func() ([]app.Shelf, error) { return app.Shelves(context.Background(), lang) })
	}
	return all
}()
