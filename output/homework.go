package output

import (
	_ "embed"
	"html/template"
	"io"
	"sync"

	"kucha/output/doc"
)

var (
	//go:embed assets/homework.html
	homeworkMarkup string
	//go:embed assets/homework.js
	homeworkScript string
)

var homeworkPage = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		// HTML escapes every text in the blocks.
		"paper":  func(blocks []doc.Block) template.HTML { return template.HTML(HTML(blocks, true)) },
		"style":  func() template.CSS { return template.CSS(PageStyle + offlineStyle) },
		"script": func() template.JS { return template.JS(answersScript + homeworkScript) },
	}).Parse(homeworkMarkup))
})

// Homework writes one self-contained page on which a pupil fills in the line to send back.
func Homework(w io.Writer, h doc.Homework) error { return homeworkPage().Execute(w, h) }
