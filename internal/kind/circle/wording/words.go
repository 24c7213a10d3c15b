// Package wording says all that is said of the circle's games, in words for a twelve-year-old.
package wording

import (
	"embed"
	"strings"

	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/circle/games"
	"kucha/internal/kind/circle/picture"
	"kucha/internal/kind/circle/problem"
	"kucha/output/doc"
)

//go:embed *.toml
var catalogue embed.FS

func init() { msg.Add(catalogue) }

// phrases has the keys of each game's own sentences. The rules and the brief take its size,
// given takes the moves of its start, and click says how a move is made on a screen.
var phrases = map[string]struct{ rules, brief, given, click string }{
	"chocolate": {"circle.chocolate", "circle.brief_chocolate", "circle.given_breaks", "circle.click_groove"},
	"signs":     {"circle.signs", "circle.brief_signs", "circle.given_signs", "circle.click_sign"},
	"rooks":     {"circle.rooks", "circle.brief_rooks", "circle.given_pieces", "circle.click_cell"},
	"bishops":   {"circle.bishops", "circle.brief_bishops", "circle.given_pieces", "circle.click_cell"},
	"queens":    {"circle.queens", "circle.brief_queens", "circle.given_pieces", "circle.click_cell"},
	"kings":     {"circle.kings", "circle.brief_kings", "circle.given_pieces", "circle.click_cell"},
	"knights":   {"circle.knights", "circle.brief_knights", "circle.given_pieces", "circle.click_cell"},
	"dominoes":  {"circle.dominoes", "circle.brief_dominoes", "circle.given_dominoes", "circle.click_cells"},
	"chords":    {"circle.chords", "circle.brief_chords", "circle.given_chords", "circle.click_dots"},
	"coins":     {"circle.coins", "circle.brief_coins", "circle.given_coins", "circle.click_coin"},
	"crosses":   {"circle.crosses", "circle.brief_crosses", "circle.given_marks", "circle.click_cell"},
	"slither":   {"circle.slither", "circle.brief_slither", "circle.given_segments", "circle.click_dots"},
}

// singular has the sentence for a start of one move, by that for several.
var singular = map[string]string{
	"circle.given_breaks": "circle.one_break", "circle.given_signs": "circle.one_sign",
	"circle.given_pieces": "circle.one_piece", "circle.given_dominoes": "circle.one_domino",
	"circle.given_chords": "circle.one_chord", "circle.given_coins": "circle.one_coin",
	"circle.given_marks": "circle.one_mark", "circle.given_segments": "circle.one_segment",
}

// Words is a kind.Wording.
type Words struct {
	msg.Lang
	*problem.Problem
	// Game is the game's name in a task, and Text, if set, an author's own telling of the rules.
	Game, Text string
}

func (w Words) size() []any {
	switch r := w.Start.Rules.(type) {
	case games.Gridded:
		return []any{r.Field().Width, r.Field().Height}
	case games.Signs:
		return []any{r.Last}
	}
	return []any{w.Start.Spots()}
}

func (w Words) rules() string {
	rules := w.T(phrases[w.Game].rules, w.size()...)
	if places := w.coinPlaces(); places != "" {
		return doc.Sentences(rules, places, w.T("circle.table_centre"))
	}
	return rules
}

// Brief is the game, its size and its start.
func (w Words) Brief() string {
	brief := w.T(phrases[w.Game].brief, w.size()...)
	if len(w.Start.Played) == 0 {
		return brief
	}
	return w.T("circle.brief_start", brief, Written(w.Start.Rules, w.Start.Played))
}

// Written lists moves with commas.
func Written(r games.Rules, moves []games.Move) string { return strings.Join(Names(r, moves), ", ") }

// Names writes each move.
func Names(r games.Rules, moves []games.Move) []string {
	names := make([]string, len(moves))
	for i, m := range moves {
		names[i] = r.Write(m)
	}
	return names
}

// firstMoves reports whether it is the first player's turn in a position of this problem.
func (w Words) firstMoves(p games.Position) bool { return (len(p.Played)-len(w.Start.Played))%2 == 0 }

// about words a sentence about the players. It gets the name of one and its genitive, then the other's, then the rest.
func (w Words) about(key string, first bool, rest ...any) string {
	names := []any{w.T("circle.first"), w.T("circle.of_first"), w.T("circle.second"), w.T("circle.of_second")}
	if !first {
		names = append(names[2:], names[:2]...)
	}
	return w.T(key, append(names, rest...)...)
}

var axes = map[games.Axis]string{
	games.Centre: "circle.about_centre", games.Vertical: "circle.about_vertical",
	games.Horizontal: "circle.about_horizontal",
	games.Rising:     "circle.about_rising", games.Falling: "circle.about_falling",
}

// axis is what follows "symmetric".
func (w Words) axis(s games.Symmetry) string {
	switch n, point := w.Start.Spots(), s.Through/2+1; {
	case s.Axis != games.Diameter:
		return w.T(axes[s.Axis])
	case s.Through%2 == 0:
		return w.T("circle.about_diameter", point)
	default:
		return w.T("circle.about_gap", point, point%n+1)
	}
}

// The room for a board, in millimetres.
const (
	sheetSide    = 88
	solutionSide = 68
	hintSide     = 55
	// treeSide is for a board that goes with a tree, to give its cells their names.
	treeSide = 42
)

// View shows a position of this problem.
func (w Words) View(p games.Position, side float64) picture.View {
	return picture.View{Position: p, Given: len(w.Start.Played), Side: side}
}

// figure is a view with its caption, or nothing for a game that is too large to draw.
func figure(v picture.View, caption string) []doc.Block {
	if !games.Drawable(v.Rules) {
		return nil
	}
	blocks := []doc.Block{doc.Figures{picture.Draw(v).Figure}}
	if caption != "" {
		blocks = append(blocks, doc.Caption(caption))
	}
	return blocks
}

// Slip has nothing to say: no slip is known in these games, so the Diagnoser finds none.
func (Words) Slip(kind.Bug) (clause, rule string) { return "", "" }
