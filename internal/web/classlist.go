package web

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"kucha/internal/app"
	"kucha/internal/base/msg"
)

// shownList is a class list as the teacher sees it before a set or a class is made of it.
type shownList struct {
	Names []string
	// Notes tell what gave no pupil.
	Notes []string
	// File names the upload that the list came from. An upload is sent once, so the page carries its names on.
	File string
	// Digest comes back with the form, and tells whether this very list has been shown.
	Digest string
	// Check and Confirm are the keys of what the page asks, and of its button.
	Check, Confirm string
}

// classList reads the uploaded or pasted names. It is nil if there are neither.
func (r *request) classList() (*shownList, error) {
	const mostNotes = 100
	upload, err := r.upload("list", anyName)
	if err != nil {
		return nil, err
	}
	var list app.ClassList
	shown := &shownList{File: upload.Name, Check: "new.list_check", Confirm: "new.list_confirm"}
	pasted := r.value("students")
	switch carried := r.value("file_names"); {
	case upload.Name != "":
		list, err = app.ReadClassList(upload, app.MaxClass)
	case carried != "":
		shown.File = r.value("file")
		list.Names = strings.FieldsFunc(carried, func(c rune) bool { return c == '\r' || c == '\n' })
	case pasted != "":
		whole := strings.ToValidUTF8(r.http.Form.Get("students"), "?") // empty lines at the top have numbers too
		list, err = app.ReadClassList(app.Upload{Name: r.T("new.class"), Data: []byte(whole)}, app.MaxClass)
	default:
		return nil, nil
	}
	if len(list.Names) > app.MaxClass { // carried names have not been counted
		return nil, msg.New("students.many", len(list.Names), app.MaxClass)
	}
	if err != nil && len(list.Skipped) == 0 {
		return nil, err
	}
	if shown.File != "" && pasted != "" && err == nil {
		shown.Notes = append(shown.Notes, r.T("new.list_unused", shown.File))
	}
	for _, skipped := range list.Skipped[:min(mostNotes, len(list.Skipped))] {
		shown.Notes = append(shown.Notes, r.T("students.skipped", skipped.Line, msg.Clip(skipped.Text), skipped.Reason))
	}
	if rest := len(list.Skipped) - mostNotes; rest > 0 {
		shown.Notes = append(shown.Notes, r.T("new.list_more", rest))
	}
	shown.Names = list.Names
	shown.Digest = fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q", append(strings.Fields(pasted), list.Names...))))
	return shown, err
}

// mustShow reports whether the teacher has yet to see the list. A script sends no digest, and is not asked.
func (r *request) mustShow(list *shownList) bool {
	return list != nil && r.http.Form.Has("shown") && r.value("shown") != list.Digest
}
