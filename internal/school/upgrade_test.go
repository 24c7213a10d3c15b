package school

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"kucha/game"
)

// oldAttempts draws what schema 3 could hold for one pupil, and some things that it could not.
func oldAttempts(r *rand.Rand) (all []OldAttempt) {
	var sheet SheetID
	for id := range AttemptID(1 + r.IntN(7)) {
		a := OldAttempt{Attempt: &Attempt{ID: id + 1, Pupil: 1, Removed: r.IntN(10) == 0}}
		a.Source = []Source{FromSheet, FromSheet, FromSheet, FromGrid, FromGrid, FromTest, Absence, oldChoice}[r.IntN(8)]
		a.Variant, a.Answers = 1+r.IntN(5)/4, map[string]game.Cell{}
		for _, label := range labels {
			if a.Source == FromSheet || r.IntN(2) == 0 {
				a.Answers[label] = game.Cell{Text: []string{"1", "1", "2", "", "-"}[r.IntN(5)]}
			}
		}
		switch a.Source {
		case FromSheet:
			sheet += SheetID(min(1, r.IntN(4)))
			a.Sheet, a.Leftover, a.SaysAbsent = max(1, sheet), r.IntN(6) == 0, !a.Answered() && r.IntN(2) == 0
			if r.IntN(4) == 0 {
				a.Time = time.Unix(r.Int64N(3), 0)
			}
		case FromGrid:
			a.Amends, a.Renumbers = r.IntN(2) == 0, r.IntN(3)
		case Absence, oldChoice:
			a.Variant, a.Answers = 0, nil
			if chosen := r.IntN(len(all) + 1); a.Source == oldChoice && chosen < len(all) && all[chosen].Answered() {
				a.Chosen = all[chosen].ID
			}
		case FromTest, FromUpgrade, FromMessage, FromPhoto, KeySent:
		}
		all = append(all, a)
	}
	return all
}

func TestAnUpgradeKeepsWhatCountedAndAsksNothing(t *testing.T) {
	for seed := range uint64(20_000) {
		d, old := listed(t, "Иванов"), oldAttempts(rand.New(rand.NewPCG(seed, 3)))
		var story string
		for _, a := range old {
			story += fmt.Sprintln(a.Source, a.Sheet, a.Variant, a.Answers, a.Removed, a.SaysAbsent, a.Amends, a.Renumbers)
		}
		was := oldCount(old)
		d.Last.Attempt = 100
		d.Upgrade(old, nil)
		if now := Count(d.Attempts); !now.sameAs(was) || len(now.Held) > 0 {
			t.Fatalf("seed %d: %q has become %q, with %d held, after\n%s", seed, rowOf(was), rowOf(now), len(now.Held), story)
		}
	}
}

func TestAnUpgradeAsksAboutAWorkThatASpareCodeHadReplaced(t *testing.T) {
	d := listed(t, "Волкова Вера")
	d.submit(Seat{Variant: 1, Pupil: 1}, "", "1", "2 3", "4")
	d.submit(Seat{Variant: 2, Pupil: 1}, "Вера", "9")
	d.Upgrade([]OldAttempt{{Attempt: d.Attempts[0]}, {Attempt: d.Attempts[1]}}, []AttemptID{2})
	d.want("Волкова Вера;1;1;2 3;4?")
}
