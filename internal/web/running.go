package web

import (
	"context"
	"net/http"
	"os"
	"path/filepath"
	"time"
)

// runningFile, in the data folder, holds the sign-in link of the server that is using it.
const runningFile = "running"

// announce writes the file, and returns what removes it.
func (s *Server) announce(signIn string) (withdraw func()) {
	path := filepath.Join(s.app.Dir(), runningFile)
	if err := os.WriteFile(path, []byte(signIn), 0o600); err != nil {
		s.log(err)
	}
	return func() { _ = os.Remove(path) }
}

// RunningAt gives the sign-in link of a live server on the data folder, or "". A teacher who
// has closed the browser starts the program again, and two servers would not share a test's state.
func RunningAt(ctx context.Context, dir string) string {
	link, err := os.ReadFile(filepath.Join(dir, runningFile))
	if err != nil {
		return ""
	}
	ctx, cancel := context.WithTimeout(ctx, 3*time.Second)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, string(link), nil)
	if err != nil {
		return ""
	}
	resp, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(req)
	if err != nil {
		return "" // the file outlived a server that was killed
	}
	_ = resp.Body.Close()
	if resp.StatusCode != http.StatusSeeOther {
		return ""
	}
	return string(link)
}
