package web

import (
	"time"

	"kucha/internal/app"
)

type homeView struct {
	view
	Sets, Banks []app.Entry
	Network     networkPanel
	Dir         string
	Copies      []app.Copy
	Deleted     int
	Reopened    []app.Reopened
}

// SetFiles is the pattern of the names that the browser sends of a chosen folder.
func (homeView) SetFiles() string { return app.SetFileName.String() }

// DaysOfCopies is for how many days the program keeps its own backups.
func (homeView) DaysOfCopies() int { return app.DaysOfCopies }

func homePage(r *request) error { return r.home(nil) }

func (r *request) home(problem error) error {
	entries, err := r.app.Entries(r.ctx)
	if err != nil {
		return err
	}
	deleted, err := r.app.Deleted(r.ctx)
	if err != nil {
		return err
	}
	v := homeView{view: r.view(r.T("home.title")), Network: r.networkPanel(0), Dir: r.app.Dir()}
	v.Copies, v.Deleted = r.app.Copies(), len(deleted)
	if v.Reopened, err = r.app.Reopened(r.ctx); err != nil {
		return err
	}
	for _, entry := range entries {
		if entry.Bank {
			v.Banks = append(v.Banks, entry)
		} else {
			v.Sets = append(v.Sets, entry)
		}
	}
	return r.page("home", v, problem)
}

func forgetUpgrade(r *request) error {
	if err := r.app.ForgetUpgrade(); err != nil {
		return err
	}
	return r.redirect("/")
}

func downloadBackup(r *request) error {
	name := "kucha-" + time.Now().Format("2006-01-02-1504") + ".db"
	return r.send(name, func(path string) error { return r.app.Backup(r.ctx, path) })
}
