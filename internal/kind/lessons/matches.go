package lessons

import (
	"fmt"
	"strings"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/output/doc"
	"kucha/solver/rules"
)

var matchesRecipe = &recipe{
	Family: kind.Family{
		Name: "matches", Games: []string{"matches"}, Group: classics,
		Title: msg.Both{Russian: "Спички: две и одна", English: "Matches, two and one"},
		Sizes: kind.Bands(4, 11, 14, 17), Options: []*kind.Option{startOption},
	},
	sizedBy: startOption, dials: otherSide(startOption, 17), roomy: kind.Choices{"start": "11, 11"},
	build: newMatches, draw: func(c *chosen, d kind.Draw) bool { return c.drawSides(startOption, d, 0) },
}

// matches is two piles. A move takes two matches from either, and one from the other.
type matches struct{ slice }

func newMatches(c *chosen) lesson { return matches{newSlice(c, startOption, largestPile, twoPiles)} }

func (m matches) task() game.Task {
	moves := []game.Move{{To: "a - 2, b - 1"}, {To: "a - 1, b - 2"}}
	return m.posed(game.Task{Game: "matches", Moves: moves, Allow: "min(a, b) >= 0"})
}

func (m matches) texts(w words) texts {
	first, second := m.start[0], m.start[1]
	return texts{
		rules: w.T("lesson.matches", first, second), brief: w.T("lesson.brief_matches", m.place(m.start)),
		losing: w.T("lesson.matches_losing", first, second), howToAnswer: w.T("lesson.answer_pair"),
		insight: w.T("lesson.matches_insight"), clicking: w.T("lesson.click_pile"), programNote: m.codeNote(w.Lang),
	}
}

var matchWood, matchHead = doc.RGB(0xE3B873), doc.RGB(0xB5332A)

// diagram lays each pile out in a row, which is one spot.
func (m matches) diagram(lang msg.Lang, s scene) (d kind.Diagram) {
	const margin, label, pitch, height, textSize = 0.5, 12.0, 4.5, 22.0, 14
	width := label + pitch*float64(max(m.files, m.ranks, 12))
	for pile, count := range s.at[:2] {
		top := margin + float64(pile)*(height+2)
		d.Add(doc.Rect(margin, top, width, height, 0, 0.12).In(doc.Grey))
		d.Add(doc.Label(margin+label/2, top+height/2, doc.Number(count), textSize, doc.Bold))
		for i := range count {
			x := margin + label + pitch*float64(i)
			d.Add(doc.Rect(x+0.3, top+4, 1.2, height-7, matchWood, 0), doc.Rect(x, top+2.5, 1.8, 3, matchHead, 0))
		}
		d.Spots = append(d.Spots, kind.Spot{Name: lang.T(m.axes[pile]), X: margin, Y: top, W: width, H: height})
		d.Alt = append(d.Alt, fmt.Sprintf("%2d %s", count, strings.Repeat(" |", int(count))))
		d.Width, d.Height = width+2*margin, top+height+margin
	}
	return d
}

// acts has a click on the pile that gives two.
func (m matches) acts(_ msg.Lang, from scene, to rules.Piles) []act {
	return []act{{m.place(to), scene{at: to}, [][]int{{choose.If(from.at[0]-to[0] == 2, 0, 1)}}}}
}
