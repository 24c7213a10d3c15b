package explain

import (
	"slices"
	"strings"

	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/rules"
)

// LayerTexts prints each layer of the task's starts, by rank, as deep as can be found.
func (x *Explainer) LayerTexts(deepest rules.Rank) []string {
	const mostListed = 24
	if len(x.g.Starts.Names) > 1 {
		x = New(x.Words, solver.New(x.g, solver.Light)) // a large board has too many starts to list
	}
	for _, deepest := range slices.Compact([]rules.Rank{deepest, rules.L(2)}) {
		texts := make([]string, deepest+1)
		for rank := deepest; rank >= 0; rank-- { // the rest reuse the deepest one's search
			texts[rank] = x.startsText(x.g.Starts, rules.Layer(rank), mostListed)
		}
		if x.failure() == nil {
			return texts
		}
	}
	return nil
}

// Summary is what solve prints: the rules, the layers to the given depth, and the answers.
// Extra holds other readings of the questions.
func (x *Explainer) Summary(findings, extra []solver.Finding, depth int) []doc.Block {
	blocks := []doc.Block{doc.Prose(x.Brief())}
	if !x.g.Starts.Fixed() {
		blocks = append(blocks, doc.Heading{Text: x.T("solve.layers")}, x.layerTable(depth))
	}
	var openings []doc.Block
	var answers doc.Table
	for _, f := range findings {
		answers.Rows = append(answers.Rows, x.findingRow(f, x.againstPrinted(f)))
		if f.Question.OfOneStart() {
			if moves := x.firstMoves(f.Question); x.failure() == nil {
				openings = append(openings, moves...)
			}
		}
		for _, other := range extra {
			if other.Question.Label == f.Question.Label {
				answers.Rows = append(answers.Rows, x.findingRow(other, x.T("solve.other_reading")))
			}
		}
	}
	return append(append(blocks, doc.Heading{Text: x.T("solve.answers")}, answers), openings...)
}

func (x *Explainer) layerTable(depth int) doc.Block {
	rows := [][]string{{x.T("solve.layer"), x.T("solve.who"), strings.Join(x.g.Starts.Names, ", ")}}
	for rank, text := range x.LayerTexts(max(rules.L(depth), x.deepest|1)) {
		if rank := rules.Rank(rank); rank >= rules.W(1) && rank <= rules.L(2) || text != none {
			rows = append(rows, []string{rank.String(), x.Outcome(rank, 0), text})
		}
	}
	if len(rows) == 1 {
		return doc.Prose(x.T("solve.no_layers"))
	}
	return doc.Table{Rows: rows}
}

func (x *Explainer) findingRow(f solver.Finding, remark string) []string {
	const mostShown = 500
	answer, asked := x.Key(f.Question, f.Values, mostShown), x.Asked(f.Question)
	switch {
	case len(f.Values) == 0:
		answer = x.T("solve.none")
	case len(f.Values) > mostShown:
		answer += " " + x.T("math.and_more", len(f.Values)-mostShown)
	}
	if f.Question.Cond.Is(rules.L(1)) {
		asked += " " + x.T("solve.any_move")
	}
	return []string{f.Question.Label + ":", answer, asked, remark}
}

func (x *Explainer) againstPrinted(f solver.Finding) string {
	switch printed := f.Question.Answer; {
	case f.Differs():
		return x.T("solve.differs", x.Answer(printed))
	case printed != nil:
		return x.T("solve.agrees")
	}
	return ""
}
