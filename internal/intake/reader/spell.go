package reader

import (
	"fmt"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/solver/rules"
)

// buildMoves writes each move as a short one if it can, and otherwise as formulas.
func (d *draft) buildMoves(task *game.Task) {
	if len(d.moves) == 0 {
		d.complain("read.no_moves", nil)
	}
	for i, m := range d.moves {
		m = d.settled(m)
		d.checkTarget(m, d.moves[:i])
		d.built.entries = append(d.built.entries, len(task.Moves))
		if short, ok := d.short(m); ok {
			task.Moves = append(task.Moves, game.Move{Short: short})
		} else {
			task.Moves = append(task.Moves, d.formulas(m)...)
		}
	}
	for _, allowed := range d.allowed {
		task.Allow = both(task.Allow, d.formulaOf(allowed))
	}
	task.NoRepeat = d.moveRules.noRepeat.fact
	d.checkMoveRules(len(task.Moves))
}

// settled gives a move the rounding that is stated elsewhere, and drops a guard that a short move has by itself.
func (d *draft) settled(m move) move {
	if m.act == (act{scale, 1, 2}) && m.alwaysExact() {
		m.act = act{divide, 2, 2}
	}
	if len(m.guard.tests) == 1 && m.then == nil && m.low == m.high {
		switch guard := m.guard.tests[0].inclusive(); {
		case m.op == divide && guard == test{relation: leaves, modulus: m.low}:
			m.guard, m.rounding = condition{}, "exact"
		case m.op == take && guard == test{relation: atLeast, n: m.low}:
			m.guard = condition{}
		}
	}
	ofPart := m.op == scale && d.has("fraction", m.run) // is the half that is taken rounded, or the half that is left?
	if m.rounding != "" && !ofPart || m.alwaysExact() {
		return m
	}
	stated := d.moveRules.roundings
	if len(stated) == 0 || ofPart ||
		slices.ContainsFunc(stated, func(r said[string]) bool { return r.fact != stated[0].fact }) {
		d.complain("read.no_rounding", at(m.run))
	} else {
		m.rounding = stated[0].fact
	}
	return m
}

// alwaysExact reports whether the move never divides, or its guard leaves no remainder to round.
func (m move) alwaysExact() bool {
	shift, divisor := int64(0), int64(1)
	switch {
	case m.then != nil && m.then.op == divide && (m.op == add || m.op == take):
		shift, divisor = choose.If(m.op == add, m.low, -m.low), m.then.low
	case m.op == divide, m.op == scale:
		divisor = m.high
	case m.then != nil && (m.then.op == divide || m.then.op == scale):
		return false
	}
	return divisor == 1 || !m.guard.either && slices.ContainsFunc(m.guard.tests, func(t test) bool {
		return t.of == unnamed && t.relation == leaves && t.modulus%divisor == 0 && (t.n+shift)%divisor == 0
	})
}

func (d *draft) checkTarget(m move, earlier []move) {
	afterNamed := slices.ContainsFunc(earlier, func(e move) bool { return e.on >= allPiles })
	switch {
	case d.piles() == 1 && m.on > samePile, m.on >= firstPile && int(m.on-firstPile) >= d.piles(),
		m.on == unnamed && m.op != pass && afterNamed:
		d.complain("read.which_pile", at(m.run))
	case m.on == smallerPile && d.moveRules.smallerOnTie == nil && !d.endsLevel():
		d.complain("read.no_tie", at(m.run))
	case m.op == pass && d.moveRules.noPass != nil:
		d.complain("read.contradiction", at(m.run, *d.moveRules.noPass))
	case m.op == pass && (!d.moveRules.passOnce || !d.moveRules.passShared):
		d.complain("read.pass", at(m.run))
	}
}

var prefixes = map[target]string{
	allPiles: "both: ", largerPile: "larger: ", smallerPile: "smaller: ",
	firstPile: "a: ", secondPile: "b: ", thirdPile: "c: ",
}

// shortOnes are the operations that a short move has.
var shortOnes = []operation{add, take, multiply, divide, takeAny, addOther, pass}

// byPile are the moves whose amount depends on the pile P, or on the other piles, O.
var byPile = map[operation]game.Move{
	"+upto":    {To: "P + k", K: "1..P"},
	"+lesser":  {To: "P + k", K: "1..P - 1"},
	"-half":    {To: "P - k", K: "1..P // 2"},
	"+divisor": {To: "P + k", K: "1..P", If: "P % k == 0"},
	"-divisor": {To: "P - k", K: "1..P", If: "P % k == 0"},
	"+part":    {To: "P + P // k", K: "2..P", If: "P % k == 0"},
	"-part":    {To: "P - P // k", K: "2..P", If: "P % k == 0"},
	addOther:   {To: "P + O"},
	"+rest":    {To: "P + O"},
	"*other":   {To: "P * O"},
	"*self":    {To: "P * P", If: "P > 1"},
}

func (d *draft) smallerOnTie() bool {
	return d.moveRules.smallerOnTie != nil && *d.moveRules.smallerOnTie
}

func (d *draft) short(m move) (text string, ok bool) {
	if !m.plain() || !slices.Contains(shortOnes, m.op) || m.op == multiply && m.high > m.low ||
		m.on == smallerPile && d.smallerOnTie() {
		return "", false
	}
	text = prefixes[m.on] + string(m.op)
	if m.low > 0 {
		text += fmt.Sprint(m.low)
	}
	if m.high > m.low {
		text += fmt.Sprint("..", m.high)
	}
	if m.op == divide && (m.rounding == "up" || m.rounding == "exact") {
		text += " " + m.rounding
	}
	return text, true
}

// formulas gives a formula move for each pile that the move may be made on.
func (d *draft) formulas(m move) (moves []game.Move) {
	if m.op == shift {
		return []game.Move{{To: m.point}}
	}
	piles := rules.PileNames[:d.piles()]
	for i, pile := range piles {
		if m.on >= firstPile && int(m.on-firstPile) != i {
			continue
		}
		others := slices.Delete(slices.Clone(piles), i, i+1)
		guard, ok := m.guard.formula(len(piles), pile)
		result, legal := m.applied(pile, others, m.rounding)
		if m.then != nil {
			result, legal = m.then.applied("("+result+")", others, m.rounding)
			ok = ok && m.choices(pile) == "" && m.then.choices(pile) == "" && m.op != scale
		}
		if !ok || result == "" || m.on == allPiles || m.rounding == "exact" || m.beside > 0 && len(piles) != 2 {
			d.complain("read.too_hard", at(m.run))
		}
		to := slices.Clone(piles)
		to[i] = result
		if m.beside > 0 && len(piles) == 2 {
			to[1-i] += fmt.Sprint(" + ", m.beside)
		}
		allowed := both(both(guard, d.bySize(m.on, pile, piles)), legal)
		moves = append(moves, game.Move{To: strings.Join(to, ", "), K: m.choices(pile), If: allowed})
	}
	return moves
}

// choices is the range of k, if the player picks a number.
func (a act) choices(pile string) string {
	switch {
	case a.op == multiplyAny:
		return fmt.Sprint("2..", a.high+1)
	case a.high > a.low && a.op != scale:
		return fmt.Sprint(a.low, "..", a.high)
	}
	return strings.ReplaceAll(byPile[a.op].K, "P", pile)
}

// applied is the pile after the act, and the condition under which that is a move.
func (a act) applied(pile string, others []string, rounding string) (result, legal string) {
	amount := choose.If(a.high > a.low, "k", fmt.Sprint(a.low))
	switch a.op {
	case add, multiply:
		return fmt.Sprintf("%s %s %s", pile, a.op, amount), ""
	case multiplyAny:
		return pile + " * k", fmt.Sprintf("%s * (k - 1) <= %d", pile, a.high)
	case take:
		return pile + " - " + amount, pile + " >= " + amount
	case divide:
		if rounding == "up" {
			return fmt.Sprintf("(%s + %s - 1) // %[2]s", pile, amount), pile + " > 1"
		}
		return pile + " // " + amount, pile + " > 0"
	case scale:
		result = strings.TrimSuffix(fmt.Sprintf("%s * %d", pile, a.low), " * 1")
		if rounding == "up" {
			result = fmt.Sprintf("(%s + %d)", result, a.high-1)
		}
		result += fmt.Sprint(" // ", a.high)
		if rounding == "" {
			return result, pile + " > 0"
		}
		return result, result + " != " + pile
	}
	if strings.HasSuffix(string(a.op), "other") && len(others) != 1 {
		return "", ""
	}
	named := strings.NewReplacer("P", pile, "O", strings.Join(others, " + "))
	return named.Replace(byPile[a.op].To), named.Replace(byPile[a.op].If)
}

// bySize is the condition that a pile is the larger or the smaller, if the move asks for that.
func (d *draft) bySize(on target, pile string, piles []string) string {
	all := "(" + strings.Join(piles, ", ") + ")"
	switch {
	case on == largerPile:
		return pile + " == max" + all
	case on == smallerPile && d.smallerOnTie():
		return pile + " == min" + all
	case on == smallerPile:
		return pile + " < max" + all
	}
	return ""
}

func (d *draft) checkMoveRules(entries int) {
	r := d.moveRules
	if promised := r.promised.fact; promised > 0 && promised != r.listed && promised != len(d.moves) {
		d.complain("read.count", at(r.promised.run), promised, r.listed)
	}
	for _, may := range r.mayRepeat {
		if may.fact == r.noRepeat.fact {
			d.complain("read.contradiction", at(r.noRepeat.run, may.run))
		}
	}
	hasRange := slices.ContainsFunc(d.moves, func(m move) bool { return m.choices("a") != "" || m.op == takeAny })
	if r.noRepeat.fact != "" &&
		(entries != len(d.moves) || d.piles() > 1 && !r.repeatOnAnyPile || hasRange && !r.repeatOfAnyAmount) {
		d.complain("read.what_repeats", at(r.noRepeat.run))
	}
	if i := slices.IndexFunc(d.moves, func(m move) bool { return m.on == smallerPile }); i >= 0 && d.piles() > 2 {
		d.complain("read.which_pile", at(d.moves[i].run))
	}
}

func bracketed(formula string) string {
	if strings.Contains(formula, " or ") {
		return "(" + formula + ")"
	}
	return formula
}
