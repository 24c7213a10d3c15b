// Package html gives the text that a browser shows of a page.
package html

import (
	"bytes"
	"io"
	"mime"
	"mime/multipart"
	"net/mail"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"kucha/internal/intake/document/sign"
)

var opening = regexp.MustCompile(`^(?i)[\s\x{feff}]*<(!doctype|!--|\?xml|[a-z][a-z\d]*[\s/>])`)

// Is reports whether a text opens with a tag.
func Is(text string) bool { return opening.MatchString(text) }

// Unpacked gives the page that an MHT archive holds, and any other file as it is.
func Unpacked(data []byte) []byte {
	message, err := mail.ReadMessage(bytes.NewReader(data))
	if err != nil {
		return data
	}
	_, params, _ := mime.ParseMediaType(message.Header.Get("Content-Type"))
	if part, err := multipart.NewReader(message.Body, params["boundary"]).NextPart(); err == nil {
		if page, err := io.ReadAll(part); err == nil {
			return page
		}
	}
	return data
}

// comparison matches the «<S» of «1<S<9», which would open a tag and take the rest of the paragraph with it.
var comparison = regexp.MustCompile(`<([A-Za-z]\s*[^\w\s>/:-])`)

// Text gives a line for each paragraph, and for each row of a table.
func Text(source string) (string, error) {
	source = comparison.ReplaceAllString(strings.TrimPrefix(source, "\ufeff"), "&lt;$1")
	root, err := html.Parse(strings.NewReader(source))
	if err != nil {
		return "", err
	}
	p := page{styles: map[string]string{}}
	for n := range root.Descendants() {
		if n.Data == "style" && n.FirstChild != nil {
			p.learn(n.FirstChild.Data)
		}
	}
	p.read(root, sign.OnLine)
	return strings.TrimSpace(blankLines.ReplaceAllString(p.text.Finish(), "\n")) + "\n", nil
}

type page struct {
	text sign.Line
	// styles has the declarations of each selector.
	styles map[string]string
}

var (
	blankLines = regexp.MustCompile(`\s*\n\s*`)
	// rule matches a rule of CSS, or else a comment or a block for some media only.
	rule = regexp.MustCompile(`(?s)/\*.*?\*/|@[^{;]*\{(?:[^{}]|\{[^{}]*\})*\}|([^{};/@\s][^{};/@]*)\{([^{}]*)\}`)

	unseen  = regexp.MustCompile(`display:none|visibility:hidden|(font-size|opacity):0[a-z%]*(;|!)|;color:transparent`)
	white   = regexp.MustCompile(`;color:(white|#fff|#ffffff|rgb\(255,255,255\))[;!]`)
	raised  = regexp.MustCompile(`vertical-align:(super|top|text-top|[1-9]|0?\.\d)|relative.*;(top:-|bottom:[.\d])`)
	lowered = regexp.MustCompile(`vertical-align:(sub|-)`)

	blocks = strings.Fields("p div br ul ol li dt dd tr h1 h2 h3 h4 h5 h6 hr pre table section article blockquote center")
)

func (p *page) learn(css string) {
	for _, found := range rule.FindAllStringSubmatch(css, -1) {
		for selector := range strings.SplitSeq(found[1], ",") {
			p.styles[strings.TrimSpace(selector)] += found[2] + ";"
		}
	}
}

func attribute(n *html.Node, key string) (value string, given bool) {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val, true
		}
	}
	return "", false
}

// style is all that is declared for an element by its name, id and classes, with no spaces.
func (p *page) style(n *html.Node) string {
	own, _ := attribute(n, "style")
	id, _ := attribute(n, "id")
	colour, _ := attribute(n, "color")
	classes, _ := attribute(n, "class")
	style := ";color:" + colour + ";" + own + ";" + p.styles[n.Data] + p.styles["#"+id]
	for class := range strings.FieldsSeq(classes) {
		style += p.styles["."+class] + p.styles[n.Data+"."+class]
	}
	return strings.ToLower(strings.Join(strings.Fields(style), ""))
}

func (p *page) read(parent *html.Node, script sign.Script) {
	start, _ := attribute(parent, "start")
	item, err := strconv.Atoi(start)
	if err != nil {
		item = 1
	}
	for n := range parent.ChildNodes() {
		if n.Type == html.TextNode {
			p.text.Write(n.Data, script)
		}
		if n.Type != html.ElementNode {
			continue
		}
		is := func(names ...string) bool { return slices.Contains(names, n.Data) }
		style := p.style(n)
		if _, hidden := attribute(n, "hidden"); hidden || unseen.MatchString(style) ||
			is("head", "script", "style", "template", "noscript") {
			continue
		}
		edge, inner := "", script
		switch {
		case is(blocks...):
			edge = "\n"
		case is("td", "th"):
			edge = " "
		case is("sup") || raised.MatchString(style):
			inner = sign.Superscript
		case is("sub") || lowered.MatchString(style):
			inner = sign.Subscript
		case white.MatchString(style) && !strings.Contains(style, "background"):
			inner = sign.White
		}
		if is("s", "strike", "del") || strings.Contains(style, "line-through") {
			inner = sign.StruckOut
		}
		p.text.Write(edge, script)
		switch {
		case is("img", "svg", "canvas", "object"):
			p.text.Write(sign.Picture, script)
			continue
		case is("math"):
			p.text.Write(sign.Formula, script)
			continue
		case is("li") && parent.Data == "ol":
			p.text.Write(strconv.Itoa(item)+") ", script)
			item++
		case is("li"):
			p.text.Write("• ", script)
		}
		p.read(n, inner)
		p.text.Write(edge, script)
	}
}
