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
	"time"
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; " +
	"connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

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
	own, host = strings.TrimSuffix(own, ".local"), strings.TrimSuffix(host, ".local")
	return networkOpen && own != "" && strings.EqualFold(host, own)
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
	r.setCookie(cookie, r.sign(credential), 0)
}

const teacherCookie = "kucha_teacher"

func (r *request) isTeacher() bool {
	atTheComputer := remoteAddress(r.http).IsLoopback() && knownHost(r.http.Host, false)
	return r.holds(teacherCookie, r.secret) || atTheComputer && !r.network.isOpen()
}

func teacherOnly(page func(*request) error) func(*request) error {
	return func(r *request) error {
		switch {
		case r.isTeacher():
			if err := r.readForm(); err != nil {
				return err
			}
			return r.once(page)
		case r.http.URL.Path == "/":
			return r.redirect("/p")
		}
		return r.page("login", r.view(r.T("login.title")), refuse(http.StatusForbidden, "login.needed"))
	}
}

func loginPage(r *request) error {
	if err := r.readForm(); err != nil {
		return err
	}
	typed := strings.ToUpper(strings.Join(strings.Fields(r.value("secret")), ""))
	if typed == "" {
		return r.page("login", r.view(r.T("login.title")), nil)
	}
	right := func() bool { return hmac.Equal([]byte(typed), []byte(r.secret)) }
	if err := r.guess("login.wrong", right); err != nil {
		return r.page("login", r.view(r.T("login.title")), err)
	}
	r.grant(teacherCookie, r.secret)
	return r.redirect("/")
}

func signTeacherOut(r *request) error {
	r.setCookie(teacherCookie, "", -time.Second)
	return r.redirect("/login?done=teacher_out")
}
