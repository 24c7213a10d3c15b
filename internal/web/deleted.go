package web

import "kucha/internal/app"

type deletedView struct {
	view
	Sets []app.Entry
	Days int
}

// DaysDeleted is for how long the set could be brought back.
func (deleteView) DaysDeleted() int { return app.DaysDeleted }

func deletedPage(r *request) error {
	sets, err := r.app.Deleted(r.ctx)
	if err != nil {
		return err
	}
	return r.page("deleted", deletedView{r.view(r.T("deleted.title")), sets, app.DaysDeleted}, nil)
}

func bringBack(r *request) error {
	id := int64(r.number("id"))
	if err := r.app.BringBack(id); err != nil {
		return err
	}
	return r.redirect(setPath(id, "?done=brought_back"))
}
