package reader

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"kucha/internal/base/choose"
	"kucha/internal/intake/grammar"
)

// turns is a set of numbers of a player's own moves. The top bit stands for all that are too large to be named.
type turns uint32

const (
	mostTurns        = 20
	anyTurns   turns = 1<<32 - 1
	noTurn     turns = 1 << 0
	firstTurn  turns = 1 << 1
	secondTurn turns = 1 << 2
)

func upTo(k int) turns { return 1<<(k+1) - 1 }

func (t turns) last() int { return bits.Len32(uint32(t)) - 1 }

// claim says that a player wins in so many moves, or does not.
type claim struct {
	run
	who     side
	negated bool
	turns   turns
	// ordinal is true of «вторым ходом», and not of «за два хода».
	ordinal bool
	// sure is true of a strategy, always of «при любой игре», and slip of «после неудачного хода».
	sure, always, slip bool
	// happened is true of one game that was played: «Ваня выиграл». can is true of «может выиграть».
	happened, can bool
	// outright is true if the winner's own move ended the game, and not the loser's overshoot after it.
	outright bool
}

func (c claim) forced() bool { return c.sure || c.always }

func (d *draft) readClaim(n *grammar.Node, q *question) {
	c := claim{run: runOf(n), who: d.subject(n, q), negated: n.Flag("Not"), turns: anyTurns, slip: q.erred}
	c.sure, c.happened, c.can = n.Flags("Sure", "Strategy"), n.Flags("Did"), n.Flags("Can")
	if counted := n.Take("Turns"); counted != nil {
		c.turns, c.ordinal = d.readTurns(counted)
	}
	if n.Flag("Loses") { // a forced win of the other player, whose moves are not those counted
		d.require(c.turns == noTurn || c.turns == anyTurns && !c.negated)
		c.who, c.sure = firstPlayer+secondPlayer-c.who, true
	}
	c.slip, c.outright = c.slip && c.who == secondPlayer, n.Flag("Outright")
	if again := n.Take("Again"); again != nil {
		d.require(d.sideOf(again.Take("Player")) == c.who)
	}
	for _, manner := range n.TakeAll("Always", "Slip", "After", "Aside") {
		if other := manner.Take("Player"); other != nil {
			d.require(d.sideOf(other) != c.who)
		}
		if manner.Flag("He") {
			d.require(len(q.claims) > 0 && q.claims[len(q.claims)-1].who != c.who)
		}
		c.always = c.always || manner.Tag == "Always"
		c.slip = c.slip || manner.Tag == "Slip" || manner.Tag == "After" && c.happened
	}
	d.readGiven(n.Take("Given"), q)
	afterSlip := c.turns == anyTurns || c.turns.last() == 1
	if c.who == firstPlayer {
		afterSlip = c.turns == secondTurn
	}
	d.require(!c.slip || afterSlip && !c.always && !c.negated)
	d.require(!c.negated || !c.happened && (c.sure || !c.always)) // «при любой игре не может» has two meanings
	if chance := n.Take("Chance"); chance != nil {                // «у Пети нет хода, после которого…»
		d.require(d.sideOf(chance.Take("Player")) == firstPlayer && c.who == secondPlayer)
		d.require(c.turns == firstTurn && !c.negated && !c.always)
		c.slip, c.negated = true, chance.Flag("Not")
	}
	q.claims = append(slices.Clip(q.claims), c)
}

// subject is the player who is named, or else the one last spoken of.
func (d *draft) subject(n *grammar.Node, q *question) side {
	if player := n.Take("Player"); player != nil {
		name := &d.Tokens[player.To-1] // «может победить Ваню» names the loser
		d.require(!d.has("defeats", run{max(0, player.From-1), player.From}) || d.has("player", runOf(player)) ||
			name.Gap != "" || slices.Contains(d.names(), name.Text))
		return d.sideOf(player)
	}
	if n.Take("He"); !d.require(len(q.claims) > 0) {
		return nobody
	}
	return q.claims[len(q.claims)-1].who
}

// waySigns are the fair readings of a count of moves. A bare number may be exact, or the least.
var waySigns = map[string]string{"Ways": "== >=", "Not": "< !=", "Exactly": "==", "AtLeast": ">="}

// readWays reads «у Пети есть два разных выигрышных хода».
func (d *draft) readWays(n *grammar.Node, q *question) {
	d.require(d.subject(n, q) == firstPlayer && q.ways.fact == nil)
	n.Skip("Can", "Sure")
	count, bound := d.tally(n.Take("number")), cmp.Or(n.Take("Not", "Exactly", "AtLeast"), n)
	for sign := range strings.FieldsSeq(waySigns[bound.Tag]) {
		q.ways = said[[]string]{append(q.ways.fact, fmt.Sprint(sign, " ", count)), runOf(n)}
	}
}

// readChoice reads «Петя может выбрать, каким ходом выиграет Ваня: первым или вторым».
func (d *draft) readChoice(n *grammar.Node, q *question) {
	d.require(d.sideOf(n.Take("Player")) == firstPlayer && d.sideOf(n.Take("Player")) == secondPlayer)
	q.promisedAt++ // it is two claims, but one item of a list of conditions
	either := claim{run: runOf(n), who: secondPlayer, turns: firstTurn | secondTurn, sure: true}
	q.claims = append(slices.Clip(q.claims), either, claim{run: runOf(n), who: secondPlayer, turns: firstTurn, slip: true})
}

func (d *draft) readTurns(n *grammar.Node) (set turns, ordinal bool) {
	if set := n.Take("None", "Once"); set != nil {
		return choose.If(set.Tag == "Once", firstTurn, noTurn), false
	}
	for _, number := range n.TakeAll("ordinal", "number", "digits") { // «своим 2 ходом»
		if k := d.tally(number); d.require(k <= mostTurns) {
			set, ordinal = set|1<<k, number.Tag != "number"
		}
	}
	switch bound := n.Take("AtMost", "Fewer"); {
	case bound.Is("AtMost"):
		return upTo(set.last()), false
	case bound.Is("Fewer"):
		return upTo(set.last()) >> 1, false
	}
	return set, ordinal
}
