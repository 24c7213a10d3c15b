// Package typeset lays a document's blocks out as shapes, for the formats that
// have no layout of their own: PDF, SVG and PNG.
package typeset

import (
	"sync"
	"sync/atomic"

	"codeberg.org/go-fonts/liberation/liberationmonoregular"
	"codeberg.org/go-fonts/liberation/liberationserifbold"
	"codeberg.org/go-fonts/liberation/liberationserifitalic"
	"codeberg.org/go-fonts/liberation/liberationserifregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"kucha/output/doc"
)

// FontFiles holds the TrueType data of each doc.Font.
var FontFiles = [...][]byte{
	doc.Regular: liberationserifregular.TTF, doc.Bold: liberationserifbold.TTF,
	doc.Italic: liberationserifitalic.TTF, doc.Mono: liberationmonoregular.TTF,
}

// Fonts gives the parsed faces.
var Fonts = sync.OnceValue(func() (fonts [len(FontFiles)]*sfnt.Font) {
	for i, data := range FontFiles {
		var err error
		if fonts[i], err = sfnt.Parse(data); err != nil {
			panic(err) // the files are embedded
		}
	}
	return fonts
})

// advances caches each glyph's width in thousandths of an em, plus one; -1 is "no glyph".
var advances [len(FontFiles)][1 << 16]atomic.Int32

func advance(face doc.Font, r rune) int32 {
	if r >= 1<<16 {
		return -1
	}
	cached := &advances[face][r]
	if cached.Load() == 0 {
		f, width := Fonts()[face], int32(-1)
		if glyph, _ := f.GlyphIndex(nil, r); glyph != 0 {
			w, _ := f.GlyphAdvance(nil, glyph, fixed.I(1000), font.HintingNone)
			width = int32(w.Round()) + 1
		}
		cached.Store(width)
	}
	return cached.Load()
}

// Width measures clean text in millimetres.
func Width(text string, size float64, face doc.Font) float64 {
	var total int32
	for _, r := range text {
		total += max(0, advance(face, r)-1)
	}
	return float64(total) / 1000 * size * doc.PointMM
}
