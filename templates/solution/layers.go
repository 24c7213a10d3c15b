package solution

import (
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/rules"
)

func asksOfThirdMove(v *game.Variant) bool {
	return slices.ContainsFunc(v.Task.Ask, func(q game.Question) bool {
		return strings.Contains(q.Where, "W3") || strings.Contains(q.Where, "L3")
	})
}

func layerSheet(set *game.Set) doc.Sheet {
	lang := msg.Lang(set.Lang)
	var games []*game.Variant
	var names []any
	for i := range set.Variants {
		v := &set.Variants[i]
		for n, one := range v.Split() {
			name := choose.If[any](v.Games == nil, v.Number, lang.T("paper.game_of", v.Number, v.Numeral(n)))
			games, names = append(games, one), append(names, name)
		}
	}
	columns := []doc.Column{{Title: lang.T("column.variant"), Centred: true}, {Title: lang.T("column.start")}}
	deepest := choose.If(slices.ContainsFunc(games, asksOfThirdMove), rules.L(3), rules.L(2))
	for rank := rules.W(1); rank <= deepest; rank++ {
		columns = append(columns, doc.Column{Title: rank.String(), Least: 10})
	}
	rows := make([][]doc.Cell, len(games)) // asked for twice, and not cheap
	sheet := doc.Sheet{Name: lang.T("tab.layers"), Columns: columns, Rows: len(rows)}
	sheet.Row = func(i int) (_ []doc.Cell, err error) {
		if rows[i] == nil {
			rows[i], err = layerRow(names[i], games[i], deepest, lang)
		}
		return rows[i], err
	}
	return sheet
}

func layerRow(name any, v *game.Variant, deepest rules.Rank, lang msg.Lang) ([]doc.Cell, error) {
	g, err := kinds.OfVariant(v)
	if err != nil {
		return nil, err
	}
	layered, ok := g.Solver(solver.Light).(kind.Ranked)
	if !ok {
		return doc.Row(name), nil
	}
	starts, texts := layered.Layers(deepest, lang)
	row := []any{name, starts}
	for rank := rules.W(1); rank <= deepest; rank++ {
		if row = append(row, "?"); int(rank) < len(texts) {
			row[len(row)-1] = texts[rank]
		}
	}
	return doc.Row(row...), nil
}
