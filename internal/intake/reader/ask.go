package reader

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/span"
	"kucha/output/doc"
	"kucha/solver/rules"
)

// buildQuestions gives the task its start, and its questions where they differ from it.
func (d *draft) buildQuestions(task *game.Task) {
	d.checkHeadings()
	base := d.baseOpening()
	task.Start, task.Vary = base.formula(), d.varyOf(*task, base)
	if len(d.questions) == 0 && len(d.unread) == 0 && base.fixed() {
		// A circle's problem states a game and asks nothing: who wins is meant.
		task.Ask = []game.Question{{Find: rules.Winner}}
		d.built.questions = []Question{{Quote: d.quote(base.run), doubts: d.built.doubts}}
		d.note("read.who_wins", nil)
	} else if len(d.questions) == 0 {
		d.complain("read.no_question", nil)
	}
	for i, q := range d.questions {
		start := d.openingOf(q, base)
		fixes := func(earlier question) bool { return len(earlier.given) > 0 }
		if q.wanted.letter != "" && len(start.letters()) > 1 && slices.ContainsFunc(d.questions[:i], fixes) {
			d.complain("read.no_start", at(q.run())) // does «K = 7» still hold?
		}
		asked := game.Question{
			Find: q.wanted.find, Descending: q.wanted.order < 0, Text: d.prose(q.sentences),
			Start: start.formula(), Vary: d.varyOf(*task, start), Of: d.reported(q, start),
		}
		if task.Start == "" {
			task.Start, task.Vary = asked.Start, asked.Vary
		}
		if asked.Start == task.Start && slices.Equal(asked.Vary, task.Vary) {
			asked.Start, asked.Vary = "", nil
		}
		d.built.questions = append(d.built.questions, d.buildWhere(q, start, task.LastWins == "", &asked))
		task.Ask = append(task.Ask, asked)
	}
	d.closeRange(task)
}

var quickLayers = regexp.MustCompile(`^(blunder|[WL][1-3])( or [WL][1-3])*$`)

// closeRange ends the open range of a game of n/k stones, where the solver cannot prove that larger starts do not fit.
// A move leaves at least half of the pile, so each pair of moves starts at most four times higher.
func (d *draft) closeRange(task *game.Task) {
	end, _ := d.end()
	slow := func(q game.Question) bool { return !quickLayers.MatchString(q.Where) || q.Vary != nil }
	if len(d.moves) == 1 && d.moves[0].op == "-part" && d.moves[0].plain() && task.Allow+task.NoRepeat == "" &&
		len(end.tests) == 1 && end.tests[0].inclusive().relation == atMost && !slices.ContainsFunc(task.Ask, slow) &&
		len(task.Vary) == 1 && task.Start == task.Vary[0].Name && strings.HasSuffix(task.Vary[0].Range, "..") {
		times := int64(16)
		if slices.ContainsFunc(task.Ask, func(q game.Question) bool { return strings.Contains(q.Where, "3") }) {
			times *= 4
		}
		task.Vary[0].Range += fmt.Sprint(times * (end.tests[0].n + 1))
	}
}

// checkHeadings refuses a second question of one number: it is about another game, whose rules are missing.
func (d *draft) checkHeadings() {
	under := map[int64]run{}
	for _, q := range d.questions {
		if earlier, taken := under[q.heading]; taken && isExamLabel(q.heading) {
			d.complain("read.same_number", at(earlier, q.run()), q.heading)
		}
		under[q.heading] = q.run()
	}
}

// baseOpening is the start of the rules or, if only the first question has one, that question's.
func (d *draft) baseOpening() opening {
	hasStart := func(q question) bool { return len(q.opening.piles) > 0 }
	base := d.opening
	switch {
	case len(base.piles) > 0:
	case len(d.questions) > 0 && hasStart(d.questions[0]) && !slices.ContainsFunc(d.questions[1:], hasStart):
		base = d.openingOf(d.questions[0], base)
	case d.piles() == 1 && len(base.ranges) == 1:
		for letter, within := range base.ranges {
			base.run, base.piles = within.run, []term{{letter: letter, factor: 1}}
		}
	}
	return d.filled(base)
}

func (d *draft) filled(o opening) opening {
	if o.inEach {
		o.piles, o.inEach = slices.Repeat(o.piles, d.piles()), false
	}
	return o
}

// openingOf is a question's start, with what it leaves unsaid taken from the rules.
func (d *draft) openingOf(q question, base opening) opening {
	o := d.filled(q.opening)
	if len(o.piles) == 0 {
		o.run, o.piles = base.run, base.piles
	}
	o.piles, o.filters = slices.Clone(o.piles), slices.Concat(base.filters, o.filters)
	switch stones := q.wanted.stones; {
	case stones != nil && *stones == firstPile+target(len(o.piles)) && len(o.letters()) == 0:
		o.piles = append(o.piles, term{letter: "S", factor: 1})
	case len(o.piles) == 0 && len(d.pileCounts) > 0 && d.piles() == 1: // the only thing that can be unknown
		o.run, o.piles = q.wanted.run, []term{{letter: cmp.Or(q.wanted.letter, "S"), factor: 1}}
	case stones != nil && len(o.piles) == 0 && d.piles() == 2:
		o.run, o.piles = q.wanted.run, []term{{letter: "K", factor: 1}, {letter: "S", factor: 1}}
	}
	for _, given := range q.given {
		if !slices.Contains(o.letters(), given.letter) {
			d.complain("read.no_letter", at(q.run()), given.letter)
		}
		for i, t := range o.piles {
			if t.letter == given.letter {
				o.piles[i] = term{offset: t.factor*given.offset + t.offset}
			}
		}
	}
	o.ranges = map[string]said[span.Span]{}
	for _, letter := range o.letters() {
		if within, found := q.opening.ranges[letter]; found {
			o.ranges[letter] = within
		} else if within, found := base.ranges[letter]; found {
			o.ranges[letter] = said[span.Span]{fact: within.fact} // it has been checked with the rules' start
		}
	}
	d.checkLetters(q.opening.ranges, o)
	switch fixed := len(o.piles) == d.piles() && len(o.letters()) == 0; {
	case q.wanted.ofOneStart() && (!fixed || len(o.filters) > 0):
		d.complain("read.no_fixed_start", at(q.run()))
	case !q.wanted.ofOneStart() && (fixed || len(o.piles) != d.piles()):
		d.complain("read.no_start", at(q.run()))
	}
	return o
}

func (d *draft) checkLetters(ranges map[string]said[span.Span], o opening) {
	for _, letter := range slices.Sorted(maps.Keys(ranges)) {
		if len(o.piles) > 0 && !slices.Contains(o.letters(), letter) {
			d.complain("read.no_letter", at(ranges[letter].run), letter)
		}
	}
}

// varyOf gives each unknown its stated range, or else the natural one, and checks the one against the other.
func (d *draft) varyOf(task game.Task, o opening) (vary []game.Unknown) {
	if len(o.letters()) == 0 {
		return nil
	}
	task.Start, task.Vary, task.Ask = o.formula(), nil, nil
	var natural []game.Unknown
	if g, err := rules.Compile(task); err == nil {
		natural = g.Task.Vary
	}
	for _, letter := range o.letters() {
		whole := span.Span{Lo: 1, Hi: span.Inf}
		i := slices.IndexFunc(natural, func(u game.Unknown) bool { return u.Name == letter })
		if i >= 0 {
			whole, _ = rules.ParseRange(natural[i].Range) // the engine wrote it
		}
		stated, found := o.ranges[letter]
		if d.onPlane() && (!found || stated.fact.Lo == -span.Inf) { // a coordinate may be negative
			d.complain("read.what_value", at(o.run))
		}
		within := choose.If(found, stated.fact, whole)
		if within.Lo == -span.Inf {
			within.Lo = whole.Lo
		}
		if stated.run != (run{}) && i >= 0 && len(d.ends) > 0 {
			d.checkRange(o, said[span.Span]{within, stated.run}, whole)
		}
		vary = append(vary, game.Unknown{Name: letter, Range: rules.FormatRange(within, false)})
	}
	return vary
}

// checkRange compares a stated range with the starts at which the game is not over. A start such as (6, 2S, 3S)
// or (K, S) is excused: authors give it a round range.
func (d *draft) checkRange(o opening, stated said[span.Span], natural span.Span) {
	scaled := slices.ContainsFunc(o.piles, func(t term) bool { return t.letter != "" && (t.factor != 1 || t.offset != 0) })
	shown, within := doc.Bounds(o.letters()[0], natural), stated.fact
	switch end, _ := d.end(); {
	case scaled || len(o.letters()) > 1 || end.tests[0].relation == equal || d.endsLevel():
	case within.Hi > natural.Hi && end.tests[0].of == product: // authors give it the range of a sum
		d.note("read.range", at(stated.run, d.ends[0].run), shown)
	case within.Hi > natural.Hi && !within.Open(), within.Lo < natural.Lo && natural.Lo > 1:
		d.complain("read.range", at(stated.run, d.ends[0].run), shown)
	case within.Hi < natural.Hi && !natural.Open(), within.Lo > natural.Lo:
		d.note("read.narrow", at(stated.run), shown)
	}
}

// reported is the formula that a question asks for, or empty for its only unknown.
func (d *draft) reported(q question, o opening) string {
	letters, w := o.letters(), q.wanted
	switch {
	case w.stones != nil && *w.stones == allPiles:
		return strings.ReplaceAll(o.formula(), ", ", " + ")
	case w.stones != nil && *w.stones >= firstPile && int(*w.stones-firstPile) < len(o.piles):
		pile := o.piles[*w.stones-firstPile].String()
		if len(letters) == 1 && pile == letters[0] {
			return ""
		}
		return pile
	case w.stones == nil && len(letters) <= 1 && !w.pairs, w.pairs && w.find == rules.Count && len(letters) == 2:
		return ""
	case w.stones == nil && !w.pairs && w.find != rules.Count && slices.Contains(letters, w.letter):
		return w.letter
	}
	d.complain("read.what_value", at(w.run))
	return ""
}

func (d *draft) buildWhere(q question, o opening, normal bool, asked *game.Question) Question {
	w, ok := d.whereOf(q, normal)
	if q.wanted.ofOneStart() {
		ok = len(q.claims) == 0 && q.ways.fact == nil && !q.erred
	}
	if !ok {
		d.complain("read.no_meaning", at(q.run()))
	}
	if listed := len(q.claims) - q.promisedAt; q.conditions.fact > 0 && listed != q.conditions.fact {
		d.complain("read.count", at(run{q.conditions.from, q.run().to}), q.conditions.fact, listed)
	}
	if q.wanted.find == rules.Count && q.wanted.order != 0 {
		d.complain("read.count_in_order", at(q.wanted.run, q.sentences[len(q.sentences)-1]))
	}
	if q.wanted.mostFirst && q.wanted.order == 0 {
		d.complain("read.no_order", at(q.wanted.run))
	}
	filter := d.filterOf(q, o)
	asked.Where = both(w.text, filter)
	built := Question{Quote: Quote{d.span(q.run()), asked.Text}, counted: d.quote(q.wanted.run), doubts: d.built.doubts}
	if q.wanted.find == rules.All {
		built.Values = q.wanted.values
	}
	for _, other := range w.others {
		built.doubts = append(slices.Clip(built.doubts), doubt{d.quote(other.run), func(_ *game.Task, q *game.Question) {
			q.Where = both(other.fact, filter)
		}})
	}
	return built
}

// filterOf leaves out a condition that only says that the game is not over at the start.
func (d *draft) filterOf(q question, o opening) (filter string) {
	end, _ := d.end()
	for _, t := range o.filters {
		switch letters := o.letters(); {
		case t.of == allPiles:
			filter = both(filter, d.formulaOf(said[condition]{single(t), q.run()}))
		case len(letters) != 1 || t.relation == reaches || t.relation == short || t.of != unnamed:
			d.complain("read.what_value", at(q.run()))
		case o.formula() != letters[0] || !slices.Equal(end.tests, []test{t.not()}):
			filter = both(filter, t.about(letters[0]))
		}
	}
	return filter
}

// label names the questions by their headings if those are the exam's, and otherwise by their order or kind.
func label(questions []question, asked []game.Question) {
	byHeading, byKind := make([]int64, len(asked)), make([]int64, len(asked))
	for i, q := range questions {
		byKind[i] = map[string]int64{"blunder": 19, "W1": 19, "L1": 19, "W2": 20, "L2": 21}[asked[i].Where]
		switch {
		case isExamLabel(q.heading):
			byHeading[i] = q.heading
		case i > 0:
			byHeading[i] = byHeading[i-1] + 1
		case len(asked) < 3:
			byHeading[i] = byKind[i]
		default:
			byHeading[i] = firstLabel
		}
	}
	fit := func(labels []int64) bool {
		distinct := slices.Compact(slices.Sorted(slices.Values(labels)))
		return len(labels) > 0 && len(distinct) == len(labels) && distinct[0] >= firstLabel && slices.Max(labels) <= lastLabel
	}
	for i := range asked {
		switch {
		case asked[0].Find == rules.Winner && (len(questions) == 0 || !isExamLabel(questions[0].heading)):
			asked[i].Label = fmt.Sprint(i + 1)
		case fit(byHeading):
			asked[i].Label = fmt.Sprint(byHeading[i])
		case fit(byKind) && slices.IsSorted(byKind):
			asked[i].Label = fmt.Sprint(byKind[i])
		default:
			asked[i].Label = fmt.Sprint(firstLabel + i)
		}
	}
}
