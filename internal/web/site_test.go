package web

import (
	"bytes"
	"context"
	"io"
	"mime/multipart"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/netip"
	"net/url"
	"strings"
	"testing"
	"time"

	"kucha/game"
	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/internal/testing/testbrowser"
	kit "kucha/internal/testing/testkit"
)

func TestMain(m *testing.M) { testbrowser.Main(m) }

// site is a running application. Its "network" is the loopback listener alone.
type site struct {
	*Server
	tb    testing.TB
	base  string
	links Links
}

func start(tb testing.TB, dir string, lan bool) *site {
	db := kit.Must(app.OpenWorkspace(dir))(tb)
	server := New(db, func(err error) { tb.Errorf("internal error: %v", err) })
	server.network.interfaces = func() []netip.Addr { return nil }
	server.guesses.pause = time.Millisecond
	server.practiceWork.timeout = time.Minute // tests run side by side, perhaps on a busy machine
	listener := kit.Must(net.Listen("tcp", "127.0.0.1:0"))(tb)
	ctx, stop := context.WithCancel(context.Background())
	ready, done := make(chan Links), make(chan error)
	go func() { done <- server.Serve(ctx, listener, lan, func(l Links) { ready <- l }) }()
	tb.Cleanup(func() {
		stop()
		if err := <-done; err != nil || db.Close() != nil {
			tb.Errorf("stopping: %v", err)
		}
	})
	return &site{server, tb, "http://" + listener.Addr().String(), <-ready}
}

// visitor is a client with its own cookies.
type visitor struct {
	*site
	client *http.Client
}

type reply struct {
	status     int
	path, body string
	header     http.Header
}

func (s *site) visitor() visitor {
	transport := &http.Transport{}
	s.tb.Cleanup(transport.CloseIdleConnections)
	return visitor{s, &http.Client{Jar: kit.Must(cookiejar.New(nil))(s.tb), Transport: transport}}
}

func (v visitor) send(method, path, kind string, body io.Reader, headers ...string) reply {
	req, _ := http.NewRequest(method, v.base+path, body)
	req.Header.Set("Content-Type", kind)
	for i := 0; i < len(headers); i += 2 {
		if req.Header.Set(headers[i], headers[i+1]); headers[i] == "Host" {
			req.Host = headers[i+1]
		}
	}
	resp, err := v.client.Do(req)
	if err != nil {
		v.tb.Error(err)
		return reply{}
	}
	defer func() { _ = resp.Body.Close() }()
	text, _ := io.ReadAll(resp.Body)
	return reply{resp.StatusCode, resp.Request.URL.Path, string(text), resp.Header}
}

func (v visitor) get(path string, headers ...string) reply {
	return v.send(http.MethodGet, path, "", nil, headers...)
}

func (v visitor) post(path, form string, headers ...string) reply {
	return v.send(http.MethodPost, path, "application/x-www-form-urlencoded", strings.NewReader(form), headers...)
}

func (v visitor) upload(path, field, name string, content []byte) reply {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	_, _ = kit.Must(form.CreateFormFile(field, name))(v.tb).Write(content)
	_ = form.Close()
	return v.send(http.MethodPost, path, form.FormDataContentType(), &body)
}

func (r reply) want(tb testing.TB, status int, texts ...string) reply {
	tb.Helper()
	if r.status != status {
		tb.Errorf("%s: status %d, want %d\n%s", r.path, r.status, status, r.main())
	}
	for _, text := range texts {
		if absent, negated := strings.CutPrefix(text, "!"); strings.Contains(r.body, absent) == negated {
			tb.Errorf("%s: want %q in\n%s", r.path, text, r.main())
		}
	}
	return r
}

func (r reply) main() string {
	_, text, _ := strings.Cut(r.body, "<main")
	return text[:min(len(text), 1500)]
}

// openTest stores a set, opens its test and returns the seats.
func (s *site) openTest(set *game.Set) []app.Place {
	id := kit.Must(s.app.Keep(set))(s.tb)
	s.visitor().post(setPath(id, "/test"), "state=open").want(s.tb, 200, "тест идёт")
	return kit.Must(s.stored(id).Places(context.Background()))(s.tb)
}

func (s *site) stored(id int64) app.Stored {
	return kit.Must(s.app.Stored(context.Background(), id))(s.tb)
}

func rightAnswers(v game.Variant) string {
	form := url.Values{"name": {"Ученик"}}
	for _, answer := range v.Games[0].Answers {
		form.Set("answer:"+answer.Label, msg.Join(answer.Values, " "))
	}
	return form.Encode()
}
