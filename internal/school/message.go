package school

import (
	"slices"
	"time"

	"kucha/game"
	"kucha/internal/base/lists"
)

// Chat is the lines of one chat that are for one work, in their order.
type Chat struct {
	Sheet
	Lines []game.Reading
	// Incidental says that it was pasted for another work. A test's papers have codes too,
	// so such a line must not replace a test unseen.
	Incidental bool
}

// Pasted is what a chat has done to a work.
type Pasted struct {
	// Sheet is 0 if no line was new.
	Sheet      SheetID
	New, Known int
	// Outdated are those whose last line in the chat has come before, and is not their latest.
	Outdated []Named
}

// AddChat adds the lines that the work does not have yet.
func (w *Work) AddChat(set *game.Set, chat Chat) (pasted Pasted) {
	before, keysSent, authors := w.ByPupil(), w.keysSent(), newAuthors(w, set)
	var order []PupilID
	lines := map[PupilID][]*Attempt{}
	for _, reading := range chat.Lines {
		line := &Attempt{Record: Record{Reading: reading, Source: FromMessage}}
		authors.find(line)
		if lines[line.Pupil] == nil {
			order = append(order, line.Pupil)
		}
		lines[line.Pupil] = append(lines[line.Pupil], line)
	}
	chat.ID, chat.Received, chat.Chat = w.Last.Sheet+1, time.Now(), true
	for _, pupil := range order {
		fresh, outdated := unheard(lines[pupil], before[pupil])
		if outdated {
			pasted.Outdated = append(pasted.Outdated, Named{w.Entrant(pupil).Name, lines[pupil][0].Variant})
		}
		standing := Count(before[pupil])
		for _, line := range fresh {
			line.Sheet, line.Received = chat.ID, chat.Received
			switch {
			case line.unmarkable():
			case line.SpoiltCode != "":
				line.Doubt = NearCode
			case keysSent[line.Variant]:
				line.Doubt = AfterKey
			case standing.outdates(set, line.Variant):
				line.Doubt = OtherVariant
			case chat.Incidental && standing.Answered() && (standing.Work == nil || !standing.Work.isLine()):
				line.Doubt = OverWork
			}
			w.append(line)
		}
		pasted.New += len(fresh)
	}
	pasted.Known = len(chat.Lines) - pasted.New
	if pasted.New > 0 {
		pasted.Sheet, w.Last.Sheet, w.Sheets = chat.ID, chat.ID, append(w.Sheets, chat.Sheet)
	}
	return pasted
}

// unheard picks the new ones among a pupil's lines. Chats are pasted in overlapping parts and in any order, so
// the lines are followed through those that have come before, and what is left when those run out is new.
// An unknown line above a known one is older than that, and is kept out of the count.
func unheard(lines, own []*Attempt) (fresh []*Attempt, outdated bool) {
	var ahead []content
	known, removed := map[content]bool{}, map[content]bool{}
	for _, a := range lists.Filter(own, func(a *Attempt) bool { return a.Source == FromMessage && !a.Undone }) {
		known[a.content()], removed[a.content()] = true, a.Removed
		if !a.Removed {
			ahead = append(ahead, a.content())
		}
	}
	var previous content
	matched := false
	for _, line := range lines {
		said := line.content()
		repeated := said == previous || removed[said] || known[said] && (line.Quoted || line.unmarkable())
		switch at := slices.Index(ahead, said); {
		case repeated:
			continue
		case at >= 0:
			ahead, matched = ahead[at+1:], true
			for _, older := range fresh {
				older.Removed = !older.unmarkable() && !line.unmarkable() && older.SpoiltCode == ""
			}
		default:
			if line.Quoted && (matched || len(fresh) > 0) {
				line.Doubt = InQuotation
			}
			known[said], fresh = true, append(fresh, line)
		}
		previous = said
	}
	return fresh, matched && len(fresh) == 0 && len(ahead) > 0
}

// keysSent has the variants whose key some pupil has been sent. Removing that record does not call it back.
func (w *Work) keysSent() map[int]bool {
	sent := map[int]bool{}
	for _, a := range w.Attempts {
		if a.Source == KeySent {
			sent[a.Variant] = true
		}
	}
	return sent
}

// HasKey reports whether the person has been sent the key of the variant that counts for them.
func (p *Person) HasKey() bool {
	return slices.ContainsFunc(p.Attempts, func(a *Attempt) bool {
		return a.Source == KeySent && a.Variant == p.Standing.Variant
	})
}

// SendKeys records that those of the pupils whose work is settled are being sent its key.
func (w *Work) SendKeys(set *game.Set, pupils []PupilID) {
	for _, p := range w.People(set) {
		if slices.Contains(pupils, p.ID) && p.Marked() && !p.Waits() && !p.HasKey() {
			sent := game.Reading{Submission: game.Submission{Variant: p.Standing.Variant}}
			w.add(p.ID, Record{Reading: sent, Source: KeySent})
		}
	}
}
