package web

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"sync"
)

// postKey tells one post from another: its address, its page's stamp and all that was typed or chosen.
type postKey [sha256.Size]byte

// posts keeps a form that arrives twice from being carried out twice, as after a double click. The server
// does it because pages must work without JavaScript.
type posts struct {
	lock sync.Mutex
	// running holds, for each post under way, a channel that is closed when it ends.
	running map[postKey]chan struct{}
	// Only the last change is remembered: after another one, the same form may be meant anew.
	last      postKey
	lastLedTo string
}

// begin waits for a twin that is under way. It gives where the twin led, or else the turn, which end gives back.
func (p *posts) begin(ctx context.Context, key postKey) (ledTo string, err error) {
	for {
		ledTo, twin := p.claim(key)
		if twin == nil {
			return ledTo, nil
		}
		select {
		case <-twin:
		case <-ctx.Done():
			return "", ctx.Err()
		}
	}
}

func (p *posts) claim(key postKey) (ledTo string, twin <-chan struct{}) {
	p.lock.Lock()
	defer p.lock.Unlock()
	if key == p.last {
		return p.lastLedTo, nil
	}
	if twin := p.running[key]; twin != nil {
		return "", twin
	}
	if p.running == nil {
		p.running = map[postKey]chan struct{}{}
	}
	p.running[key] = make(chan struct{})
	return "", nil
}

// end takes a post that led nowhere for one that changed nothing, so its twin is tried.
func (p *posts) end(key postKey, ledTo string) {
	p.lock.Lock()
	defer p.lock.Unlock()
	if ledTo != "" {
		p.last, p.lastLedTo = key, ledTo
	}
	close(p.running[key])
	delete(p.running, key)
}

// once runs a teacher's page, unless this very form has just been carried out. A script's post has no stamp,
// and is carried out every time.
func (r *request) once(page func(*request) error) error {
	if r.http.Method != http.MethodPost || r.value(stampField) == "" {
		return page(r)
	}
	key := r.postKey()
	switch ledTo, err := r.posts.begin(r.ctx, key); {
	case err != nil:
		return err
	case ledTo != "":
		return r.redirect(ledTo)
	}
	defer func() { r.posts.end(key, r.w.Header().Get("Location")) }()
	return page(r)
}

func (r *request) postKey() postKey {
	text := fmt.Appendf(nil, "%q %q", r.http.URL.Path, r.http.Form.Encode())
	if sent := r.http.MultipartForm; sent != nil {
		for _, field := range slices.Sorted(maps.Keys(sent.File)) {
			for _, file := range sent.File[field] {
				text = fmt.Appendf(text, " %q %q %d", field, file.Filename, file.Size)
			}
		}
	}
	return sha256.Sum256(text)
}
