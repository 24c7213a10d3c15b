package web

import (
	"encoding/base64"
	"html/template"
	"slices"

	"github.com/skip2/go-qrcode"

	"kucha/checker"
	"kucha/internal/app"
	"kucha/internal/base/choose"
)

// states gives each state of a test the keys of its name and of what it means.
var states = map[app.State]struct{ name, about string }{
	app.NoTest:   {"", "test.about_none"},
	app.Running:  {"state.open", "test.about_open"},
	app.Closed:   {"state.closed", "test.about_closed"},
	app.Released: {"state.released", "test.about_released"},
}

type testView struct {
	setView
	About string
	Rows  []seatRow
	// Expected, Submitted and Unfinished leave out the seats of replaced variants.
	Expected, Submitted, Unfinished, Drafts int
	Network                                 networkPanel
	// Closing asks what to do about those who have not submitted.
	Closing bool
	// Barred counts the codes in use that the release does not reach, and Tests are the other tests that are to blame.
	Barred int
	Tests  map[int64]app.Entry
	// KeysOut are the variants whose solution somebody has seen, and Unsat the works that a release would give away.
	KeysOut []int
	Unsat   []app.Entry
}

type seatRow struct {
	Variant int
	// Code is the Seat's, spaced out.
	Name, Seat, Code     string
	Returnable, Replaced bool
	// Note is the key of what the teacher should know of the seat's points or its key.
	Note string
	// Spoilt says that the pupil has yet to sit a variant whose key is out.
	Spoilt bool
	// Class is the badge's in the style sheet.
	Class, Status string
	Result        *checker.Result
}

// grouped spaces a code out in fours.
func grouped(code string) string { return code[:4] + " " + code[4:8] + " " + code[8:] }

func testPage(r setRequest) error {
	places, err := r.Places(r.ctx)
	if err != nil {
		return err
	}
	v := testView{setView: r.tab("tabs.test"), About: r.T(states[r.Entry.State].about), Tests: map[int64]app.Entry{}}
	v.Network, v.Closing = r.networkPanel(r.Entry.ID), r.value("closing") != "" && r.Entry.State == app.Running
	if v.KeysOut, err = r.KeysOut(r.ctx); err == nil && r.Entry.State == app.Closed {
		v.Unsat, err = r.Unsat(r.ctx)
	}
	if err != nil {
		return err
	}
	for _, place := range places {
		row := seatRow{
			Variant: place.Variant, Name: place.Name, Seat: place.Code, Code: grouped(place.Code),
			Returnable: place.Submitted != nil && !place.KeyShown, Replaced: place.Replaced, Result: place.Result,
		}
		row.Note, row.Spoilt = noteOn(place, slices.Contains(v.KeysOut, place.Variant))
		switch {
		case place.Reassigned():
			row.Class, row.Status = "working", r.T("state.reassigned")
		case place.Submitted != nil:
			row.Class, row.Status = "submitted", r.T("state.submitted")+" "+place.Submitted.Time.Local().Format("15:04")
		case place.Result != nil && place.Online:
			row.Class, row.Status = "submitted", r.T("state.by_other_code")
		case place.Result != nil && !place.Unsubmitted:
			row.Class, row.Status = "waiting", r.T("state.on_paper")
		case place.Draft.Answered():
			row.Class, row.Status = "working", r.T("state.working")
		default:
			row.Class, row.Status = "waiting", r.T("state.waiting")
		}
		v.count(place)
		v.Rows = append(v.Rows, row)
	}
	return r.page("test", v, nil)
}

func noteOn(place app.Place, keyIsOut bool) (note string, spoilt bool) {
	toSit := !place.Sat && !place.Undecided && !place.Replaced
	switch {
	case place.KeyShown && toSit:
		return "test.saw_key", true
	case place.State == app.Released && isUsed(place):
		return bars[place.Bar].teacher, false
	case place.Undecided:
		return "test.undecided", false
	case place.State == app.Released:
		return "", false
	case place.KeyShown:
		return "test.key_shown", false
	case place.Submitted == nil && keyIsOut:
		return "test.key_is_out", true
	}
	return "", false
}

// isUsed leaves out a spare code that nobody has taken.
func isUsed(place app.Place) bool { return place.Name != "" || place.Draft.Answered() }

func (v *testView) count(place app.Place) {
	if place.Unsubmitted {
		v.Drafts++
	}
	if bars[place.Bar].teacher != "" && isUsed(place) {
		v.Barred++
	}
	for _, test := range place.Tests {
		v.Tests[test.ID] = test
	}
	if place.Replaced {
		return
	}
	if v.Expected++; place.Submitted != nil {
		v.Submitted++
	}
	if place.Awaited() {
		v.Unfinished++
	}
}

func changeTest(r setRequest) error {
	switch {
	case r.value("return_code") != "":
		return r.after(r.ReturnWork(r.ctx, r.value("return_code")), "/test?done=returned")
	case r.value("hide") != "":
		return r.after(r.TakeReleaseBack(), "/test")
	case r.value("codes") != "":
		return r.after(r.DealCodes(), "/codes")
	case r.value("close") != "":
		closed, err := r.CloseTest(r.ctx, r.value("close") == "drafts")
		return r.after(err, choose.If(closed, "/test", "/test?closing=1"))
	case r.value("drafts") != "":
		accepted, err := r.AcceptDrafts(r.ctx)
		return r.after(err, choose.If(accepted, "/test?done=saved", "/test"))
	}
	return r.after(r.MoveTest(app.State(r.value("state"))), "/test")
}

type codesView struct {
	setView
	Cards []codeCard
	// Address is the one on the cards, among the Addresses at which pupils reach the server.
	Address   string
	Addresses []string
	// Open says that those addresses work already.
	Open bool
}

type codeCard struct {
	Variant          int
	Name, Code, Link string
	QR               template.URL
}

func codesPage(r setRequest) error {
	places, err := r.Places(r.ctx)
	if err != nil {
		return err
	}
	v := codesView{setView: r.tab("tabs.test"), Address: "http://" + r.http.Host, Addresses: r.network.prospects()}
	v.Open = r.network.isOpen()
	if len(v.Addresses) > 0 {
		v.Address = v.Addresses[max(0, slices.Index(v.Addresses, r.value("address")))]
	}
	for _, place := range slices.DeleteFunc(places, func(p app.Place) bool { return p.Replaced }) {
		link := v.Address + "/p/" + place.Code
		qr, err := qrPicture(link)
		if err != nil {
			return err
		}
		v.Cards = append(v.Cards, codeCard{place.Variant, place.Name, grouped(place.Code), link, qr})
	}
	return r.page("codes", v, nil)
}

func qrPicture(link string) (template.URL, error) {
	picture, err := qrcode.Encode(link, qrcode.Medium, -4)
	return template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(picture)), err
}
