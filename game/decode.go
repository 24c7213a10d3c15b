package game

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/base/ranges"
)

// decoder is what the tables of one document share.
type decoder struct {
	written []string // the paths of the document's keys, in order
	// fault is the first unknown key or value of the wrong type. Decoding goes on past it, with empty values.
	fault error
}

// table is a TOML table or a JSON object on its way to becoming a Task.
type table struct {
	*decoder
	path   string
	values map[string]any
}

func joinPath(path, key string) string {
	if path == "" {
		return key
	}
	return path + "." + key
}

func (t table) fail(key, message string, args ...any) {
	if t.fault == nil {
		t.fault = msg.At(msg.Clip(joinPath(t.path, key)), msg.New(message, args...))
	}
}

func (t table) only(known ...string) {
	var unknown []string
	for key := range t.values {
		if !slices.Contains(known, key) {
			unknown = append(unknown, key)
		}
	}
	if len(unknown) == 0 {
		return
	}
	key := slices.Min(unknown)
	if t.path != "" && slices.Contains(taskKeys, key) {
		t.fail(key, "task.misplaced")
	}
	t.fail(key, "task.unknown_key", msg.Suggest(key, known))
}

// text takes numbers and booleans too: people leave the quotes off them.
func (t table) text(key string) string {
	switch v := t.values[key].(type) {
	case nil:
	case string:
		return v
	case bool:
		return choose.If(v, "True", "False")
	case int64, json.Number:
		return fmt.Sprint(v)
	default:
		t.fail(key, "task.want_text")
	}
	return ""
}

func (t table) table(key string) table {
	values, ok := t.values[key].(map[string]any)
	if !ok && t.values[key] != nil {
		t.fail(key, "task.want_table")
	}
	return table{t.decoder, joinPath(t.path, key), values}
}

var taskKeys = []string{
	"title", "text", "moves", "end", "last_wins", "allow", "no_repeat", "start", "vary", "ask", "game", "size",
	"settled",
}

func decodeTask(values map[string]any, written []string) (Task, error) {
	t := table{decoder: &decoder{written: written}, values: values}
	task := Task{
		Options:  decodeOptions(t),
		Settled:  decodeSettled(t),
		Title:    t.text("title"),
		Text:     t.text("text"),
		Moves:    decodeMoves(t),
		End:      t.text("end"),
		LastWins: t.text("last_wins"),
		Allow:    t.text("allow"),
		NoRepeat: t.text("no_repeat"),
		Start:    t.text("start"),
		Vary:     decodeVary(t),
		Game:     t.text("game"),
		Size:     t.text("size"),
	}
	ask := t.table("ask")
	for _, label := range slices.SortedFunc(maps.Keys(ask.values), compareLabels) {
		if _, isText := ask.values[label].(string); isText && slices.Contains(taskKeys, label) {
			ask.fail(label, "task.misplaced")
		}
		task.Ask = append(task.Ask, decodeQuestion(label, ask.table(label)))
	}
	if t.fault != nil {
		return Task{}, t.fault
	}
	return task, nil
}

// decodeOptions leaves unknown keys to the kind of a named game, unless the task spells its rules out.
func decodeOptions(t table) (options []Option) {
	if t.values["game"] == nil || t.values["game"] == "" || t.values["vary"] != nil {
		t.only(taskKeys...)
		return nil
	}
	for _, key := range slices.Sorted(maps.Keys(t.values)) {
		if slices.Contains(taskKeys, key) {
			continue
		}
		items, isList := t.values[key].([]any)
		if !isList {
			items = []any{t.values[key]}
		}
		var texts []string
		for _, item := range items {
			texts = append(texts, table{t.decoder, "", map[string]any{key: item}}.text(key))
		}
		options = append(options, Option{key, strings.Join(texts, ", ")})
	}
	return options
}

func decodeSettled(t table) (settled []Settled) {
	list, ok := t.values["settled"].([]any)
	if !ok && t.values["settled"] != nil {
		t.fail("settled", "task.want_settled")
	}
	for i, item := range list {
		values, _ := item.(map[string]any)
		one := table{t.decoder, "settled[" + strconv.Itoa(i+1) + "]", values}
		one.only("words", "means")
		if strings.TrimSpace(one.text("words")) == "" {
			t.fail(one.path, "task.want_settled")
		}
		settled = append(settled, Settled{one.text("words"), one.text("means")})
	}
	return settled
}

func decodeMoves(t table) []Move {
	list, ok := t.values["moves"].([]any)
	if !ok {
		return ShortMoves(t.text("moves"))
	}
	moves := make([]Move, len(list))
	for i, item := range list {
		if short, ok := item.(string); ok {
			moves[i].Short = short
			continue
		}
		place := "moves[" + strconv.Itoa(i+1) + "]"
		values, ok := item.(map[string]any)
		if !ok {
			t.fail(place, "task.want_move")
		}
		move := table{t.decoder, place, values}
		move.only("to", "if", "k")
		moves[i] = Move{To: move.text("to"), If: move.text("if"), K: move.text("k")}
		if moves[i].To == "" {
			move.fail("to", "task.missing", `to = "a + 1"`)
		}
	}
	return moves
}

// ShortMoves splits a list such as "+1, *3" into moves.
func ShortMoves(list string) []Move {
	var moves []Move
	for short := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || r == ';' }) {
		if short = strings.TrimSpace(short); short != "" {
			moves = append(moves, Move{Short: short})
		}
	}
	return moves
}

// decodeVary takes a table of ranges by name, or text such as "1 <= S <= 49".
func decodeVary(parent table) (unknowns []Unknown) {
	if text, ok := parent.values["vary"].(string); ok {
		for _, named := range ranges.List(text) {
			unknowns = append(unknowns, Unknown(named))
		}
		return unknowns
	}
	t := parent.table("vary")
	order := map[string]int{}
	for i, path := range t.written {
		if name, ok := strings.CutPrefix(path, t.path+"."); ok {
			order[name] = i
		}
	}
	for name := range t.values {
		unknowns = append(unknowns, Unknown{name, t.text(name)})
	}
	slices.SortFunc(unknowns, func(a, b Unknown) int { return cmp.Compare(order[a.Name], order[b.Name]) })
	return unknowns
}

func decodeQuestion(label string, t table) Question {
	t.only("find", "where", "of", "start", "vary", "descending", "answer", "text")
	descending, ok := t.values["descending"].(bool)
	if !ok && t.values["descending"] != nil {
		t.fail("descending", "task.want_bool")
	}
	return Question{
		Label: label, Find: t.text("find"), Where: t.text("where"), Of: t.text("of"), Start: t.text("start"),
		Vary: decodeVary(t), Descending: descending, Answer: decodeAnswer(t), Text: t.text("text"),
	}
}

func decodeAnswer(t table) []int64 {
	if t.values["answer"] == nil {
		return nil
	}
	list, ok := t.values["answer"].([]any)
	if !ok {
		list = []any{t.values["answer"]}
	}
	values := make([]int64, len(list))
	for i, item := range list {
		var err error
		if values[i], err = strconv.ParseInt(fmt.Sprint(item), 10, 64); err != nil {
			t.fail("answer", "task.want_numbers")
		}
	}
	return values
}
