package web

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"net"
	"net/http"
	"net/netip"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// protect checks where a request comes from, before any page sees it.
func (s *Server) protect(next http.Handler) http.Handler {
	origins := http.NewCrossOriginProtection()
	return http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", contentPolicy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "same-origin")
		h.Set("Cache-Control", "no-store")
		switch open := s.network.isOpen(); {
		case !knownHost(req.Host, open), !open && !remoteAddress(req).IsLoopback():
			s.newRequest(w, req).fail(refuse(http.StatusForbidden, "web.bad_host"))
		case origins.Check(req) != nil:
			s.newRequest(w, req).fail(refuse(http.StatusForbidden, "web.bad_origin"))
		default:
			next.ServeHTTP(w, req)
		}
	})
}

// knownHost refuses names that another site could point at this machine. A bare address cannot be repointed.
func knownHost(hostPort string, networkOpen bool) bool {
	host, _, err := net.SplitHostPort(hostPort)
	if err != nil {
		host = strings.Trim(hostPort, "[]")
	}
	if address, err := netip.ParseAddr(host); err == nil {
		return networkOpen || address.IsLoopback()
	}
	if strings.EqualFold(host, "localhost") {
		return true
	}
	own, _ := os.Hostname()
	return networkOpen && own != "" && strings.EqualFold(strings.TrimSuffix(host, ".local"), strings.TrimSuffix(own, ".local"))
}

func remoteAddress(req *http.Request) netip.Addr {
	remote, _ := netip.ParseAddrPort(req.RemoteAddr)
	return remote.Addr().Unmap()
}

// sign makes the cookie by which a browser shows that it has given a secret or a code before.
func (s *Server) sign(credential string) string {
	mac := hmac.New(sha256.New, s.signing)
	mac.Write([]byte(credential))
	return hex.EncodeToString(mac.Sum(nil))
}

func (r *request) holds(cookie, credential string) bool {
	return hmac.Equal([]byte(r.cookie(cookie)), []byte(r.sign(credential)))
}

func (r *request) grant(cookie, credential string) {
	http.SetCookie(r.w, &http.Cookie{Name: cookie, Value: r.sign(credential), Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode})
}

const teacherCookie = "kucha_teacher"

func (r *request) isTeacher() bool {
	return r.holds(teacherCookie, r.secret) || !r.network.isOpen() && remoteAddress(r.http).IsLoopback() && knownHost(r.http.Host, false)
}

func teacherOnly(page func(*request) error) func(*request) error {
	return func(r *request) error {
		switch {
		case r.isTeacher():
			if err := r.readForm(); err != nil {
				return err
			}
			return page(r)
		case r.http.URL.Path == "/":
			return r.redirect("/p")
		}
		return r.page("login", r.T("login.title"), nil, refuse(http.StatusForbidden, "login.needed"))
	}
}

func loginPage(r *request) error {
	if err := r.readForm(); err != nil {
		return err
	}
	typed := strings.ToUpper(strings.Join(strings.Fields(r.value("secret")), ""))
	if typed == "" {
		return r.page("login", r.T("login.title"), nil, nil)
	}
	if err := r.guess("login.wrong", func() bool { return hmac.Equal([]byte(typed), []byte(r.secret)) }); err != nil {
		return r.page("login", r.T("login.title"), nil, err)
	}
	r.grant(teacherCookie, r.secret)
	return r.redirect("/")
}

// Wrong guesses drain an address's allowance. While it is empty, every try from
// that address, right or wrong, takes a slot for a pause. That caps the rate of
// guessing, yet a classmate behind the same address only waits, and is let in.
const (
	freeGuesses   = 40
	guessRefill   = 2 * time.Second
	guessSlots    = 32
	mostAddresses = 4096
)

type guesses struct {
	pause time.Duration
	lock  *sync.Mutex
	from  map[netip.Addr]*guesser
}

type guesser struct {
	allowance *rate.Limiter
	slots     chan struct{}
}

func newGuesses() guesses {
	return guesses{pause: time.Second, lock: &sync.Mutex{}, from: map[netip.Addr]*guesser{}}
}

func (g guesses) of(address netip.Addr) *guesser {
	g.lock.Lock()
	defer g.lock.Unlock()
	if g.from[address] == nil && len(g.from) >= mostAddresses {
		address = netip.Addr{} // all further addresses share one allowance
	}
	if g.from[address] == nil {
		g.from[address] = &guesser{rate.NewLimiter(rate.Every(guessRefill), freeGuesses), make(chan struct{}, guessSlots)}
	}
	return g.from[address]
}

// guess runs one try at a secret or a code.
func (r *request) guess(wrongKey string, right func() bool) error {
	g := r.guesses.of(remoteAddress(r.http))
	slowed := g.allowance.Tokens() < 1
	if slowed {
		select {
		case g.slots <- struct{}{}:
			time.Sleep(r.guesses.pause) // even if the visitor hangs up
			<-g.slots
		case <-r.ctx.Done():
			return r.ctx.Err()
		}
	}
	if right() {
		return nil
	}
	if g.allowance.Allow(); slowed {
		r.w.Header().Set("Retry-After", "2")
		return refuse(http.StatusTooManyRequests, "web.slow_down", r.T(wrongKey))
	}
	return refuse(http.StatusForbidden, wrongKey)
}
