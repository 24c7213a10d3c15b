package report

import (
	"cmp"
	"slices"
	"strings"

	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/school"
	"kucha/solver/slips"
)

// slipWords are the keys of what is said of a kind of slip: its name, the hint for a pupil who made it,
// and a small example for the board.
type slipWords struct{ name, hint, example string }

var slipKinds = map[string]slipWords{
	kind.Order:          {"slip.order", "hint.order", "board.order"},
	slips.AnyVsEvery:    {"slip.any-vs-every", "hint.any-vs-every", "board.any-vs-every"},
	slips.Threshold:     {"slip.threshold", "hint.threshold", "board.threshold"},
	slips.Rounding:      {"slip.rounding", "hint.rounding", "board.rounding"},
	slips.TooEarly:      {"slip.too-early", "hint.too-early", "board.too-early"},
	slips.NotExtreme:    {"slip.not-extreme", "hint.not-extreme", "board.not-extreme"},
	slips.MissedMove:    {"slip.missed-move", "hint.missed-move", "board.missed-move"},
	slips.AnyLeft:       {"slip.any-left", "hint.any-left", "board.any-left"},
	slips.OnePile:       {"slip.one-pile", "hint.one-pile", "board.one-pile"},
	kind.Swapped:        {"slip.swapped", "hint.swapped", "board.swapped"},
	slips.NotSum:        {"slip.not-sum", "hint.not-sum", "board.not-sum"},
	slips.MissedRule:    {"slip.missed-rule", "hint.missed-rule", "board.missed-rule"},
	slips.ExactMove:     {"slip.exact-move", "hint.exact-move", "board.exact-move"},
	slips.ShortRange:    {"slip.short-range", "hint.short-range", "board.short-range"},
	slips.FinishedStart: {"slip.finished-start", "hint.finished-start", "board.finished-start"},
	slips.OldPile:       {"slip.old-pile", "hint.old-pile", "board.old-pile"},
	slips.BothPiles:     {"slip.both-piles", "hint.both-piles", "board.both-piles"},
	slips.WrongLetter:   {"slip.wrong-letter", "hint.wrong-letter", "board.wrong-letter"},
	kind.OneOf:          {name: "slip.one-of"},
	"lost-moves":        {name: "lost.moves", example: "lost.board_moves"},
	"lost-W1":           {name: "lost.w1", example: "lost.board_w1"},
	"lost-L1":           {name: "lost.l1", example: "lost.board_l1"},
	"lost-W2":           {name: "lost.w2", example: "lost.board_w2"},
	"lost-L2":           {name: "lost.l2", example: "lost.board_l2"},
	"lost-exam":         {name: "lost.exam", example: "lost.board_exam"},
	kind.OtherVariant:   {name: "slip.other-variant"},
	kind.WrongLayer:     {name: "slip.wrong-layer"},
}

// SlipName is a kind of mistake in words.
func SlipName(lang msg.Lang, kind string) string { return lang.T(cmp.Or(slipKinds[kind].name, kind)) }

// Group is the pupils whose mistakes have one cause.
type Group struct {
	school.SlipSummary
	Name string
	// Who names the pupils, or the first of many.
	Who string
	// Example is to be worked through on the board. Only the commonest causes have one.
	Example string
}

// lostThreads are the stages at which a pupil may be lost, the latest first.
var lostThreads = []string{"lost-exam", "lost-L2", "lost-W2", "lost-L1", "lost-W1", "lost-moves"}

// Groups plans the next lesson. It begins where pupils lose the thread, stage by stage. Then come
// the causes that most pupils share, and last those that teach nothing.
func Groups(r *school.Report) []Group {
	const examples = 3
	groups := make([]Group, len(r.Slips))
	for i, slip := range r.Slips {
		groups[i] = Group{SlipSummary: slip, Name: SlipName(r.Lang, slip.Kind), Who: who(r, slip.Results)}
	}
	weight := func(g Group) int { return choose.If(slipKinds[g.Kind].example == "", 0, len(g.Results)) }
	slices.SortStableFunc(groups, func(a, b Group) int {
		return cmp.Or(slices.Index(lostThreads, b.Kind)-slices.Index(lostThreads, a.Kind), weight(b)-weight(a))
	})
	given := 0
	for i, group := range groups {
		if example := slipKinds[group.Kind].example; slices.Contains(lostThreads, group.Kind) {
			groups[i].Example = r.Lang.T(example)
		} else if example != "" && given < examples {
			groups[i].Example, given = r.Lang.T(example), given+1
		}
	}
	return groups
}

func who(r *school.Report, results []int) string {
	const mostNamed = 40
	var names []string
	for _, i := range results[:min(mostNamed, len(results))] {
		names = append(names, pupilName(&r.Results[i], r.Lang))
	}
	if rest := len(results) - len(names); rest > 0 {
		return r.Lang.T("check.and_more", strings.Join(names, ", "), rest)
	}
	return strings.Join(names, ", ")
}
