package web

import (
	"context"
	"errors"
	"net/http"

	"kucha/internal/app"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
)

// refusal is an error with a status other than 400.
type refusal struct {
	status int
	text   *msg.Text
}

func (r refusal) Error() string { return r.text.Error() }

func (r refusal) Unwrap() error { return r.text }

func refuse(status int, key string, args ...any) error { return refusal{status, msg.New(key, args...)} }

// explain gives an error's status and its words. Errors that are nobody's input are logged instead of shown.
func (r *request) explain(err error) (status int, text string) {
	var (
		refused refusal
		tooBig  *http.MaxBytesError
		worded  *msg.Text
	)
	switch {
	case errors.As(err, &refused):
		return refused.status, r.banner(refused.text)
	case errors.As(err, &tooBig) && tooBig.Limit == maxPile:
		return r.explain(errPileTooBig)
	case errors.As(err, &tooBig) && tooBig.Limit >= maxUpload:
		return http.StatusRequestEntityTooLarge, r.T("web.file_too_big", tooBig.Limit>>20)
	case errors.As(err, &tooBig):
		return http.StatusRequestEntityTooLarge, r.T("web.too_big", tooBig.Limit>>10)
	case errors.Is(err, app.ErrNotFound):
		return http.StatusNotFound, r.T("web.not_found")
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, context.Canceled):
		return http.StatusServiceUnavailable, r.T("web.too_long")
	case errors.Is(err, app.ErrDisk):
		r.log(err)
		return http.StatusInsufficientStorage, choose.If(r.isTeacher(), r.banner(err), r.T("store.tell_teacher"))
	case errors.As(err, &worded):
		return http.StatusBadRequest, r.banner(worded)
	}
	r.log(err)
	return http.StatusInternalServerError, r.T("web.failed")
}

// banner words a problem or a warning that stands by itself on a page.
func (r *request) banner(err error) string {
	if worded := new(msg.Text); errors.As(err, &worded) {
		return r.Sentence(msg.OnPage(worded))
	}
	return r.Show(err)
}

func (r *request) fail(err error) {
	if failure := r.page("error", r.view(r.T("web.error")), err); failure != nil {
		r.log(failure)
	}
}
