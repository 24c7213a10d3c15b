package reader

import (
	"fmt"
	"strings"

	"kucha/internal/base/choose"
	"kucha/internal/intake/grammar"
	"kucha/solver/rules"
)

// target is the pile or the piles that something is said of.
type target uint8

const (
	unnamed target = iota // «в куче», or nothing
	samePile
	anyPile
	everyPile
	allPiles // their sum, or a move on them all
	product
	distance // squared, of a counter from the origin
	largerPile
	smallerPile
	otherPile
	firstPile
	secondPile
	thirdPile
)

var targets = map[string]target{
	"The": unnamed, "It": samePile, "Any": anyPile, "Every": everyPile, "All": allPiles, "Plural": allPiles,
	"Larger": largerPile, "Smaller": smallerPile, "Other": otherPile,
}

// readPlace also notes how many piles the words speak of.
func (d *draft) readPlace(n *grammar.Node) target {
	which := n.Take()
	if which == nil {
		return unnamed
	}
	if count := which.Take("Piles"); count != nil {
		d.pileCounts = append(d.pileCounts, said[int]{d.tally(count), runOf(n)})
	}
	if which.Tag != "Nth" {
		return targets[which.Tag]
	}
	nth := d.Tokens[which.Take("ordinal").From].Value
	d.require(nth >= 1 && nth <= rules.MaxPiles)
	return firstPile + target(nth-1)%rules.MaxPiles
}

// relation is how a test compares, named as the grammar tags it.
type relation string

const (
	more     relation = "More"
	less     relation = "Less"
	atLeast  relation = "AtLeast"
	atMost   relation = "AtMost"
	equal    relation = "Equal"
	unequal  relation = "Unequal"
	reaches  relation = "Reaches" // from whichever side the game comes
	short    relation = "Short"   // has not reached
	bare     relation = "Bare"    // «будет 13 камней»
	leaves   relation = "Leaves"  // a remainder
	avoids   relation = "Avoids"  // any other remainder
	level    relation = "Level"   // the two piles are equal
	unlevel  relation = "Unlevel"
	prime    relation = "Prime"
	notPrime relation = "NotPrime"
)

var (
	opposites = map[relation]relation{
		more: atMost, atMost: more, less: atLeast, atLeast: less, equal: unequal, unequal: equal, bare: unequal,
		reaches: short, short: reaches, leaves: avoids, avoids: leaves, prime: notPrime, notPrime: prime,
		level: unlevel, unlevel: level,
	}
	signs = map[relation]string{
		more: ">", less: "<", atLeast: ">=", atMost: "<=", equal: "==", bare: "==", unequal: "!=",
		leaves: "==", avoids: "!=",
	}
)

// test is one thing said of the stones.
type test struct {
	of       target
	relation relation
	// n is the bound, or the remainder of a division by modulus.
	n, modulus int64
}

func (t test) not() test {
	if t.modulus == 2 && t.relation == leaves {
		t.n = 1 - t.n
	} else {
		t.relation = opposites[t.relation]
	}
	return t
}

// inclusive makes «больше 33» the same as «не менее 34».
func (t test) inclusive() test {
	switch t.relation {
	case more:
		t.relation, t.n = atLeast, t.n+1
	case less:
		t.relation, t.n = atMost, t.n-1
	}
	return t
}

// condition is tests of which all must hold or, if either is set, one.
type condition struct {
	tests  []test
	either bool
}

func single(t test) condition { return condition{tests: []test{t}} }

func (c condition) not() condition {
	opposite := condition{either: !c.either && len(c.tests) > 1}
	for _, t := range c.tests {
		opposite.tests = append(opposite.tests, t.not())
	}
	return opposite
}

func (d *draft) readCondition(n *grammar.Node, use Number) condition {
	c := condition{either: n.Flags("Or")}
	d.require(!n.Flags("And") || !c.either)
	for i, node := range n.TakeAll("Test") {
		t := d.readTest(node, use)
		if i > 0 && t.of == unnamed {
			t.of = c.tests[i-1].of
		}
		c.tests = append(c.tests, t)
	}
	return c
}

func (d *draft) readTest(n *grammar.Node, use Number) test {
	places, total, multiplied := n.TakeAll("Place"), n.Flags("Total"), n.Flag("Product")
	negated := len(n.TakeAll("Not"))%2 == 1 // «пока не станет не менее 50»
	away, compared := n.Flag("Distance"), n.Take()
	t := test{relation: relation(compared.Tag)}
	for _, place := range append(places, compared.TakeAll("Place")...) {
		if of := d.readPlace(place); of > samePile {
			d.require(t.of == unnamed || t.of == of)
			t.of = of
		}
	}
	if total || multiplied {
		d.require((t.of == unnamed || t.of == allPiles) && total != multiplied)
		t.of = choose.If(total, allPiles, product)
	}
	switch compared.Tag {
	case "Even":
		t.relation, t.modulus = leaves, 2
	case "Odd":
		t.relation, t.modulus, t.n = leaves, 2, 1
	case "Multiple", "NotMultiple":
		t.relation, t.modulus = leaves, d.number(compared, use)
		negated = negated != (compared.Tag == "NotMultiple")
		d.require(t.modulus > 1)
	case "EndsIn":
		t.relation, t.modulus, t.n = leaves, 10, d.number(compared, use)
		d.require(t.n < t.modulus)
	case "Level":
		d.require(t.of == unnamed || t.of == allPiles && !total)
		t.of = allPiles
	case "Prime":
	default:
		t.n = d.number(compared, use)
	}
	if away && d.require(t.of == unnamed && t.modulus == 0 && t.n > 0 && d.onPlane()) {
		t.of, t.n = distance, t.n*t.n
	}
	if negated {
		t = t.not()
	}
	return t
}

// formula writes a condition over so many piles. A test that names no pile is about the one that is given;
// ok is false if that is needed, and empty.
func (c condition) formula(piles int, unnamedPile string) (text string, ok bool) {
	var parts []string
	for _, t := range c.tests {
		part, ok := t.formula(rules.PileNames[:piles], unnamedPile)
		if !ok {
			return "", false
		}
		if len(c.tests) > 1 && (strings.Contains(part, " or ") || strings.Contains(part, " and ")) {
			part = "(" + part + ")"
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, choose.If(c.either, " or ", " and ")), true
}

func (t test) formula(piles []string, unnamedPile string) (text string, ok bool) {
	largest, smallest := "max("+strings.Join(piles, ", ")+")", "min("+strings.Join(piles, ", ")+")"
	switch bound := t.inclusive().relation; {
	case t.relation == reaches || t.relation == short || t.of == otherPile:
		return "", false
	case t.relation == level || t.relation == unlevel:
		return strings.Join(piles, choose.If(t.relation == level, " == ", " != ")), len(piles) == 2
	case t.of == unnamed && unnamedPile != "":
		return t.about(unnamedPile), true
	case t.of >= firstPile:
		return t.about(rules.PileNames[t.of-firstPile]), int(t.of-firstPile) < len(piles)
	case t.of == unnamed, t.of == allPiles:
		return t.about(strings.Join(piles, " + ")), t.of == allPiles || len(piles) == 1
	case len(piles) == 1:
		return "", false
	case t.of == distance:
		return t.about("a * a + b * b"), true
	case t.of == product:
		return t.about(strings.Join(piles, " * ")), true
	case t.of == largerPile, t.of == anyPile && bound == atLeast, t.of == everyPile && bound == atMost:
		return t.about(largest), true
	case t.of == smallerPile, t.of == anyPile && bound == atMost, t.of == everyPile && bound == atLeast:
		return t.about(smallest), true
	}
	var each []string
	for _, pile := range piles {
		each = append(each, t.about(pile))
	}
	return strings.Join(each, choose.If(t.of == anyPile, " or ", " and ")), true
}

func (t test) about(value string) string {
	switch t.relation {
	case prime:
		return "prime(" + value + ")"
	case notPrime:
		return "not prime(" + value + ")"
	case leaves, avoids:
		if strings.Contains(value, " + ") {
			value = "(" + value + ")"
		}
		value = fmt.Sprintf("%s %% %d", value, t.modulus)
	}
	return fmt.Sprintf("%s %s %d", value, signs[t.relation], t.n)
}
