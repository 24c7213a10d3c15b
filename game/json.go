package game

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
)

// object writes JSON members in a fixed order, which maps cannot. It is also
// what makes a bank of 100,000 tasks quick to save.
type object []byte

func (o object) key(name string) object {
	if last := o[len(o)-1]; last != '{' {
		o = append(o, ", "...)
	}
	return append(o.quoted(name), ": "...)
}

func (o object) quoted(text string) object {
	for i := range len(text) {
		if c := text[i]; c < ' ' || c > '~' || c == '"' || c == '\\' {
			escaped, _ := json.Marshal(text) // a string always marshals
			return append(o, escaped...)
		}
	}
	return append(append(append(o, '"'), text...), '"')
}

func (o object) text(name, value string) object {
	if value == "" {
		return o
	}
	return o.key(name).quoted(value)
}

func (o object) number(name string, n int64) object { return strconv.AppendInt(o.key(name), n, 10) }

func (o object) numbers(name string, values []int64) object {
	return array(o, name, values, func(o object, n int64) object { return strconv.AppendInt(o, n, 10) })
}

func (o object) flag(name string, set bool) object {
	if !set {
		return o
	}
	return append(o.key(name), "true"...)
}

func array[T any](o object, name string, items []T, write func(object, T) object) object {
	o = append(o.key(name), '[')
	for i, item := range items {
		if i > 0 {
			o = append(o, ", "...)
		}
		o = write(o, item)
	}
	return append(o, ']')
}

func (o object) open() object  { return append(o, '{') }
func (o object) close() object { return append(o, '}') }

func (o object) vary(unknowns []Unknown) object {
	if len(unknowns) == 0 {
		return o
	}
	o = o.key("vary").open()
	for _, u := range unknowns {
		o = o.key(u.Name).quoted(u.Range)
	}
	return o.close()
}

func (o object) move(m Move) object {
	if m.To == "" {
		return o.quoted(m.Short)
	}
	return o.open().text("to", m.To).text("k", m.K).text("if", m.If).close()
}

func (o object) task(t *Task) object {
	o = o.open().text("game", t.Game).text("size", t.Size).text("title", t.Title).text("text", t.Text)
	for _, option := range t.Options {
		o = o.key(option.Name).quoted(option.Value)
	}
	if len(t.Moves) > 0 || t.Game == "" {
		o = array(o, "moves", t.Moves, object.move)
	}
	o = o.text("end", t.End)
	if t.LastWins == "False" {
		o = append(o.key("last_wins"), "false"...)
	} else {
		o = o.text("last_wins", t.LastWins)
	}
	o = o.text("allow", t.Allow).text("no_repeat", t.NoRepeat).text("start", t.Start).vary(t.Vary)
	if len(t.Settled) > 0 {
		o = array(o, "settled", t.Settled, func(o object, s Settled) object {
			return o.open().text("words", s.Words).text("means", s.Means).close()
		})
	}
	if len(t.Ask) > 0 {
		o = o.key("ask").open()
		for i := range t.Ask {
			o = o.question(&t.Ask[i])
		}
		o = o.close()
	}
	return o.close()
}

func (o object) question(q *Question) object {
	o = o.key(q.Label).open().text("find", q.Find).text("where", q.Where).text("of", q.Of)
	o = o.text("start", q.Start).vary(q.Vary).flag("descending", q.Descending)
	if q.Answer != nil {
		o = o.numbers("answer", q.Answer)
	}
	return o.text("text", q.Text).close()
}

func (o object) answers(answers Answers) object {
	o = o.open()
	for _, a := range answers {
		o = o.numbers(a.Label, a.Values)
	}
	return o.close()
}

// MarshalJSON writes the task with the keys of a task file.
func (t Task) MarshalJSON() ([]byte, error) { return object{}.task(&t), nil }

// UnmarshalJSON reads a task with the keys of a task file.
func (t *Task) UnmarshalJSON(data []byte) error {
	var values map[string]any
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	if err := decoder.Decode(&values); err != nil {
		return err
	}
	task, err := decodeTask(values, nil)
	several := func(q Question) bool { return len(q.Vary) > 1 }
	if len(task.Vary) > 1 || slices.ContainsFunc(task.Ask, several) {
		// Only now is the order of keys worth a second, slower pass.
		task, err = decodeTask(values, writtenMembers(json.NewDecoder(bytes.NewReader(data)), "", nil))
	}
	if err == nil {
		*t = task
	}
	return err
}

// writtenMembers appends the paths of the members in a valid JSON value, in the order written.
func writtenMembers(decoder *json.Decoder, path string, paths []string) []string {
	opening, _ := decoder.Token()
	if _, nested := opening.(json.Delim); !nested {
		return paths
	}
	for decoder.More() {
		inner := path
		if opening == json.Delim('{') {
			key, _ := decoder.Token()
			name, _ := key.(string)
			inner = joinPath(path, name)
			paths = append(paths, inner)
		}
		paths = writtenMembers(decoder, inner, paths)
	}
	_, _ = decoder.Token()
	return paths
}

// MarshalJSON writes the key as an object from label to values.
func (a Answers) MarshalJSON() ([]byte, error) { return object{}.answers(a), nil }

// UnmarshalJSON reads what MarshalJSON writes.
func (a *Answers) UnmarshalJSON(data []byte) error {
	var byLabel map[string][]int64
	if err := json.Unmarshal(data, &byLabel); err != nil {
		return err
	}
	*a = make(Answers, 0, len(byLabel))
	for _, label := range slices.SortedFunc(maps.Keys(byLabel), compareLabels) {
		*a = append(*a, Answer{label, byLabel[label]})
	}
	return nil
}
