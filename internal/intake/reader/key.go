package reader

import (
	"fmt"
	"slices"
	"strconv"

	"kucha/game"
	"kucha/internal/intake/grammar"
	"kucha/solver/rules"
)

// printedKey is an answer that the text gives. It is compared with the computed one, and never helps to find it.
type printedKey struct {
	run
	// values are nil for a blank, and for a line that is unclear.
	values  []int64
	unclear bool
	// label is the number of its question, if it or its heading says so.
	label int64
	// item is its place in a list of items answers, from 1.
	item, items int
	// asked is how many questions stood before it.
	asked int
}

// readKeys reads a line of answers. One that stands before its question has the number of their heading.
func (d *draft) readKeys(n *grammar.Node, heading int64) {
	if d.read++; d.read > mostSentences {
		return
	}
	line := printedKey{run: runOf(n), label: heading, asked: len(d.questions), unclear: n.Has("Unclear")}
	printed := n.TakeAll("Key")
	if len(printed) == 0 {
		d.keys = append(d.keys, line)
	}
	for i, node := range printed {
		key := line
		if label := node.Take("Label"); label != nil {
			key.label = d.Tokens[label.From].Value
		} else if node.Flag("Item") {
			key.item, key.items = i+1, len(printed)
		}
		for _, number := range node.TakeAll("digits") {
			key.values = append(key.values, d.Tokens[number.From].Value)
		}
		d.keys = append(d.keys, key)
	}
	if len(printed) > 0 && heading == 0 {
		d.phrases = append(d.phrases, said[Role]{RoleAnswer, line.run})
	}
}

// placeKeys gives each question its printed answer, and notes those that it is not sure of.
func (d *draft) placeKeys(task *game.Task) {
	for _, key := range d.keys {
		if key.values == nil && !key.unclear {
			continue
		}
		i := d.questionOf(key, task.Ask)
		if i < 0 || d.questions[i].wanted.ofOneStart() {
			d.note("read.key_unclear", at(key.run))
			continue
		}
		asked := &task.Ask[i]
		values := valuesOf(key.values, d.questions[i].wanted.size(), *asked, *task)
		switch {
		case d.mayBeHeading(key, asked.Label):
		case values == nil, asked.Answer != nil && !slices.Equal(asked.Answer, values):
			d.note("read.key_unclear", at(key.run))
		default:
			asked.Answer = values
		}
	}
}

// questionOf is the index of the question that a key answers, or -1. A key with no number of its own answers the
// question just before it, unless an earlier one has had no line for its answer and so might be meant.
func (d *draft) questionOf(key printedKey, asked []game.Question) int {
	switch {
	case len(d.questions) == 0:
		return -1
	case key.label != 0:
		return slices.IndexFunc(asked, func(q game.Question) bool { return q.Label == fmt.Sprint(key.label) })
	case key.items == len(asked) && key.items > 0:
		return key.item - 1
	case key.items > 0, key.asked > len(asked):
		return -1
	}
	for before := 1; before < key.asked; before++ {
		if !slices.ContainsFunc(d.keys, func(k printedKey) bool { return k.asked == before }) {
			return -1
		}
	}
	return key.asked - 1
}

// mayBeHeading reports whether a key may be the next task's number, which a PDF puts after an empty «Ответ:».
func (d *draft) mayBeHeading(key printedKey, label string) bool {
	number, _ := strconv.ParseInt(label, 10, 64) // the reader wrote it
	last := len(d.Tokens) - 1
	return key.label == 0 && slices.Equal(key.values, []int64{number + 1}) && key.to < last &&
		!d.has("titled", run{key.to, min(key.to+2, last)})
}

// valuesOf gives the numbers of a key if they are as many as the question wants; size is 0 if any number will do.
// Two values that are written as one number, as some sites do, are parted if there is only one way.
func valuesOf(printed []int64, size int, q game.Question, task game.Task) []int64 {
	const mayBeGlued, surelyGlued = 10, 100
	switch {
	case len(printed) == size, size == 0 && (len(printed) != 1 || printed[0] < mayBeGlued):
		return printed
	case len(printed) != 1 || size != 2 || printed[0] < surelyGlued || len(task.Vary) != 1 || q.Vary != nil || q.Of != "":
		return nil
	}
	within, _ := rules.ParseRange(task.Vary[0].Range) // the reader wrote it
	var ways [][]int64
	for power := int64(10); power <= printed[0]; power *= 10 {
		pair := []int64{printed[0] / power, printed[0] % power}
		if pair[1]*10 >= power && pair[0] != pair[1] && pair[0] > pair[1] == q.Descending &&
			slices.Min(pair) >= within.Lo && slices.Max(pair) <= within.Hi {
			ways = append(ways, pair)
		}
	}
	if len(ways) != 1 {
		return nil
	}
	return ways[0]
}
