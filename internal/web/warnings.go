package web

import (
	"net/url"

	"kucha/internal/app"
)

// A job's warnings are noted on its request. They are shown by whichever page answers it, be that after a redirect.

// warningField takes warnings across a redirect, by their key among the pastes.
const warningField = "warning"

// newOrder is where every set of the web application starts.
func (r *request) newOrder() app.Order {
	order := app.Order{Title: r.value("title"), Lang: r.Lang}
	order.Warn = r.warnings.Note
	return order
}

// shownWarnings are the request's own, after those that its address brings.
func (r *request) shownWarnings() (shown []string) {
	for _, key := range r.http.URL.Query()[warningField] {
		if text, found := r.pastes.find(key); found && r.isTeacher() {
			shown = append(shown, text)
		}
	}
	for _, warning := range r.warnings {
		shown = append(shown, r.banner(warning))
	}
	return shown
}

// withWarnings makes an address bring the request's warnings.
func (r *request) withWarnings(path string) string {
	address, err := url.Parse(path)
	if err != nil || len(r.warnings) == 0 {
		return path
	}
	query := address.Query()
	for _, warning := range r.shownWarnings() {
		query.Add(warningField, r.pastes.keep(warning))
	}
	address.RawQuery = query.Encode()
	return address.String()
}
