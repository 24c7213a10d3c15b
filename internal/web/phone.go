package web

import (
	"crypto/rand"
	"crypto/subtle"
	"html/template"
	"net/http"
	"slices"
	"sync"

	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/internal/school"
)

// phoneLinks has, by set, the secret of the link that lets its photographs in. An empty one has been ended.
// They last until the network is closed.
type phoneLinks struct {
	lock    sync.Mutex
	secrets map[int64]string
}

func (l *phoneLinks) of(set int64) string {
	l.lock.Lock()
	defer l.lock.Unlock()
	if _, made := l.secrets[set]; !made {
		l.secrets[set] = rand.Text()
	}
	return l.secrets[set]
}

// end ends a set's link. With renew, its page will make another.
func (l *phoneLinks) end(set int64, renew bool) {
	l.lock.Lock()
	defer l.lock.Unlock()
	if l.secrets[set] = ""; renew {
		delete(l.secrets, set)
	}
}

func (l *phoneLinks) endAll() {
	l.lock.Lock()
	defer l.lock.Unlock()
	clear(l.secrets)
}

// find is 0 unless a set has that secret.
func (l *phoneLinks) find(secret string) int64 {
	l.lock.Lock()
	defer l.lock.Unlock()
	for set, own := range l.secrets {
		if own != "" && subtle.ConstantTimeCompare([]byte(own), []byte(secret)) == 1 {
			return set
		}
	}
	return 0
}

// phonePanel is the link as the marks page shows it: once for each of the computer's addresses.
type phonePanel struct {
	Open, Ended bool
	Links       []phoneLink
}

type phoneLink struct {
	Address string
	QR      template.URL
}

func (r setRequest) phonePanel() (panel phonePanel, err error) {
	if panel.Open = r.network.isOpen(); !panel.Open {
		return panel, nil
	}
	secret := r.phones.of(r.Entry.ID)
	if panel.Ended = secret == ""; panel.Ended {
		return panel, nil
	}
	for _, base := range r.network.addresses() {
		link := phoneLink{Address: base + "/phone/" + secret}
		if link.QR, err = qrPicture(link.Address); err != nil {
			return panel, err
		}
		panel.Links = append(panel.Links, link)
	}
	return panel, nil
}

func endPhoneLink(r setRequest) error {
	r.phones.end(r.Entry.ID, r.value("renew") != "")
	return r.after(nil, "/marks#phone")
}

// phoneView holds no answer, no key and no mark.
type phoneView struct {
	view
	Set app.Entry
	// Taken and Unread are about the pictures that have just come.
	Taken, Unread []string
	Papers        int
	// Awaited are the pages that are missing, and Left those who have no work yet.
	Awaited, Left []string
}

// phonePage reads no picture until the link is known to be good.
func phonePage(r *request) error {
	id := r.phones.find(r.http.PathValue("secret"))
	if id == 0 || !r.network.isOpen() {
		return refuse(http.StatusForbidden, "phone.ended")
	}
	stored, err := r.app.Stored(r.ctx, id)
	if err != nil {
		return err
	}
	var piled school.Piled
	var problem error
	if r.http.Method == http.MethodPost {
		piled, problem = r.takePictures(stored)
	}
	work, err := stored.Work(r.ctx)
	if err != nil {
		return err
	}
	v := phoneView{view: r.view(r.T("phone.title")), Set: stored.Entry}
	for _, p := range work.People(stored.Set) {
		if p.Standing.OnPaper() {
			v.Papers++
		} else if p.Listed && !p.Standing.Handed() && !p.Standing.Absent && len(p.Claimants) == 0 {
			v.Left = append(v.Left, p.Name)
		}
		if missing := p.NoPage(stored.Set); missing != nil {
			v.Awaited = append(v.Awaited, r.banner(missing))
		}
	}
	for _, page := range piled.Pages {
		v.Taken = append(v.Taken, r.placed(work.Entrant(page.Pupil), page))
	}
	for _, unread := range piled.Unread {
		v.Unread = append(v.Unread, r.banner(unread))
	}
	return r.page("phone", v, problem)
}

func (r *request) takePictures(stored app.Stored) (piled school.Piled, err error) {
	r.unhurried()
	if err := r.readForm(); err != nil {
		return piled, err
	}
	files, err := r.answerFiles("sheet")
	if err != nil {
		return piled, err
	}
	if files == nil || slices.ContainsFunc(files, func(file app.Upload) bool { return file.Picture == nil }) {
		return piled, msg.New("photo.format")
	}
	return stored.AddPictures(r.ctx, files, true)
}

func (r *request) placed(owner *school.Entrant, page school.PlacedPage) string {
	who := r.T("phone.unnamed", page.Variant)
	if owner != nil && owner.Name != "" {
		who = r.T("work.with_variant", owner.Name, page.Variant)
	}
	if page.Number > 1 {
		who = r.T("photo.page_of", who, page.Number)
	}
	if page.Again {
		return r.T("phone.again", who)
	}
	return r.T("phone.taken", who)
}
