package web

import (
	"cmp"
	"context"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"

	"kucha/internal/app"
	"kucha/internal/base/msg"
)

// Limits on one request.
const (
	maxForm   = 64 << 10
	maxUpload = 20 << 20
	// maxImport is the largest set.json that the command line can read.
	maxImport = 200 << 20
	// maxPile is for photographs, which wait in temporary files.
	maxPile, maxPileFiles = 2000 << 20, 500
)

// request is one exchange, in the visitor's language.
type request struct {
	*Server
	msg.Lang
	w    http.ResponseWriter
	http *http.Request
	ctx  context.Context
	// warnings are those of the request's job.
	warnings msg.Remarks
}

func (s *Server) serve(page func(*request) error, most int64) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		req.Body = http.MaxBytesReader(w, req.Body, most)
		r := s.newRequest(w, req)
		if req.ContentLength > most {
			r.fail(&http.MaxBytesError{Limit: most})
		} else if err := page(r); err != nil {
			r.fail(err)
		}
	})
}

const languageCookie = "kucha_lang"

func (s *Server) newRequest(w http.ResponseWriter, req *http.Request) *request {
	r := &request{Server: s, w: w, http: req, ctx: req.Context()}
	if lang, err := msg.ParseLang(req.URL.Query().Get("lang")); err == nil {
		r.Lang = lang
		r.setCookie(languageCookie, string(lang), 365*24*time.Hour)
	} else {
		r.Lang, _ = msg.ParseLang(r.cookie(languageCookie))
	}
	return r
}

// setCookie makes a cookie last so long or, given no time, until the browser is closed.
func (r *request) setCookie(name, value string, lasts time.Duration) {
	http.SetCookie(r.w, &http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: int(lasts.Seconds()), HttpOnly: true, SameSite: http.SameSiteLaxMode,
	})
}

func (r *request) cookie(name string) string {
	if c, err := r.http.Cookie(name); err == nil {
		return c.Value
	}
	return ""
}

// readForm parses the body. An upload stays in memory, unless it is very large.
func (r *request) readForm() error {
	err := r.http.ParseForm()
	if err == nil {
		err = r.http.ParseMultipartForm(maxUpload)
	}
	var tooBig *http.MaxBytesError
	switch {
	case err == nil, errors.Is(err, http.ErrNotMultipart):
		return nil
	case errors.As(err, &tooBig):
		return err
	case errors.Is(err, multipart.ErrMessageTooLarge):
		return errPileTooBig
	}
	return msg.New("web.bad_form")
}

func (r *request) value(name string) string {
	return strings.ToValidUTF8(strings.TrimSpace(r.http.Form.Get(name)), "?")
}

// number reads a part of the path or else a field; it is 0 unless that is a number.
func (r *request) number(name string) int {
	n, _ := strconv.Atoi(cmp.Or(r.http.PathValue(name), r.value(name)))
	return n
}

// upload reads the first file sent in a field whose name passes the test. It has no Name if there is none.
func (r *request) upload(field string, wanted func(name string) bool) (app.Upload, error) {
	if r.http.MultipartForm == nil {
		return app.Upload{}, nil
	}
	for _, header := range r.http.MultipartForm.File[field] {
		if wanted(header.Filename) {
			file, err := header.Open()
			if err != nil {
				return app.Upload{}, err
			}
			data, err := io.ReadAll(file)
			upload := app.Upload{Name: msg.Clip(header.Filename), Data: data, Encoding: r.value("encoding")}
			return upload, errors.Join(err, file.Close())
		}
	}
	return app.Upload{}, nil
}

func anyName(string) bool { return true }

func (r *request) redirect(path string) error {
	http.Redirect(r.w, r.http, r.withWarnings(path), http.StatusSeeOther)
	return nil
}

// send makes a file in full before sending it, so that a failure is a page and not half a download.
func (r *request) send(name string, build func(path string) error) error {
	temp, err := os.CreateTemp("", "kucha-")
	if err != nil {
		return err
	}
	defer func() { _, _ = temp.Close(), os.Remove(temp.Name()) }()
	if err := build(temp.Name()); err != nil {
		return err
	}
	r.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	http.ServeContent(r.w, r.http, name, time.Time{}, temp)
	return nil
}

func (r *request) sendFile(prefix string, file app.File) error {
	return r.send(prefix+"-"+file.Name, func(path string) error { return file.Save(r.ctx, path) })
}
