package web

import (
	"net/http"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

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
		allowance := rate.NewLimiter(rate.Every(guessRefill), freeGuesses)
		g.from[address] = &guesser{allowance, make(chan struct{}, guessSlots)}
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
	g.allowance.Allow()
	if slowed {
		r.w.Header().Set("Retry-After", "2")
		return refuse(http.StatusTooManyRequests, "web.slow_down", r.T(wrongKey))
	}
	return refuse(http.StatusForbidden, wrongKey)
}
