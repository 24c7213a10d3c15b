package web

import (
	"net/url"
	"path/filepath"
	"slices"

	"kucha/internal/app"
	"kucha/internal/school"
)

type homeworkView struct {
	setView
	Homework, Hints, Solutions letterList
	Ready                      []app.Letter
	Missing                    []*school.Person
	Paging                     paging
}

// letterList is one page of letters, with the address of all their files in an archive.
type letterList struct {
	Archive string
	Rows    []letterRow
}

type letterRow struct {
	To, Text string
	Result   *school.Result
	Links    []letterLink
}

// letterLink leads to a file. Its Title is a key of the catalogue.
type letterLink struct{ Address, Title string }

var formatTitles = map[string]string{".html": "homework.page", ".pdf": "homework.pdf"}

func archives(c app.Correspondence) map[string][]app.Letter {
	return map[string][]app.Letter{"homework.zip": c.Homework, "hints.zip": c.Hints, "solutions.zip": c.Solutions}
}

func homeworkPage(r setRequest) error {
	if r.Set.Bank {
		return app.ErrNotFound
	}
	c, err := r.Correspondence(r.ctx, r.Lang)
	if err != nil {
		return err
	}
	v := homeworkView{setView: r.tab("tabs.homework"), Ready: c.Ready, Missing: c.Missing}
	v.Paging = r.paging(max(len(c.Homework), len(c.Hints)))
	lists := map[string]*letterList{"homework.zip": &v.Homework, "hints.zip": &v.Hints, "solutions.zip": &v.Solutions}
	for name, letters := range archives(c) {
		lists[name].Archive = v.Base + "/homework/" + name
		for _, letter := range letters[min(v.Paging.From, len(letters)):min(v.Paging.To, len(letters))] {
			row := letterRow{To: letter.To, Result: letter.Result}
			if row.Text, err = letter.Text(); err != nil {
				return err
			}
			for _, file := range letter.Files {
				address := v.Base + "/homework/" + url.PathEscape(file.Name)
				row.Links = append(row.Links, letterLink{address, formatTitles[filepath.Ext(file.Name)]})
			}
			lists[name].Rows = append(lists[name].Rows, row)
		}
	}
	return r.page("homework", v, nil)
}

// downloadLetters goes by a file's name, which has its pupil's, so that an old tab never gives another's.
func downloadLetters(r setRequest) error {
	c, err := r.Correspondence(r.ctx, r.Lang)
	if err != nil {
		return err
	}
	name := r.http.PathValue("name")
	if letters := archives(c)[name]; letters != nil && !r.Set.Bank {
		return r.sendFile(r.Set.Code, app.Zipped(name, letters))
	}
	for _, letter := range slices.Concat(c.Homework, c.Hints, c.Solutions) {
		for _, file := range letter.Files {
			if file.Name == name {
				return r.send(name, func(path string) error { return file.Save(r.ctx, path) })
			}
		}
	}
	return app.ErrNotFound
}

func sendKeys(r setRequest) error {
	err := r.Change(func(w *school.Work) error {
		w.SendKeys(r.Set, r.pupils("pupil"))
		return nil
	})
	return r.after(err, "/homework#solutions")
}
