package taskform

import (
	"net/url"
	"slices"

	"kucha/internal/base/msg"
)

// choice is an item of a select: its value, the key of its label, and what it says in the task format.
// There {n} stands for the number beside the select, {total} for the sum of the piles,
// and {subject} for the quantity that ends the game.
type choice struct{ value, label, rule string }

// selects holds the choices, by the name of the field without its row. The first is the default.
var selects = map[string][]choice{
	"piles": {{"1", "own.piles_1", ""}, {"2", "own.piles_2", ""}, {"3", "own.piles_3", ""}},
	"subject": {
		{"sum", "own.subject_sum", ""}, {"product", "own.subject_product", ""},
		{"max", "own.subject_max", ""}, {"min", "own.subject_min", ""},
	},
	"compare": {
		{"ge", "own.compare_ge", "{subject} >= {n}"}, {"gt", "own.compare_gt", "{subject} > {n}"},
		{"le", "own.compare_le", "{subject} <= {n}"}, {"lt", "own.compare_lt", "{subject} < {n}"},
		{"eq", "own.compare_eq", "{subject} == {n}"}, {"stuck", "paste.stuck", ""},
	},
	"winner": {
		{"normal", "own.winner_normal", ""}, {"misere", "own.winner_misere", "False"},
		{"bounded", "own.winner_bounded", "{subject} <= {n}"},
	},
	"allow": {
		{"any", "own.allow_any", ""}, {"even", "own.allow_even", "({total}) % 2 == 0"},
		{"odd", "own.allow_odd", "({total}) % 2 == 1"}, {"stock", "own.allow_stock", "{total} <= {n}"},
	},
	"op": {
		{"none", "own.op_none", ""}, {"add", "own.op_add", "+{n}"}, {"take", "own.op_take", "-{n}"},
		{"multiply", "own.op_multiply", "*{n}"}, {"down", "own.op_down", "/{n}"}, {"up", "own.op_up", "/{n} up"},
		{"exact", "own.op_exact", "/{n} exact"}, {"other", "own.op_other", "+other"}, {"pass", "own.op_pass", "pass once"},
	},
	"which": {
		{"any", "own.which_any", ""}, {"a", "own.which_a", "a: "}, {"b", "own.which_b", "b: "},
		{"c", "own.which_c", "c: "}, {"larger", "own.which_larger", "larger: "},
		{"smaller", "own.which_smaller", "smaller: "}, {"both", "own.which_both", "both: "},
	},
	"no_repeat": {
		{"free", "own.repeat_free", ""}, {"opponent", "own.repeat_opponent", "opponent"}, {"own", "own.repeat_own", "own"},
	},
	"find": {
		{"min", "own.find_min", "min"}, {"max", "own.find_max", "max"}, {"min2", "own.find_min2", "min2"},
		{"max2", "own.find_max2", "max2"}, {"minmax", "own.find_minmax", "minmax"}, {"all", "own.find_all", "all"},
		{"count", "own.find_count", "count"}, {"sum", "own.find_sum", "sum"}, {"any", "own.find_any", "any"},
		{"any2", "own.find_any2", "any2"}, {"none", "own.find_none", ""},
	},
	"where": {
		{"blunder", "own.where_blunder", "blunder"}, {"W1", "own.where_W1", "W1"}, {"L1", "own.where_L1", "L1"},
		{"W2", "own.where_W2", "W2"}, {"L2", "own.where_L2", "L2"}, {"W3", "own.where_W3", "W3"},
		{"L3", "own.where_L3", "L3"}, {"W", "own.where_W", "W"}, {"L", "own.where_L", "L"},
	},
}

// numbers gives the field that stands beside a select, and the key by which a fault names it.
var numbers = map[string]struct{ field, label string }{
	"compare": {"limit", "own.end"}, "winner": {"upper", "own.winner"}, "allow": {"stock", "own.allow"},
	"op": {field: "amount"},
}

// Example is the form as it is first shown.
var Example = url.Values{
	"piles": {"2"}, "pile1": {"6"}, "pile2": {"5"},
	"op1": {"add"}, "amount1": {"1"}, "op2": {"multiply"}, "amount2": {"3"},
	"subject": {"sum"}, "compare": {"ge"}, "limit": {"65"},
	"find19": {"min"}, "where19": {"blunder"}, "find20": {"min2"}, "where20": {"W2"}, "find21": {"min"}, "where21": {"L2"},
}

// Option is a choice as it is offered.
type Option struct {
	Value string
	Label *msg.Text
}

// Options lists a select's choices, with any that the statement adds. The row, if it has one, ends its name.
func (f *Form) Options(field, row string) (options []Option) {
	for _, c := range selects[field] {
		options = append(options, Option{c.value, msg.New(c.label)})
	}
	switch f.filled().Get(field + row) {
	case asRead:
		return append(options, Option{asRead, msg.New("paste.as_read", f.AsRead(field, row))})
	case unchosen:
		return slices.Insert(options, 0, Option{unchosen, msg.New("paste.unchosen")})
	}
	return options
}
