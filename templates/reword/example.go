package reword

import (
	"regexp"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/intake/prose"
	"kucha/internal/intake/reader"
	"kucha/solver/rules"
)

// example is the numbers of one example of moves, as indexes of the model's slots.
type example struct {
	from rules.Piles
	// starts are the piles of from, each time that they are named.
	starts []int
	// results has the piles of each position that one move leads to, and counts the numbers that count those.
	results [][]int
	counts  []int
	// others are the numbers of replies and of forbidden moves, in order.
	others []int
}

func examplesOf(slots []slot) (all []example) {
	for i, s := range slots {
		for len(all) <= s.Example {
			all = append(all, example{})
		}
		if s.Example < 0 { // it speaks of no position
			continue
		}
		switch e := &all[s.Example]; s.Use {
		case reader.ExampleFrom:
			e.from[s.Pile], e.starts = s.Value, append(e.starts, i)
		case reader.ExampleTo:
			if s.Pile == 0 {
				e.results = append(e.results, nil)
			}
			e.results[len(e.results)-1] = append(e.results[len(e.results)-1], i)
		case reader.ExampleCount:
			e.counts = append(e.counts, i)
		case reader.ExampleVia, reader.ExampleOther:
			e.others = append(e.others, i)
		}
	}
	return slices.DeleteFunc(all, func(e example) bool { return len(e.starts) == 0 })
}

// redoExamples gives the examples' slots their values in the new game. The edits are for lists that change in length.
func (m *Model) redoExamples(change renumbering, key game.Answers, values []int64) (edits []edit, err error) {
	if len(m.examples) == 0 {
		return nil, nil
	}
	old, board := newBoard(change.old), newBoard(change.new)
	var taken []rules.Piles
	for _, e := range m.examples {
		script, err := m.scriptOf(e, old, change)
		if err != nil {
			return nil, err
		}
		scene, found := script.restaged(old, board, e.from, key, taken)
		if !found {
			return nil, msg.New("reword.no_example")
		}
		taken = append(taken, scene.from)
		list, err := m.fill(e, scene, values)
		if err != nil {
			return nil, err
		}
		edits = append(edits, list...)
	}
	return edits, nil
}

// scriptOf finds the moves that an example's numbers come of.
func (m *Model) scriptOf(e example, old board, change renumbering) (s script, err error) {
	for _, result := range e.results {
		var listed rules.Piles
		for _, i := range result {
			listed[m.slots[i].Pile] = m.slots[i].Value
		}
		for _, ply := range plies(old.endless, e.from) {
			if ply.To.Piles == listed {
				s.listed = append(s.listed, ply)
			}
		}
	}
	way := []rules.Piles{e.from}
	for _, i := range e.others {
		n := m.slots[i].Number
		if n.Use == reader.ExampleVia {
			way = way[:min(len(way), n.Result+1)]
		}
		step := stepTo(old.lawless, way[len(way)-1], rules.Piles{n.Value})
		cue := cue{step: step, depth: len(way) - 1, via: n.Use == reader.ExampleVia}
		switch isCondition := slices.Contains(conditionsOf(change.old), n.Value); {
		case cue.via && step != noStep:
			way = append(way, rules.Piles{n.Value})
		case isCondition && (step == noStep || n.Form != prose.Digits): // «с не кратным трём числом камней»
			cue.step, cue.constant = noStep, change.follow(n.Value, conditionsOf)
		case step == noStep:
			return s, msg.New("reword.no_example")
		}
		s.cues = append(s.cues, cue)
	}
	return s, nil
}

func (m *Model) fill(e example, sc scene, values []int64) ([]edit, error) {
	for _, i := range e.starts {
		values[i] = sc.from[m.slots[i].Pile]
	}
	for _, i := range e.counts {
		values[i] = int64(len(sc.results))
	}
	for n, i := range e.others {
		values[i] = sc.cued[n]
	}
	// The lists are matched from the end, where the noun stands.
	for n := 1; n <= min(len(e.results), len(sc.results)); n++ {
		for _, i := range e.results[len(e.results)-n] {
			values[i] = sc.results[len(sc.results)-n][m.slots[i].Pile]
		}
	}
	if len(sc.results) == len(e.results) {
		return nil, nil
	}
	return m.relisted(e.results, sc.results)
}

// plainList matches bare numbers or positions with commas between them, and the link to the last item.
var plainList = regexp.MustCompile(`^([\d\s,;()]+?)[,;]?\s+(?:(?:или|либо|и)\s+)?\(?$`)

// relisted writes anew all but the last item of a list of results.
func (m *Model) relisted(old [][]int, results []rules.Piles) ([]edit, error) {
	start, last := m.slots[old[0][0]].Start, m.slots[old[len(old)-1][0]].Start
	if m.game.Piles > 1 {
		start = max(0, strings.LastIndex(m.page.text[:start], "("))
	}
	found := plainList.FindStringSubmatch(m.page.text[start:last])
	if found == nil || len(results) < 2 {
		return nil, msg.New("reword.no_example")
	}
	var items []string
	for _, piles := range results[:len(results)-1] {
		items = append(items, m.game.Show(piles))
	}
	return []edit{{reader.Span{Start: start, End: start + len(found[1])}, strings.Join(items, ", ")}}, nil
}
