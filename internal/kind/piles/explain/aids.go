package explain

import (
	"cmp"
	"slices"
	"strings"

	"kucha/internal/base/choose"
	"kucha/internal/base/lists"
	"kucha/internal/kind/piles/derive"
	"kucha/output/doc"
	"kucha/output/typeset"
	"kucha/solver/rules"
)

// aids shows the layers that a stage needs in other rows: a table for each layer, with a line for each row.
func (h *hand) aids(s derive.Stage) (blocks []doc.Block) {
	if len(s.Aids) == 0 {
		return nil
	}
	var layers [][]*derive.Step
	for i, aid := range s.Aids {
		if i == 0 || aid.Cond.Rank != s.Aids[i-1].Cond.Rank {
			layers = append(layers, nil)
		}
		layers[len(layers)-1] = append(layers[len(layers)-1], aid)
	}
	lead := h.needed(layers)
	for _, steps := range layers {
		blocks, lead = append(blocks, doc.Prose(lead, h.cellsOf(steps)), h.aidTable(steps)), ""
	}
	return append(blocks, doc.Prose(h.T("hand.back")))
}

// cellsOf says how to read a layer's table.
func (h *hand) cellsOf(steps []*derive.Step) string {
	s := steps[0]
	aim := h.aim(s)
	if s.Cond.Is(rules.L(1)) && h.g.Normal() {
		aim = h.T("hand.aim_layer", s.Into.String())
	}
	return h.T("hand.aid_table", s.Cond.Rank.String(), h.unknown, aim)
}

// needed says which rows the moves lead to, from the layer that the stage uses down to those that it rests on.
func (h *hand) needed(layers [][]*derive.Step) string {
	var needs []string
	for _, steps := range slices.Backward(layers) {
		rows := lists.Map(steps, func(step *derive.Step) string { return h.row(step.Row) })
		needs = append(needs, h.T("hand.layer_for", steps[0].Cond.Rank.String(), h.List(rows, "common.and")))
	}
	return h.T("hand.needed", strings.Join(needs, h.T("hand.and_for_that")))
}

func (h *hand) aidTable(steps []*derive.Step) doc.Table {
	header := []string{h.T("hand.row_column")}
	hasTaken := len(steps[0].Earlier) > 0
	if hasTaken {
		header = append(header, h.T("hand.taken_column"))
	}
	for _, option := range h.Options {
		name := h.sign(option)
		if pile := h.g.Steps[option.Step].Pile; h.g.Piles > 1 && pile != rules.AllPiles {
			name = rules.PileNames[pile] + ": " + name
		}
		header = append(header, name)
	}
	rows := [][]string{append(header, steps[0].Cond.Rank.String())}
	for _, step := range steps {
		row := []string{h.row(step.Row)}
		if hasTaken {
			row = append(row, h.takenCell(step))
		}
		for _, option := range h.Options {
			row = append(row, h.aidCell(branchOf(step, option)))
		}
		rows = append(rows, append(row, h.values(step.Values)))
	}
	return tableOf(rows)
}

// tableOf gives each column the room for its longest cell. If the line is too short, the widest columns wrap.
func tableOf(rows [][]string) doc.Table {
	const size, padding = 10, 3 // in points; in millimetres
	widths := make([]float64, len(rows[0]))
	for i, row := range rows {
		for column, cell := range row {
			widths[column] = max(widths[column], typeset.Width(cell, size, choose.If(i == 0, doc.Bold, doc.Regular))+padding)
		}
	}
	// Each column is sure of an equal share. What the narrow ones leave of theirs goes to the others.
	sure, wanted, fair := 0.0, 0.0, typeset.LineWidth/float64(len(widths))
	for _, width := range widths {
		sure, wanted = sure+min(width, fair), wanted+width
	}
	line := min(wanted, typeset.LineWidth)
	for column, width := range widths {
		if width > fair {
			width = fair + (width-fair)*(line-sure)/(wanted-sure)
		}
		widths[column] = width / line
	}
	return doc.Table{Widths: widths, Rows: rows}
}

func (h *hand) aidCell(b *derive.Branch) string {
	switch {
	case b == nil:
		return none
	case h.g.Piles > 1 && b.Into != rules.L(0):
		return h.withBarred(h.route(b)+": "+h.solved(b, "hand.in_cell"), b)
	}
	return h.withBarred(h.solved(b, "hand.in_cell"), b)
}

// takenCell gives a row's earlier layers, and W1 by its strongest move where that is all there is to it.
func (h *hand) takenCell(s *derive.Step) string {
	var layers []string
	for _, earlier := range s.Earlier {
		text := h.values(earlier.Values)
		if earlier.Decisive != nil {
			text = h.aidCell(earlier.Decisive)
		} else if len(earlier.Values) == 0 {
			continue
		}
		layers = append(layers, earlier.Cond.Rank.String()+": "+text)
	}
	return cmp.Or(strings.Join(layers, "; "), none)
}
