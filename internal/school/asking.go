package school

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
)

// Text says where the attempt is and what is asked of it.
func (q Question) Text() *msg.Text {
	a := q.Attempt
	if a.Flaw != nil && !a.isLine() {
		return msg.New("check.verbatim", *a.Flaw)
	}
	var who any = msg.Clip(q.Person.Name)
	if who == "" {
		who = msg.New("ask.nameless")
	}
	if place := a.place(); place != nil {
		who = msg.New("check.whose", who, place)
	}
	return msg.New("common.at", who, q.matter())
}

// place is a row's number or, if that is not enough to find it, its first cell. It is nil for what is in no sheet.
func (a *Attempt) place() *msg.Text {
	for _, label := range slices.Sorted(maps.Keys(a.Answers)) {
		address := a.Answers[label].Address
		if strings.Contains(address, "!") || address != "" && !strings.HasSuffix(address, strconv.Itoa(a.Row)) {
			return msg.New("ask.cell", address)
		}
	}
	if a.Row == 0 {
		return nil
	}
	return msg.New("check.row", a.Row)
}

func (q Question) matter() *msg.Text {
	a, p := q.Attempt, q.Person
	switch {
	case a.Flaw != nil:
		return msg.New("check.verbatim", *a.Flaw)
	case a.SpoiltCode != "" && a.Paper() == 0:
		return msg.New("chat.unknown_code", a.SpoiltCode)
	case a.Doubt == NearCode:
		return msg.New("chat.near_code", a.SpoiltCode, a.Paper())
	case a.Doubt == InQuotation:
		return msg.New("chat.quoted")
	case a.Doubt == AfterKey:
		return msg.New("chat.after_key")
	case a.Doubt == OverWork:
		return msg.New("chat.over_work")
	case q.Topic == Whose && q.Holder != nil && q.Holder != p.Proposal():
		return msg.New("chat.others_code", q.Holder.Name, p.whoIsThis())
	case q.Topic == Whose && p.Unnamed():
		return msg.New("pile.whose", a.Variant)
	case q.Topic == Whose && a.Source == FromTest:
		return msg.New("ask.by_spare_code", p.whoIsThis())
	case q.Topic == Whose && a.SaysAbsent:
		return msg.New("ask.absent_who", p.whoIsThis())
	case q.Topic == Whose:
		return p.whoIsThis()
	case q.Topic == Flawed:
		return msg.New("check.no_variant")
	case a.Doubt == OtherVariant && q.Holder != nil:
		return msg.New("ask.taken_variant", a.Paper(), cmp.Or(p.Variant, p.Standing.Variant), q.Holder.Name)
	case a.Doubt == OtherVariant:
		return msg.New("ask.other_variant", a.Paper(), cmp.Or(p.Variant, p.Standing.Variant))
	case a.Doubt == OtherGroup:
		return msg.New("ask.other_group", msg.Clip(a.Group))
	case a.Doubt == Rival:
		return msg.New("ask.rival")
	case a.Gone:
		return msg.New("ask.gone")
	case a.SaysAbsent:
		return msg.New("ask.absent")
	}
	var lost []string
	for _, label := range p.Standing.labels() {
		if !plaintext.IsDash(p.Standing.Answers[label].Text) && plaintext.IsDash(a.Answers[label].Text) {
			lost = append(lost, label)
		}
	}
	if lost == nil {
		return msg.New("ask.older")
	}
	return msg.New("ask.lost", lost, len(lost))
}

func (p *Person) whoIsThis() *msg.Text {
	var names []string
	for _, candidate := range p.Candidates {
		names = append(names, fmt.Sprintf("%s (%d)", msg.Clip(candidate.Name), candidate.Variant))
	}
	switch proposal := p.Proposal(); {
	case proposal != nil:
		return msg.New("ask.is_this", proposal.Name)
	case names != nil:
		return msg.New("ask.which", msg.SomeOf(names))
	case !p.Standing.Handed():
		return msg.New("check.not_listed")
	}
	return msg.New("ask.stranger")
}
