package wording

import (
	"cmp"
	"strconv"
	"strings"

	"kucha/game"
	"kucha/internal/kind"
	"kucha/internal/kind/circle/games"
	"kucha/internal/kind/circle/picture"
	"kucha/internal/kind/circle/problem"
	"kucha/internal/kind/circle/proof"
	"kucha/output/doc"
)

// topics has the keys of a question, of its few words, and of what a pupil who got it wrong is told.
var topics = map[problem.Topic]struct{ question, brief, mistake string }{
	problem.Winner:      {"circle.ask_winner", "circle.brief_winner", "circle.wrong_winner"},
	problem.Length:      {"circle.ask_length", "circle.brief_length", ""}, // see measures
	problem.FirstsShare: {"circle.ask_share", "circle.brief_share", "circle.wrong_share"},
	problem.Odds:        {"circle.ask_odds", "circle.brief_odds", "circle.wrong_odds"},
	problem.Total:       {"circle.ask_total", "circle.brief_total", "circle.wrong_total"},
	problem.LosingNodes: {"circle.ask_losing", "circle.brief_losing", "circle.advice_tree"},
	problem.WinningMove: {"circle.ask_move", "circle.brief_move", "circle.move_loses"},
	problem.Reply:       {"circle.ask_reply", "circle.brief_reply", "circle.wrong_reply"},
	problem.OtherReply:  {"circle.ask_other_reply", "circle.brief_reply", "circle.wrong_reply"},
	problem.Refutation:  {"circle.ask_refutation", "circle.brief_refutation", "circle.wrong_refutation"},
}

// subject is what a question's sentence is about, if anything.
func (w Words) subject(topic problem.Topic) string {
	if topic == problem.Refutation {
		return w.axis(w.Trap.Symmetry)
	}
	return w.Start.Write(w.Challenges[topic])
}

// BriefQuestion is a question in a few words.
func (w Words) BriefQuestion(question int) string {
	topic := w.Questions[question]
	return w.T(topics[topic].brief, w.subject(topic))
}

// Statement gives the rules, the board to work on and, where the tree is the way to solve it, the tree to label.
func (w Words) Statement(game.Answers, bool) kind.Statement {
	rules := doc.Sentences(w.T("circle.players"), w.rules())
	s := kind.Statement{Rules: doc.Paragraphs(cmp.Or(strings.TrimSpace(w.Text), rules))}
	if len(w.Start.Played) > 0 {
		s.Rules = append(s.Rules, doc.Prose(w.given(), w.T("circle.first_to_move")))
	}
	if last, ok := s.Rules[len(s.Rules)-1].(doc.Paragraph); ok { // a page must not end between the rules and the board
		last.Keep = true
		s.Rules[len(s.Rules)-1] = last
	}
	s.Rules = append(s.Rules, w.workings(sheetSide)...)
	for i, topic := range w.Questions {
		asked := kind.Asked{Label: strconv.Itoa(i + 1), Blocks: []doc.Block{doc.Prose(w.question(topic))}}
		if topic.IsNumber() {
			asked.Cells = 1
		}
		s.Questions = append(s.Questions, asked)
	}
	return s
}

func (w Words) given() string {
	key := phrases[w.Game].given
	if len(w.Start.Played) == 1 {
		key = singular[key]
	}
	return w.T(key, Written(w.Start.Rules, w.Start.Played))
}

// workings is the board and, where the tree is the way to solve the game, the tree to label.
func (w Words) workings(side float64) []doc.Block {
	if w.Proof != nil || w.Tree == nil {
		return figure(w.View(w.Start, side), "")
	}
	tree := picture.Tree{Given: len(w.Start.Played)}.Figures(w.Tree)
	return append(figure(w.View(w.Start, treeSide), ""),
		doc.Prose(w.T("circle.label_tree"), w.mirrorsLeftOut(w.Tree)), doc.Figures(tree))
}

// Bare leaves for the hints every question but who wins, and whatever serves only them.
func (w Words) Bare() kind.Problem {
	bare := kind.Problem{Rules: cmp.Or(strings.TrimSpace(w.Text), w.T(phrases[w.Game].rules, w.size()...))}
	if len(w.Start.Played) > 0 {
		bare.Rules = doc.Sentences(bare.Rules, w.given(), w.coinPlaces())
		if games.Drawable(w.Start.Rules) {
			bare.Start = doc.Figures{picture.Draw(w.View(w.Start, treeSide)).Figure}
		}
	}
	bare.Hints = append([]doc.Block{doc.Prose(w.T(Advice(w.Problem, 0)))}, w.workings(hintSide)...)
	for _, topic := range w.Questions[1:] {
		bare.Hints = append(bare.Hints, doc.List{w.question(topic)})
	}
	return bare
}

func (w Words) coinPlaces() string {
	if w.Game != "coins" {
		return ""
	}
	return w.T("circle.coin_places")
}

func (w Words) question(topic problem.Topic) string {
	if topic == problem.Winner || topic.IsNumber() {
		return w.T(topics[topic].question)
	}
	return doc.Sentences(w.T(topics[topic].question, w.subject(topic)), moveHint(w.Lang, w.Start.Rules))
}

// Mistake says what is wrong with an answer and, for a move that loses, how the opponent replies.
func (w Words) Mistake(question int, key []int64, note *kind.Note) string {
	topic, move := w.Questions[question], problem.Decode(w.Start.Rules, note.Value)
	mistake := topics[topic].mistake
	switch {
	case topic == problem.Winner:
		return w.about(mistake, key[0] == problem.First)
	case topic == problem.Length:
		return w.T(measures[w.Proof.Measure.Name].advice)
	case topic.IsNumber():
		return w.T(mistake)
	case move == games.Nowhere:
		return w.T("circle.off_board")
	case note.Reason == kind.NoSuchMove:
		return w.T("circle.no_move", w.Start.Write(move))
	case topic == problem.Reply, topic == problem.OtherReply:
		return w.T(mistake, w.Start.Write(move), w.subject(topic), w.axis(w.Proof.Symmetry))
	case topic == problem.Refutation:
		return w.T(mistake, w.Start.Write(move), w.Start.Write(w.Trap.Symmetry.Image(move)))
	}
	if reply, found := w.Study(problem.LightSteps).Punishment(move); found {
		return w.T("circle.move_loses_to", w.Start.Write(move), w.Start.Write(reply))
	}
	return w.T(mistake, w.Start.Write(move))
}

// Advice is the key of a hint that names the idea behind a question, and no answer.
func Advice(p *problem.Problem, question int) string {
	switch {
	case p.Questions[question] == problem.Refutation:
		return "circle.advice_refutation"
	case p.Proof == nil:
		return "circle.advice_tree"
	case p.Proof.Idea == proof.Count:
		return "circle.advice_count"
	case p.Proof.Idea == proof.Parity:
		return "circle.advice_parity"
	}
	return "circle.advice_symmetry"
}
