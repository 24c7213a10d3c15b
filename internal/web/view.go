package web

import (
	"bytes"
	"cmp"
	"html/template"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"

	"kucha/game"
	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/output"
	"kucha/output/doc"
	"kucha/templates/solution"
	"kucha/templates/statement"
)

// view is what every page is given. A page's own view embeds it.
type view struct {
	Title string
	// Form is what the visitor sent, so that a form shown again keeps it.
	Form url.Values
	lang msg.Lang
}

func (r *request) view(title string) view { return view{title, r.http.Form, r.Lang} }

func (v view) title() string { return v.Title }

// frame is what the layout is given.
type frame struct {
	Title, Path   string
	Lang          msg.Lang
	Teacher       bool
	Switch        string
	Problem, Done string
	Warnings      []string
	Body          template.HTML
	// Address is where the page can be loaded again, and Answer says that it answers a post.
	Address string
	Answer  bool
	// SignedIn says that the teacher is known by the secret, perhaps at a computer that is not theirs.
	SignedIn bool
	// Projector says that the page is shown alone, without the menu and the margins.
	Projector bool
}

// confirmations gives the key of the banner that a redirect asks for with ?done=.
var confirmations = map[string]string{
	"created": "done.created", "imported": "done.imported", "deleted": "done.deleted", "saved": "done.saved",
	"signed_out": "done.signed_out", "brought_back": "deleted.brought_back",
	"amended": "amend.done", "teacher_out": "done.teacher_out",
	"returned": "done.returned", "network_open": "done.network_open", "network_closed": "done.network_closed",
}

// page renders a template within the layout. A problem is shown above it, so a form keeps what was typed.
func (r *request) page(name string, content interface{ title() string }, problem error) error {
	status, path := http.StatusOK, r.http.URL.Path
	section, _, _ := strings.Cut(strings.TrimPrefix(path, "/"), "/")
	forPupils := slices.Contains([]string{"p", "phone", "login", "practice"}, section)
	f := frame{Title: content.title(), Path: path, Lang: r.Lang, Teacher: !forPupils && r.isTeacher()}
	f.SignedIn = f.Teacher && r.network.isOpen()
	address := r.address(f.Teacher)
	f.Address, f.Switch, f.Answer = address.String(), r.otherLanguage(address), r.http.Method == http.MethodPost
	if problem != nil {
		status, f.Problem = r.explain(problem)
	} else if key, ok := confirmations[r.http.URL.Query().Get("done")]; ok {
		f.Done = r.T(key)
	}
	if play, ok := content.(interface{ Projector() bool }); ok {
		f.Projector = play.Projector()
	}
	f.Warnings = r.shownWarnings()
	var body, whole bytes.Buffer
	if err := pages()[r.Lang].ExecuteTemplate(&body, name+".html", content); err != nil {
		return err
	}
	f.Body = template.HTML(body.String())
	if f.Teacher {
		f.Body = template.HTML(stampForms(body.String(), f.Address))
	}
	if err := pages()[r.Lang].ExecuteTemplate(&whole, "layout.html", f); err != nil {
		return err
	}
	// Without a copy, Back has nothing to show where there is no script. But a copy would outlive signing out.
	if f.Teacher && f.Answer && !f.SignedIn {
		r.w.Header().Set("Cache-Control", "private, no-cache")
	}
	r.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	r.w.WriteHeader(status)
	_, _ = whole.WriteTo(r.w) // the visitor may have left
	return nil
}

// otherLanguage links to an address in the other language.
func (r *request) otherLanguage(link url.URL) string {
	query := link.Query()
	query.Set("lang", map[msg.Lang]string{msg.Russian: "en", msg.English: "ru"}[r.Lang])
	link.RawQuery = query.Encode()
	return link.String()
}

var pages = sync.OnceValue(func() map[msg.Lang]*template.Template {
	parsed := map[msg.Lang]*template.Template{}
	for _, lang := range msg.Languages {
		parsed[lang] = template.Must(template.New("").Funcs(template.FuncMap{
			"t": lang.T,
			// output.HTML escapes every text in the blocks.
			"paper":  func(blocks []doc.Block) template.HTML { return template.HTML(output.HTML(blocks, true)) },
			"family": func(name string) string { return statement.FamilyName(lang, name) },
			"level":  func(name string) string { return statement.LevelName(lang, name) },
			"state":  func(state app.State) string { return lang.T(states[state].name) },
			"show":   lang.Show,
			"has":    slices.Contains[[]string],
			"join":   strings.Join,
			"mm":     func(length float64) string { return strconv.FormatFloat(length, 'f', 2, 64) },
			"size":   strings.NewReplacer("x", "×").Replace,
			"add":    func(a, b int) int { return a + b },
		}).ParseFS(files, "pages/*.html"))
	}
	return parsed
})

// choice is a value of a select, with the key of its label.
type choice struct{ value, key string }

// option is a choice as a page shows it.
type option struct {
	Value, Label string
	Selected     bool
}

// options shows the choices of a field, with the one that the form has selected.
func (v view) options(field string, choices ...choice) (list []option) {
	for _, c := range choices {
		list = append(list, option{c.value, v.lang.T(c.key), c.value == v.Form.Get(field)})
	}
	return list
}

// Levels shows the difficulties.
func (v view) Levels(chosen string) (list []option) {
	for _, level := range kind.LevelNames {
		list = append(list, option{level, statement.LevelName(v.lang, level), level == chosen})
	}
	return list
}

// answer is one question's key as a page shows it.
type answer struct{ Label, Text string }

func answersOf(v *game.Variant, lang msg.Lang) (answers []answer) {
	key := v.Key()
	for i, text := range solution.KeyTexts(v, lang) {
		answers = append(answers, answer{key[i].Label, msg.Clip(cmp.Or(text, "—"))})
	}
	return answers
}

const pageSize = 100

// paging is one page of a long list.
type paging struct{ Page, Pages, From, To int }

func (r *request) paging(total int) paging { return r.pagingBy(total, pageSize) }

func (r *request) pagingBy(total, size int) paging {
	p := paging{Pages: max(1, (total+size-1)/size)}
	p.Page = min(max(1, r.number("page")), p.Pages)
	p.From, p.To = (p.Page-1)*size, min(total, p.Page*size)
	return p
}

// shownVariant is a statement with its key.
type shownVariant struct {
	Statement []doc.Block
	Answers   []answer
}

func (r *request) shownVariant(v *game.Variant) (shownVariant, error) {
	worded, err := statement.Word(v, r.Lang)
	return shownVariant{worded.Blocks(r.Lang, false), answersOf(v, r.Lang)}, err
}
