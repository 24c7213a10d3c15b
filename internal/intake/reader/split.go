package reader

import (
	"slices"

	"kucha/internal/base/choose"
	"kucha/internal/base/lists"
	"kucha/internal/intake/grammar"
)

// The numbers of the exam's tasks: those about the game, and the last of the paper.
const (
	firstLabel = 19
	lastLabel  = 21
	lastOfExam = 27
)

func isExamLabel(number int64) bool { return number >= firstLabel && number <= lastLabel }

// stretch is what kind of text is being passed through.
type stretch uint8

const (
	outside    stretch = iota // before a task, or in a task of another kind
	inside                    // every sentence must be read
	answered                  // after «Ответ:»
	inSolution                // after «Решение»
)

// splitter deals a page's sentences out to its tasks.
type splitter struct {
	*page
	all     []*draft
	stretch stretch
	// waiting is the text about a game that was not read outside any task. It joins a task that follows at once.
	waiting []run
	heading heading
	// afterAnswer is what has been said since «Ответ:». It is unread if the task goes on.
	afterAnswer []run
	// skipped is text that may have been meant as part of a task, and is in none.
	skipped []run
}

// heading is the last one met, until a question takes it.
type heading struct {
	run
	number int64
	// fresh is true until a sentence follows it.
	fresh bool
}

func (p *page) drafts() []*draft {
	s := &splitter{page: p}
	for _, game := range p.games() {
		s.split(game)
		s.settleWaiting()
		s.stretch, s.heading = outside, heading{}
	}
	s.noteSkipped()
	s.takeErrata()
	return s.all
}

// takeErrata finds the sentences that change a game and were passed over. They are unread in the tasks on both sides.
func (s *splitter) takeErrata() {
	taken := make([]bool, len(s.Tokens))
	for _, d := range s.all {
		for _, r := range slices.Concat(d.unread, lists.Map(d.phrases, func(p said[Role]) run { return p.run })) {
			copy(taken[r.from:], slices.Repeat([]bool{true}, r.to-r.from))
		}
	}
	next := 0 // the first task that ends after the sentence
	for from, to := 0, 1; to < len(s.Tokens); to++ {
		if !s.Tokens[to].Opens && taken[to] == taken[from] && to-from < longestSentence {
			continue
		}
		for next < len(s.all) && s.all[next].last <= from {
			next++
		}
		if !taken[from] && s.has("erratum", run{from, to}) {
			for _, d := range s.all[max(0, next-1):min(next+1, len(s.all))] {
				d.unread = append(d.unread, run{from, to})
			}
		}
		from = to
	}
}

func (s *splitter) split(game run) {
	for _, next := range s.sentences(game) {
		switch tree := next.tree; {
		case tree == nil:
			s.unread(next.run)
		case tree.Has("Heading"):
			s.head(tree.Take("Heading"))
		case tree.Has("Closing"):
			s.close(tree.Take("Closing"))
		case !tree.Has("Solution"):
			s.deal(next)
		case s.asking() && s.stretch != outside:
			s.stretch = inSolution
		}
	}
}

// noteSkipped tells the teacher of the first text that was passed over before or after each task.
func (s *splitter) noteSkipped() {
	skipped := append(s.skipped, s.afterAnswer...)
	slices.SortFunc(skipped, func(a, b run) int { return a.from - b.from })
	for i, d := range s.all {
		count := len(skipped)
		if i+1 < len(s.all) {
			count, _ = slices.BinarySearchFunc(skipped, s.all[i+1].last, func(r run, at int) int { return r.from - at })
		}
		if count > 0 {
			d.note("read.skipped", skipped[:1])
		}
		skipped = skipped[count:]
	}
}

func (s *splitter) current() *draft {
	if len(s.all) == 0 {
		return nil
	}
	return s.all[len(s.all)-1]
}

// asking reports whether the current task has got to its questions.
func (s *splitter) asking() bool { return s.current() != nil && s.current().asks() }

func (s *splitter) open() *draft {
	d := &draft{page: s.page, unread: append(s.waiting, s.titlesOf(s.current())...)}
	if before := s.current(); before != nil {
		for _, r := range before.unread {
			if r.from >= before.last && s.has("twist", r) { // between two tasks, it may be either's
				d.unread = append(d.unread, r)
			}
		}
	}
	s.skipped, s.afterAnswer = append(s.skipped, s.afterAnswer...), nil
	s.all, s.waiting, s.stretch = append(s.all, d), nil, inside
	return d
}

// settleWaiting makes a task of unread text that no task has claimed, if it asks something.
func (s *splitter) settleWaiting() {
	if slices.ContainsFunc(s.waiting, func(r run) bool { return s.has("asks", r) }) &&
		slices.ContainsFunc(s.waiting, func(r run) bool { return s.has("about_game", r) }) {
		s.open().foreign = true
	}
	s.skipWaiting()
}

func (s *splitter) skipWaiting() {
	for _, r := range s.waiting {
		if s.has("worth_a_note", r) {
			s.skipped = append(s.skipped, r)
		}
	}
	s.waiting = nil
}

// close takes a line of answers. One that stands between a heading and its question does not end the question.
func (s *splitter) close(n *grammar.Node) {
	if s.stretch == outside {
		s.settleWaiting()
		return
	}
	ahead := s.heading.fresh && s.heading.to == n.From && isExamLabel(s.heading.number)
	s.current().readKeys(n, choose.If(ahead, s.heading.number, 0))
	if s.stretch == inside && s.asking() && !ahead {
		s.stretch = answered
	}
}

func (s *splitter) head(n *grammar.Node) {
	numbers, asked := n.TakeAll("digits", "ordinal"), n.Flag("Asked")
	number, worded := s.Tokens[numbers[0].From].Value, n.Flag("Word") || asked
	ours := isExamLabel(number)
	switch {
	case s.stretch == inSolution && s.current().hasHeading(number): // a part of the solution
		return
	case worded:
	case n.From > 0 && !s.Tokens[n.From].After("\n") && !s.Tokens[n.To].After(".):"): // a stray number
		s.unread(runOf(n))
		return
	case !ours: // a page's, or an answer: other tasks have been cut out
		return
	}
	follows := asked || number == s.heading.number+1 && number < firstLabel
	s.heading = heading{run: runOf(n), number: number, fresh: true}
	s.settleWaiting()
	switch {
	case s.current() == nil:
	case ours && s.stretch == answered && !worded:
	case ours || follows || !s.asking():
		s.stretch = inside
	default:
		s.stretch = outside
	}
}

func (s *splitter) unread(r run) {
	if s.asking() && s.has("opening", r) {
		s.open()
	}
	switch {
	case s.stretch == outside:
		if s.has("about_rules", r) && !s.isTitle(r) {
			s.waiting = append(s.waiting, r)
		} else if s.has("amends", r) && s.has("worth_a_note", r) {
			s.skipped = append(s.skipped, r)
		}
	case s.stretch == inSolution && !s.has("demands", r):
	case s.stretch == answered && !s.has("about_answer", r):
		if !s.isTitle(r) {
			s.afterAnswer = append(s.afterAnswer, r)
		}
	default:
		s.current().unread = append(s.current().unread, r)
		s.heading.fresh = s.heading.fresh && !s.has("asks", r) // a question has used its heading up
	}
}

// isTitle reports whether unread text only names something, as «Две кучи камней» does.
func (s *splitter) isTitle(r run) bool { return !s.has("has_verb", r) && !s.has("asks", r) }

func (s *splitter) deal(next sentence) {
	if s.stretch == outside && s.current() != nil && s.heading.to == next.from && next.tree.Has("Ask") {
		s.stretch, s.heading.fresh = inside, false // the heading was a page's
	}
	if s.passesOver(next) {
		return
	}
	if s.stretch == inSolution && !next.tree.Has("Players", "Moves", "Reference") {
		s.unread(next.run) // what the solution went on to say may have been this question's start, or its rules
		return
	}
	if last := s.current(); last == nil || s.beginsTask(next.tree, last) {
		s.open()
	}
	s.skipWaiting()
	if next.tree.Has("Ask", "Claim", "Reference") {
		s.current().unread, s.afterAnswer = append(s.current().unread, s.afterAnswer...), nil
	}
	s.stretch = inside
	s.current().add(next, s.heading)
	s.heading.fresh = false
}

// passesOver reports whether a sentence that the grammar knows is part of a solution, or of another task.
func (s *splitter) passesOver(next sentence) bool {
	tree := next.tree
	if s.stretch == inSolution {
		return !tree.Has("Players", "Reference") && !s.has("lists_moves", next.run) && !s.has("demands", next.run)
	}
	return s.stretch == outside && !tree.Has("Players", "Reference") && !s.has("about_rules", next.run)
}

func (s *splitter) beginsTask(tree *grammar.Node, last *draft) bool {
	if s.stretch == outside && (len(s.waiting) > 0 || !tree.Has("Ask", "Claim", "Reference")) {
		return true
	}
	opensGame := tree.Has("Players") || tree.Has("Moves", "Piles") && !tree.Has("Ask", "Claim", "Start", "Example")
	return opensGame && (last.asks() || last.foreign) || tree.Has("Players") && last.hasRules()
}

// titlesOf takes from a task the unread text after its last sentence that belongs to the next task:
// titles, and what follows a heading and is no question. It gives back all but the titles.
func (s *splitter) titlesOf(d *draft) (unread []run) {
	for d != nil && len(d.unread) > 0 {
		last := d.unread[len(d.unread)-1]
		laterQuestion := s.heading.number > firstLabel && s.heading.number <= lastLabel || s.has("asks", last)
		afterHeading := s.heading.fresh && last.from >= s.heading.to && !laterQuestion
		if last.from < d.last || !afterHeading && (!s.isTitle(last) || !s.heading.fresh && s.has("about_game", last)) {
			break
		}
		d.unread = d.unread[:len(d.unread)-1]
		if s.has("about_rules", last) && !s.isTitle(last) {
			unread = append(unread, last)
		}
	}
	return unread
}

// joinRepeated makes one task of those that repeat the same rules before each question. It also gives back to a
// task the sentences that looked like the beginning of another, but were followed by no game.
func joinRepeated(drafts []*draft) (joined []*draft) {
	for _, d := range drafts {
		d.finish()
		if len(joined) == 0 {
			joined = append(joined, d)
			continue
		}
		switch last := joined[len(joined)-1]; {
		case len(d.players) == 0 && len(d.ends) == 0 && len(d.moves) > 0 && last.asks():
			last.unread = append(last.unread, slices.Concat(d.unread, d.sentences, d.questionSentences())...)
		case last.continuedBy(d):
			last.absorb(d)
		default:
			joined = append(joined, d)
		}
	}
	return joined
}
