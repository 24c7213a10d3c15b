package output

import (
	_ "embed"
	"encoding/base64"
	"html/template"
	"io"
	"strings"
	"sync"

	"kucha/output/doc"
)

var (
	//go:embed assets/review.html
	reviewMarkup string
	// ReviewStyle is for a page that holds ReviewFields.
	//go:embed assets/review.css
	ReviewStyle string
	// ReviewScript works those fields by the keyboard.
	//go:embed assets/review.js
	ReviewScript string
)

// JPEGAddress puts a picture into a page.
func JPEGAddress(picture []byte) template.URL {
	return template.URL("data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(picture))
}

var reviewPage = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"jpeg":   JPEGAddress,
		"style":  func() template.CSS { return template.CSS(offlineStyle + ReviewStyle) },
		"script": func() template.JS { return template.JS(ReviewScript) },
	}).Parse(reviewMarkup))
})

// Review writes one self-contained page, which saves its corrections as a sheet.
func Review(w io.Writer, r doc.Review) error { return reviewPage().Execute(w, r) }

// ReviewFields is the inside of that page's form.
func ReviewFields(r doc.Review) (template.HTML, error) {
	var fields strings.Builder
	err := reviewPage().ExecuteTemplate(&fields, "fields", r)
	return template.HTML(fields.String()), err
}
