package reader

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"kucha/internal/intake/grammar"
	"kucha/internal/intake/prose"
)

// side is a player, by the order of their moves.
type side uint8

const (
	nobody side = iota
	firstPlayer
	secondPlayer
)

// usualPlayers are those of a statement that names none. Unless it says otherwise, the first-named player begins.
var usualPlayers = []string{"петя", "ваня"}

var nounEndings = strings.Fields("ий ия ии ея ья ьи ой ей ом ем ов ев а я ы и е у ю ь й")

func (d *draft) nameOf(n *grammar.Node) string {
	n.Skip()
	return d.Tokens[n.To-1].Text
}

// nounStem is the same for all the cases of a noun: «Павел», «Павла».
func nounStem(name string) string {
	name = strings.Replace(name, "льв", "лев", 1)
	for _, ending := range nounEndings {
		if stem, cut := strings.CutSuffix(name, ending); cut && utf8.RuneCountInString(stem) >= 2 {
			name = stem
			break
		}
	}
	letters := []rune(name)
	if last := len(letters) - 1; last >= 3 && strings.ContainsRune("еои", letters[last-1]) {
		letters = slices.Delete(letters, last-1, last)
	}
	return string(letters)
}

func sameName(a, b string) bool {
	const longName = len("артем")
	a, b = nounStem(a), nounStem(b)
	return a == b || min(len(a), len(b)) >= longName && levenshtein.ComputeDistance(a, b) == 1
}

func (d *draft) readPlayers(n *grammar.Node) {
	d.require(len(d.players) == 0)
	d.players = usualPlayers
	if pair := n.TakeAll("Player"); len(pair) == 2 && d.Tokens[pair[0].From].Kind == prose.Ordinal {
		d.require(d.sideOf(pair[0]) == firstPlayer && d.sideOf(pair[1]) == secondPlayer)
	} else if len(pair) == 2 {
		d.players = []string{d.nameOf(pair[0]), d.nameOf(pair[1])}
		d.require(!sameName(d.players[0], d.players[1]))
	}
	if n.Flag("Opens") {
		d.first = d.players[0]
	}
	for _, piles := range n.TakeAll("Piles") {
		d.readPiles(piles)
	}
}

// readPair reads «Петя и Ваня ходят по очереди», which may be the first that is heard of them.
func (d *draft) readPair(n *grammar.Node) {
	if len(d.players) == 0 {
		d.readPlayers(n)
		return
	}
	one, other := n.Take("Player"), n.Take("Player")
	d.require(d.sideOf(one) != d.sideOf(other))
}

func (d *draft) readFirst(n *grammar.Node) {
	if player := n.Take("Player"); d.first != "" || d.Tokens[player.From].Kind == prose.Ordinal {
		d.require(d.sideOf(player) == firstPlayer)
	} else {
		d.first = d.nameOf(player)
		d.require(slices.ContainsFunc(d.names(), func(known string) bool { return sameName(known, d.first) }))
	}
	if second := n.Take("Second"); second != nil {
		d.require(d.sideOf(second.Take("Player")) == secondPlayer)
	}
}

func (d *draft) names() []string {
	if len(d.players) == 0 {
		return usualPlayers
	}
	return d.players
}

// sideOf refuses a name that is neither player's.
func (d *draft) sideOf(player *grammar.Node) side {
	if token := d.Tokens[player.From]; token.Kind == prose.Ordinal {
		player.Skip()
		d.require(token.Value <= 2)
		return side(token.Value)
	}
	switch name := d.nameOf(player); {
	case sameName(name, cmp.Or(d.first, d.names()[0])):
		return firstPlayer
	case sameName(name, d.names()[0]), sameName(name, d.names()[1]):
		return secondPlayer
	}
	d.require(false)
	return nobody
}
