package web

import (
	"slices"
	"strconv"

	"kucha/game"
	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/templates/statement"
)

func setPath(id int64, rest string) string { return "/sets/" + strconv.FormatInt(id, 10) + rest }

// setRequest is a request about one set.
type setRequest struct {
	*request
	app.Stored
}

func withSet(page func(setRequest) error) func(*request) error {
	return func(r *request) error {
		id, _ := strconv.ParseInt(r.http.PathValue("id"), 10, 64) // no set has the id 0
		stored, err := r.app.Stored(r.ctx, id)
		if err != nil {
			return err
		}
		stored.Warn = r.warnings.Note
		return page(setRequest{r, stored})
	}
}

// after goes on to another of the set's pages, unless the change has failed.
func (r setRequest) after(failure error, rest string) error {
	if failure != nil {
		return failure
	}
	return r.redirect(setPath(r.Entry.ID, rest))
}

// setView is one of a set's pages, under its heading and tabs.
type setView struct {
	view
	Set  app.Entry
	Base string
	// Tab is the key of the page's tab.
	Tab string
}

func (r setRequest) tab(key string) setView {
	return setView{r.view(r.Entry.Title + " · " + r.T(key)), r.Entry, setPath(r.Entry.ID, ""), key}
}

type papersView struct {
	setView
	// Warnings are of a text that is not its key's, and of letters that the PDF files cannot show.
	Warnings []string
	Files    []app.Paper
	Rows     []variantRow
	Paging   paging
	Seed     int64
	// Languages are those that the files can have, and In is the one that was chosen, if any.
	Languages []option
	In        string
	// WithoutPaper are the likeliest newcomers.
	WithoutPaper []string
}

type variantRow struct {
	*game.Variant
	Rules   string
	Answers []answer
}

// inChosenLanguage is the set with its files in the language that the address asks for, or else in its own.
func (r setRequest) inChosenLanguage() (app.Stored, error) {
	if r.value("in") == "" {
		return r.Stored, nil
	}
	lang, err := msg.ParseLang(r.value("in"))
	return r.In(lang), err
}

func fileLanguages(set *game.Set) (list []option) {
	chosen, _ := msg.ParseLang(set.Lang) // a set that names none is Russian
	for _, lang := range msg.Languages {
		list = append(list, option{string(lang), lang.T("papers.language_name"), lang == chosen})
	}
	return list
}

func setPage(r setRequest) error { return r.showSet(nil) }

func (r setRequest) showSet(problem error) error {
	shown, err := r.inChosenLanguage()
	if err != nil {
		return err
	}
	work, err := r.Work(r.ctx)
	if err != nil {
		return err
	}
	dealt := work.Dealt(r.Set)
	v := papersView{setView: r.tab("tabs.papers"), Seed: r.Set.Seed}
	v.Files = app.Downloads(r.Set, dealt)
	v.Languages, v.In = fileLanguages(shown.Set), r.value("in")
	for _, warning := range slices.Concat(app.Misprints(r.Set), app.MissingLetters(dealt)) {
		v.Warnings = append(v.Warnings, r.Show(warning))
	}
	v.Paging, v.WithoutPaper = r.paging(len(dealt.Variants)), withoutPaper(work)
	for i := v.Paging.From; i < v.Paging.To; i++ {
		variant := &dealt.Variants[i]
		rules, err := statement.Brief(variant, r.Lang)
		if err != nil {
			return err
		}
		v.Rows = append(v.Rows, variantRow{variant, rules, answersOf(variant, r.Lang)})
	}
	return r.page("set", v, problem)
}

type variantView struct {
	setView
	shownVariant
	Variant, Previous, Next *game.Variant
	Holders, HandedBy       []string
	Solution                *solutionView
}

func variantPage(r setRequest) error {
	variant := r.Set.Variant(r.number("number"))
	if variant == nil {
		return app.ErrNotFound
	}
	work, err := r.Work(r.ctx)
	if err != nil {
		return err
	}
	shown, err := r.shownVariant(variant)
	if err != nil {
		return err
	}
	solution, err := r.solutionOf(variant, app.Full, setPath(r.Entry.ID, "/variants/"+strconv.Itoa(variant.Number)))
	if err != nil {
		return err
	}
	return r.page("variant", variantView{
		setView: r.tab("tabs.papers"), shownVariant: shown, Variant: variant, Solution: solution,
		Holders: work.Holders(variant.Number), HandedBy: work.HandedBy(variant.Number),
		Previous: r.Set.Variant(variant.Number - 1), Next: r.Set.Variant(variant.Number + 1),
	}, nil)
}

func downloadFile(r setRequest) error {
	shown, err := r.inChosenLanguage()
	if err != nil {
		return err
	}
	file, err := shown.File(r.ctx, r.http.PathValue("name"), r.Lang)
	if err != nil {
		return err
	}
	return r.sendFile(r.Set.Code, file)
}

type deleteView struct {
	setView
	// Works counts those who have handed something in.
	Works int
	// HasRetakes says that the set is an original, whose retakes will outlive it.
	HasRetakes bool
}

func confirmDeletion(r setRequest) error {
	works, err := r.Submissions(r.ctx)
	if err != nil {
		return err
	}
	others, err := r.Sittings(r.ctx)
	if err != nil {
		return err
	}
	v := deleteView{r.tab("tabs.papers"), works, r.Set.RetakeOf == "" && len(others) > 0}
	v.Title = r.T("delete.title")
	return r.page("delete", v, nil)
}

func deleteConfirmed(r setRequest) error {
	if r.value("sure") == "" {
		return confirmDeletion(r)
	}
	if err := r.Delete(); err != nil {
		return err
	}
	return r.redirect("/?done=deleted")
}
