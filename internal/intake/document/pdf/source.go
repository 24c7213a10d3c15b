package pdf

import (
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/enums"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"

	"kucha/internal/base/msg"
	"kucha/internal/intake/document/sign"
)

// Limits on one page. A page of small print has a tenth of each.
const (
	maxCharacters = 50_000
	maxObjects    = 100_000
)

// source asks PDFium what is on one page.
type source struct {
	pdfium.Pdfium
	page requests.Page
	// err is the first failure. After it nothing more is asked, and every answer is empty.
	err error
}

func ask[Request, Answer any](s *source, call func(*Request) (*Answer, error), request Request) (empty Answer) {
	if s.err != nil {
		return empty
	}
	answer, err := call(&request)
	s.err = err
	if err != nil {
		return empty
	}
	return *answer
}

// within fails the page if a count is past its limit.
func (s *source) within(count, limit int) bool {
	if count > limit {
		s.err = msg.New("document.too_much")
	}
	return s.err == nil
}

func (s *source) glyphs() (glyphs []glyph) {
	text := ask(s, s.FPDFText_LoadPage, requests.FPDFText_LoadPage{Page: s.page}).TextPage
	defer ask(s, s.FPDFText_ClosePage, requests.FPDFText_ClosePage{TextPage: text})
	count := ask(s, s.FPDFText_CountChars, requests.FPDFText_CountChars{TextPage: text}).Count
	for i, spaced := 0, false; i < count && s.within(count, maxCharacters); i++ {
		switch r, last := s.character(text, i), len(glyphs)-1; {
		case unicode.IsSpace(r):
			spaced = true
		case last >= 0 && utf16.IsSurrogate(glyphs[last].r) && utf16.IsSurrogate(r):
			glyphs[last].r = utf16.DecodeRune(glyphs[last].r, r) // the 𝑆 of an equation comes in halves
		default:
			g := s.place(text, i)
			g.r, g.order, g.spaced = r, len(glyphs)+1, spaced
			glyphs, spaced = append(glyphs, g), false
		}
	}
	return glyphs
}

func (s *source) character(text references.FPDF_TEXTPAGE, index int) rune {
	const endOfLineHyphen = 2
	r := rune(ask(s, s.FPDFText_GetUnicode, requests.FPDFText_GetUnicode{TextPage: text, Index: index}).Unicode)
	switch {
	case r == endOfLineHyphen:
		return '-'
	case unicode.IsControl(r) && !unicode.IsSpace(r):
		return sign.Unknown
	case sign.IsPrivate(r), r > 0xA0 && r <= 0xFF:
		// A font without a name is an error here, and is not Symbol.
		font, err := s.FPDFText_GetFontInfo(&requests.FPDFText_GetFontInfo{TextPage: text, Index: index})
		if err == nil && isSymbol(font.FontName, r) {
			return sign.InSymbolFont(r)
		}
	}
	return r
}

// isSymbol reports whether a character is a bare code of the Symbol font, as «£» is for «≤».
func isSymbol(font string, r rune) bool {
	return strings.Contains(font, "Symbol") && (sign.IsPrivate(r) || strings.ContainsRune("£³´¹Î", r))
}

func (s *source) place(text references.FPDF_TEXTPAGE, index int) glyph {
	origin := ask(s, s.FPDFText_GetCharOrigin, requests.FPDFText_GetCharOrigin{TextPage: text, Index: index})
	angle := ask(s, s.FPDFText_GetCharAngle, requests.FPDFText_GetCharAngle{TextPage: text, Index: index}).CharAngle
	r := ask(s, s.FPDFText_GetLooseCharBox, requests.FPDFText_GetLooseCharBox{TextPage: text, Index: index}).Rect
	return glyph{box: boxOf(r.Left, r.Bottom, r.Right, r.Top), origin: point{origin.X, origin.Y}, angle: float64(angle)}
}

// placed is an object with the matrix that takes it to the page.
type placed struct {
	object references.FPDF_PAGEOBJECT
	matrix matrix
}

// shapes finds all that is drawn and is not text.
func (s *source) shapes() (shapes []shape) {
	queue := s.objects()
	for i := 0; i < len(queue) && s.within(len(queue), maxObjects); i++ {
		o := queue[i]
		kind := ask(s, s.FPDFPageObj_GetType, requests.FPDFPageObj_GetType{PageObject: o.object}).Type
		if kind == enums.FPDF_PAGEOBJ_FORM {
			queue = append(queue, s.members(o)...)
		}
		if isImage := kind == enums.FPDF_PAGEOBJ_IMAGE; isImage || kind == enums.FPDF_PAGEOBJ_PATH {
			b := ask(s, s.FPDFPageObj_GetBounds, requests.FPDFPageObj_GetBounds{PageObject: o.object})
			shapes = append(shapes, shape{o.matrix.box(boxOf(b.Left, b.Bottom, b.Right, b.Top)), isImage})
		}
	}
	return shapes
}

func (s *source) objects() (objects []placed) {
	count := ask(s, s.FPDFPage_CountObjects, requests.FPDFPage_CountObjects{Page: s.page}).Count
	for i := 0; i < count && s.within(count, maxObjects); i++ {
		found := ask(s, s.FPDFPage_GetObject, requests.FPDFPage_GetObject{Page: s.page, Index: i})
		objects = append(objects, placed{found.PageObject, identity})
	}
	return objects
}

func (s *source) members(group placed) (members []placed) {
	count := ask(s, s.FPDFFormObj_CountObjects, requests.FPDFFormObj_CountObjects{PageObject: group.object}).Count
	m := ask(s, s.FPDFPageObj_GetMatrix, requests.FPDFPageObj_GetMatrix{PageObject: group.object}).Matrix
	toPage := matrix{pointOf(m.A, m.B), pointOf(m.C, m.D), pointOf(m.E, m.F)}.then(group.matrix)
	for i := 0; i < count && s.within(count, maxObjects); i++ {
		found := ask(s, s.FPDFFormObj_GetObject, requests.FPDFFormObj_GetObject{PageObject: group.object, Index: uint64(i)})
		members = append(members, placed{found.PageObject, toPage})
	}
	return members
}
