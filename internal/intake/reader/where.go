package reader

import (
	"fmt"
	"slices"
	"strings"

	"kucha/internal/base/choose"
)

// outlook is all that the claims say of one player's forced wins.
type outlook struct {
	wins     []claim
	possible turns
	ruledOut turns
	// unsaid is ruled out only by implication: «не вторым ходом» says nothing of the first.
	unsaid turns
	// vague is true if a denial may be of any chance to win, and not just of a strategy.
	vague bool
}

func (o outlook) left() turns { return o.possible &^ o.ruledOut }

// where is the condition of a question, and other readings of it that a careful person might take.
type where struct {
	text   string
	others []said[string]
}

func (o *outlook) add(c claim) {
	if !c.negated {
		o.wins, o.possible = append(o.wins, c), o.possible&c.turns
		return
	}
	o.ruledOut |= choose.If(c.turns == anyTurns, anyTurns, upTo(c.turns.last()))
	if c.ordinal {
		o.unsaid |= upTo(c.turns.last()) &^ c.turns &^ noTurn
	}
	o.vague = o.vague || !c.forced()
}

// whereOf gives ok as false if the claims contradict each other, or have no meaning in layers.
// Only where the last move can lose may the second player win with no move of their own.
func (d *draft) whereOf(q question, normal bool) (w where, ok bool) {
	first := &outlook{possible: anyTurns &^ noTurn}
	second := &outlook{possible: choose.If(normal, anyTurns&^noTurn, anyTurns)}
	var slip *claim
	for _, c := range d.settledClaims(q) {
		switch {
		case !c.slip && c.who == firstPlayer:
			first.add(c)
		case !c.slip:
			second.add(c)
		case slip != nil && (slip.who != c.who || slip.negated != c.negated):
			return w, false
		default:
			slip = &c
		}
	}
	if slip != nil && slip.who == secondPlayer && second.left() != firstTurn && len(second.wins) > 0 {
		second.ruledOut |= upTo(1) // a win at once needs the slip
	}
	switch {
	case len(first.wins) > 0 && len(second.wins) > 0, q.erred && slip == nil,
		first.unsaid&first.possible != 0, second.unsaid&second.possible != 0:
		return w, false
	case len(first.wins) > 0:
		w.text, ok = layers("W", first.left(), first.possible), first.left() != 0 && first.certain()
	case len(second.wins) > 0:
		w, ok = second.secondWins()
		if win := second.wins[0]; second.left().last() > mostTurns && first.ruledOut != 0 && !win.sure {
			w.others = append(w.others, said[string]{"L1", win.run}) // «после любого хода может выиграть»: at once?
		}
	default:
		w.text = both(notLayers("W", first.ruledOut&first.possible), notLayers("L", second.ruledOut&second.possible))
		ok = !second.vague
	}
	if slip != nil {
		w = d.withSlip(w, *slip, normal)
	}
	if q.ways.fact != nil {
		return withWays(w.text, first.left().last(), q.ways), ok && w.text == fmt.Sprint("W", first.left().last())
	}
	return w, ok && w.text != ""
}

// withWays counts the moves that win as soon as the question says. Those that win later may be meant too.
func withWays(layer string, turn int, ways said[[]string]) (w where) {
	for _, after := range []string{fmt.Sprint("L", turn-1), "L"} {
		for _, count := range ways.fact {
			w.others = append(w.others, said[string]{fmt.Sprintf("%s and moves(%s) %s", layer, after, count), ways.run})
		}
	}
	return where{w.others[0].fact, w.others[1:]}
}

// settledClaims reads the claims in the light of each other, where one game is told of.
func (d *draft) settledClaims(q question) []claim {
	atOnce := func(c claim) bool { return c.who == secondPlayer && !c.negated && !c.forced() }
	if len(q.claims) == 1 && d.has("Such", q.run()) { // «Ваня выиграл первым ходом. При каком S это возможно?»
		only := q.claims[0]
		only.slip = only.slip || atOnce(only) && only.happened && only.turns == firstTurn
		return []claim{only}
	}
	told := slices.ContainsFunc(q.claims, func(c claim) bool { return atOnce(c) && c.slip })
	return slices.DeleteFunc(slices.Clone(q.claims), func(c claim) bool { // «…при котором Ваня мог выиграть»
		return told && atOnce(c) && !c.slip && (c.can || c.happened) && (c.turns == anyTurns || c.turns == firstTurn)
	})
}

// certain is false if all that is said is that one game was won, after a move of the opponent's.
func (o outlook) certain() bool {
	return o.left() == firstTurn || slices.ContainsFunc(o.wins, func(c claim) bool { return c.forced() || !c.happened })
}

func (o outlook) secondWins() (w where, ok bool) {
	w.text, ok = layers("L", o.left(), o.possible), o.left() != 0
	other := func(text string) []said[string] { return []said[string]{{text, o.wins[0].run}} }
	unforced := func(c claim) bool { return !c.forced() && (c.happened || c.can) }
	switch {
	case !slices.ContainsFunc(o.wins, func(c claim) bool { return !unforced(c) }):
		ok = ok && (o.left() == firstTurn || o.certain()) // «может выиграть»: always, or with luck?
		if o.left() == firstTurn {
			w.others = other("blunder")
		}
	case o.left() == secondTurn && (o.ruledOut == 0 && o.wins[0].ordinal || o.vague):
		w.others = other("L2 and not blunder") // «вторым ходом»: at the latest, or never sooner?
	case o.left() == firstTurn|secondTurn && o.wins[len(o.wins)-1].ordinal:
		w.others = other("L2") // «первым или вторым ходом» often stands for the exam's two conditions
	}
	return w, ok
}

func (d *draft) withSlip(w where, slip claim, normal bool) where {
	w.others = nil // the slip settles how the other claims are meant
	switch {
	case slip.negated:
		return where{text: both(w.text, "not blunder")}
	case slip.who == firstPlayer:
		return where{text: both(w.text, "some(blunder)")}
	case slip.outright && !normal:
		return where{text: both(w.text, "some(some(over and L0))")}
	case !normal && (d.credited != nil || slip.turns == anyTurns): // the slip may be an overshoot
		w.others = append(w.others, said[string]{both(w.text, "blunder or some(W0)"), slip.run})
	}
	w.text = both(w.text, "blunder")
	return w
}

// layers names a set of wins or losses, of those that are possible at all.
func layers(letter string, set, possible turns) string {
	if set.last() > mostTurns {
		return both(letter, notLayers(letter, possible&^set))
	}
	var names []string
	for k := range mostTurns + 1 {
		if set&(1<<k) != 0 {
			names = append(names, fmt.Sprint(letter, k))
		}
	}
	return strings.Join(names, " or ")
}

func notLayers(letter string, set turns) string {
	switch {
	case set == 0:
		return ""
	case set.last() > mostTurns:
		return "not " + letter
	}
	return "not " + bracketed(layers(letter, set, set))
}
