package pdf

import (
	"slices"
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
	maxNotes      = 5_000
)

// source asks PDFium what is on one page.
type source struct {
	pdfium.Pdfium
	page requests.Page
	text references.FPDF_TEXTPAGE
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

func (s *source) countCharacters() int {
	count := ask(s, s.FPDFText_CountChars, requests.FPDFText_CountChars{TextPage: s.text}).Count
	if !s.within(count, maxCharacters) {
		return 0
	}
	return count
}

// bareText is PDFium's own: all that is written on the page, seen or not, in the order of drawing.
func (s *source) bareText() string {
	text := ask(s, s.FPDFText_GetText, requests.FPDFText_GetText{TextPage: s.text, Count: s.countCharacters()}).Text
	return strings.NewReplacer("\r", "", "\f", "", "\x02", "", "\uFFFE", "").Replace(text) + "\n"
}

func (s *source) glyphs() (glyphs []glyph) {
	for i, count, spaced := 0, s.countCharacters(), false; i < count && s.err == nil; i++ {
		switch r, last := s.character(i), len(glyphs)-1; {
		case unicode.IsSpace(r):
			spaced = true
		case last >= 0 && utf16.IsSurrogate(glyphs[last].r) && utf16.IsSurrogate(r):
			glyphs[last].r = utf16.DecodeRune(glyphs[last].r, r) // the 𝑆 of an equation comes in halves
		default:
			g := s.place(i)
			g.r, g.order, g.spaced = r, len(glyphs)+1, spaced
			glyphs, spaced = append(glyphs, g), false
		}
	}
	return glyphs
}

func (s *source) character(index int) rune {
	const endOfLineHyphen = 2
	r := rune(ask(s, s.FPDFText_GetUnicode, requests.FPDFText_GetUnicode{TextPage: s.text, Index: index}).Unicode)
	switch {
	case r == endOfLineHyphen:
		return '-'
	case unicode.IsControl(r) && !unicode.IsSpace(r):
		return sign.Unknown
	case sign.IsPrivate(r), r > 0xA0 && r <= 0xFF:
		// A font without a name is an error here, and is not Symbol.
		font, err := s.FPDFText_GetFontInfo(&requests.FPDFText_GetFontInfo{TextPage: s.text, Index: index})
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

func (s *source) place(index int) glyph {
	origin := ask(s, s.FPDFText_GetCharOrigin, requests.FPDFText_GetCharOrigin{TextPage: s.text, Index: index})
	angle := ask(s, s.FPDFText_GetCharAngle, requests.FPDFText_GetCharAngle{TextPage: s.text, Index: index}).CharAngle
	r := ask(s, s.FPDFText_GetLooseCharBox, requests.FPDFText_GetLooseCharBox{TextPage: s.text, Index: index}).Rect
	ink := ask(s, s.FPDFText_GetCharBox, requests.FPDFText_GetCharBox{TextPage: s.text, Index: index})
	return glyph{
		box: boxOf(r.Left, r.Bottom, r.Right, r.Top), ink: box{ink.Left, ink.Bottom, ink.Right, ink.Top},
		origin: point{origin.X, origin.Y}, angle: float64(angle), index: index,
	}
}

// note is an annotation that may change what the page says.
type note struct {
	box
	text string
}

// The annotations that never change the text, and those that do only by their own words.
var (
	silentNotes = []enums.FPDF_ANNOTATION_SUBTYPE{
		enums.FPDF_ANNOT_SUBTYPE_LINK, enums.FPDF_ANNOT_SUBTYPE_POPUP, enums.FPDF_ANNOT_SUBTYPE_WATERMARK,
	}
	emphases = []enums.FPDF_ANNOTATION_SUBTYPE{
		enums.FPDF_ANNOT_SUBTYPE_HIGHLIGHT, enums.FPDF_ANNOT_SUBTYPE_UNDERLINE, enums.FPDF_ANNOT_SUBTYPE_WIDGET,
	}
)

func (s *source) notes() (notes []note) {
	count := ask(s, s.FPDFPage_GetAnnotCount, requests.FPDFPage_GetAnnotCount{Page: s.page}).Count
	for i := 0; i < count && s.within(count, maxNotes); i++ {
		a := ask(s, s.FPDFPage_GetAnnot, requests.FPDFPage_GetAnnot{Page: s.page, Index: i}).Annotation
		value := func(key string) string {
			return ask(s, s.FPDFAnnot_GetStringValue, requests.FPDFAnnot_GetStringValue{Annotation: a, Key: key}).Value
		}
		text := strings.Join(strings.Fields(value("Contents")+" "+value("V")), " ")
		flags := ask(s, s.FPDFAnnot_GetFlags, requests.FPDFAnnot_GetFlags{Annotation: a}).Flags
		kind := ask(s, s.FPDFAnnot_GetSubtype, requests.FPDFAnnot_GetSubtype{Annotation: a}).Subtype
		says := !slices.Contains(silentNotes, kind) && (text != "" || !slices.Contains(emphases, kind))
		if says && flags&enums.FPDF_ANNOT_FLAG_HIDDEN == 0 {
			r := ask(s, s.FPDFAnnot_GetRect, requests.FPDFAnnot_GetRect{Annotation: a}).Rect
			notes = append(notes, note{boxOf(r.Left, r.Bottom, r.Right, r.Top), text})
		}
		ask(s, s.FPDFPage_CloseAnnot, requests.FPDFPage_CloseAnnot{Annotation: a})
	}
	return notes
}

// placed is an object with the matrix that takes it to the page.
type placed struct {
	object references.FPDF_PAGEOBJECT
	matrix matrix
}

// drawn finds the page's text objects, the large images that lie under nearly all of them, and all that is no text.
func (s *source) drawn() (texts, backdrops []references.FPDF_PAGEOBJECT, shapes []shape) {
	const large = 300 * 300 // square points
	var textsUnder []int
	stack := s.objects()
	slices.Reverse(stack)
	for count := 0; len(stack) > 0 && s.within(count+len(stack), maxObjects); count++ {
		o := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		switch kind := ask(s, s.FPDFPageObj_GetType, requests.FPDFPageObj_GetType{PageObject: o.object}).Type; kind {
		case enums.FPDF_PAGEOBJ_FORM:
			members := s.members(o)
			slices.Reverse(members)
			stack = append(stack, members...)
		case enums.FPDF_PAGEOBJ_TEXT:
			texts = append(texts, o.object)
		case enums.FPDF_PAGEOBJ_IMAGE, enums.FPDF_PAGEOBJ_PATH:
			b := ask(s, s.FPDFPageObj_GetBounds, requests.FPDFPageObj_GetBounds{PageObject: o.object})
			found := shape{o.matrix.box(boxOf(b.Left, b.Bottom, b.Right, b.Top)), kind == enums.FPDF_PAGEOBJ_IMAGE}
			if shapes = append(shapes, found); found.isImage && found.area() > large {
				backdrops, textsUnder = append(backdrops, o.object), append(textsUnder, len(texts))
			}
		case enums.FPDF_PAGEOBJ_SHADING, enums.FPDF_PAGEOBJ_UNKNOWN:
		}
	}
	early, _ := slices.BinarySearch(textsUnder, len(texts)/10+1)
	return texts, backdrops[:early], shapes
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
