package output

import (
	"fmt"
	"html"
	"io"
	"math"
	"strconv"
	"strings"

	"kucha/output/doc"
	"kucha/output/typeset"
)

const pixelsPerMM = 96 / 25.4

// SVG writes a document as one tall picture.
func SVG(w io.Writer, d doc.Document) error {
	figure, err := typeset.Scroll(d)
	if err != nil {
		return err
	}
	figure.Alt = []string{d.Title}
	return FigureSVG(w, figure)
}

// FigureSVG writes a figure as an SVG file, on white.
func FigureSVG(w io.Writer, f doc.Figure) error {
	f.Shapes = append([]doc.Shape{doc.Rect(0, 0, f.Width, f.Height, doc.White, 0)}, f.Shapes...)
	_, err := io.WriteString(w, `<?xml version="1.0" encoding="UTF-8"?>`+"\n"+svg(f, 1.25)+"\n")
	return err
}

// escape makes text safe in HTML and in XML, which has no way to write most control characters.
func escape(text string) string {
	return html.EscapeString(strings.Map(func(r rune) rune {
		if r == 0xFFFE || r == 0xFFFF {
			return -1
		}
		return r
	}, printable(text)))
}

func decimal(x float64) string { return strconv.FormatFloat(math.Round(x*100)/100, 'f', -1, 64) }

// svg uses attributes only, so that it also stands in a page that forbids inline styles.
func svg(f doc.Figure, zoom float64) string {
	var out strings.Builder
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 %s %s" width="%.0f" height="%.0f" `+
		`font-family="Liberation Serif, Times New Roman, serif" text-rendering="geometricPrecision">`,
		decimal(f.Width), decimal(f.Height), f.Width*pixelsPerMM*zoom, f.Height*pixelsPerMM*zoom)
	if len(f.Alt) > 0 {
		fmt.Fprintf(&out, "<desc>%s</desc>", escape(strings.Join(f.Alt, "\n")))
	}
	for _, s := range f.Shapes {
		x, y := decimal(s.X), decimal(s.Y)
		stroke := ""
		if s.Stroke > 0 {
			stroke = ` stroke="#` + s.Ink.Hex() + `" stroke-width="` + decimal(s.Stroke) + `"`
		}
		switch {
		case s.Kind == doc.LineShape:
			out.WriteString(`<path d="M` + x + " " + y + "l" + decimal(s.W) + " " + decimal(s.H) + `"` + stroke + "/>")
		case s.Kind == doc.RectShape:
			fill := "none"
			if s.Fill != 0 {
				fill = "#" + s.Fill.Hex()
			}
			size := `width="` + decimal(s.W) + `" height="` + decimal(s.H) + `"`
			if s.Radius > 0 {
				size += ` rx="` + decimal(s.Radius) + `"`
			}
			out.WriteString(`<rect x="` + x + `" y="` + y + `" ` + size + ` fill="` + fill + `"` + stroke + "/>")
		case s.Text != "":
			font := `font-size="` + decimal(s.Size*doc.PointMM) + `"` + textAttributes(s)
			out.WriteString(`<text x="` + x + `" y="` + y + `" ` + font + ">" + escape(s.Text) + "</text>")
		}
	}
	return out.String() + "</svg>"
}

var (
	fontAttributes = [...]string{
		doc.Bold:   ` font-weight="bold"`,
		doc.Italic: ` font-style="italic"`,
		doc.Mono:   ` font-family="Liberation Mono, Courier New, monospace"`,
	}
	anchorAttributes = [...]string{doc.Centre: ` text-anchor="middle"`, doc.Right: ` text-anchor="end"`}
)

func textAttributes(s doc.Shape) string {
	attributes := fontAttributes[s.Font] + anchorAttributes[s.Anchor]
	if strings.TrimSpace(s.Text) != s.Text {
		attributes += ` xml:space="preserve"`
	}
	if s.Ink != doc.Black {
		attributes += ` fill="#` + s.Ink.Hex() + `"`
	}
	if s.W > 0 {
		attributes += ` word-spacing="` + decimal(stretchOf(s)) + `"`
	}
	if s.Anchor == doc.Left && s.Font != doc.Mono && len(s.Text) > 20 { // the viewer may kern, or lack the font
		attributes += ` textLength="` + decimal(max(s.W, typeset.Width(s.Text, s.Size, s.Font))) + `"`
	}
	return attributes
}

// stretchOf is what each space of a justified text gains.
func stretchOf(s doc.Shape) float64 {
	if s.W == 0 {
		return 0
	}
	return (s.W - typeset.Width(s.Text, s.Size, s.Font)) / float64(strings.Count(s.Text, " "))
}
