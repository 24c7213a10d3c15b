package web

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"kucha/game"
	"kucha/internal/app"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/solver/rules"
)

const largestInForm = 1_000_000

// examLabels are the questions that the form always offers.
var examLabels = []string{"19", "20", "21"}

// taskForm writes the form in the task format, and keeps the first fault that it finds.
type taskForm struct {
	fields url.Values
	piles  []string
	// read is the statement's task that filled the form, if one did.
	read  game.Task
	fault error
	// notes tell what was left out.
	notes []error
}

func newTaskForm(fields url.Values) *taskForm {
	f := &taskForm{fields: fields}
	piles, _ := strconv.Atoi(f.value("piles"))
	f.piles = rules.PileNames[:min(max(1, piles), rules.MaxPiles)]
	if text := f.value(readField); text != "" && json.Unmarshal([]byte(text), (*readTask)(&f.read)) != nil {
		f.refuse("web.bad_form")
	}
	return f
}

func (f *taskForm) value(field string) string { return cleanValue(f.fields.Get(field)) }

func (f *taskForm) isAsRead(field string) bool { return f.value(field) == asRead }

// moveRows has room for the statement's moves, and for one more.
func (f *taskForm) moveRows() (rows []string) {
	const usual = 5
	for i := range max(usual, len(f.read.Moves)+1) {
		rows = append(rows, strconv.Itoa(i+1))
	}
	return rows
}

func (f *taskForm) questionRows() []string {
	rows := slices.Clone(examLabels)
	for _, q := range f.read.Ask {
		if !slices.Contains(rows, q.Label) {
			rows = append(rows, q.Label)
		}
	}
	return rows
}

func (f *taskForm) readMove(row string) game.Move {
	if n, _ := strconv.Atoi(row); n >= 1 && n <= len(f.read.Moves) {
		return f.read.Moves[n-1]
	}
	return game.Move{}
}

func (f *taskForm) readQuestion(label string) game.Question {
	if i := slices.IndexFunc(f.read.Ask, func(q game.Question) bool { return q.Label == label }); i >= 0 {
		return f.read.Ask[i]
	}
	return game.Question{}
}

// ruleFields is a form without the fields that are about the set.
func ruleFields(form url.Values) url.Values {
	fields := maps.Clone(form)
	for _, name := range []string{"title", "class", "date", "count", "action", "lang", stampField, addressField} {
		fields.Del(name)
	}
	return fields
}

func (f *taskForm) task() (app.Task, error) {
	task := game.Task{
		Start:    f.start(),
		Moves:    f.moves(),
		End:      f.end(),
		LastWins: f.lastWins(),
		Allow:    f.allow(),
		NoRepeat: strings.TrimPrefix(f.value("no_repeat"), "free"),
		Ask:      f.questions(),
	}
	task.Vary = f.vary(task)
	return app.Task{Task: task}, f.fault
}

// stoppedAtGoal forbids a move past an exact goal. Where no move leads back, such a move makes the game endless.
func (f *taskForm) stoppedAtGoal(task app.Task) (_ app.Task, can bool) {
	leadsBack := func(row string) bool {
		return slices.Contains([]string{"take", "down", "up", "exact", asRead}, f.value("op"+row))
	}
	if f.value("compare") != "eq" {
		return task, false
	}
	within := f.subject() + " <= " + f.whole("limit", "own.end")
	if task.Allow != "" {
		within += " and " + choose.If(f.isAsRead("allow"), "("+task.Allow+")", task.Allow)
	}
	task.Allow = within
	return task, !slices.ContainsFunc(f.moveRows(), leadsBack)
}

func (f *taskForm) refuse(key string, args ...any) {
	f.fault = cmp.Or[error](f.fault, msg.New(key, args...))
}

// whole reads a field that must be a whole number, so that no field can smuggle a formula in.
func (f *taskForm) whole(field, label string) string {
	return strconv.FormatInt(f.wholeNumber(field, label), 10)
}

func (f *taskForm) wholeNumber(field, label string) int64 {
	n, err := strconv.ParseInt(strings.ReplaceAll(f.value(field), " ", ""), 10, 64)
	if err != nil || n < 0 || n > largestInForm {
		f.refuse("own.whole", msg.New(label), largestInForm)
	}
	return n
}

func (f *taskForm) start() (start string) {
	if f.isAsRead("start") {
		return f.read.Start
	}
	for i, label := range []string{"own.pile1", "own.pile2"}[:len(f.piles)-1] {
		start += f.whole(fmt.Sprint("pile", i+1), label) + ", "
	}
	return start + "S"
}

func (f *taskForm) moves() (moves []game.Move) {
	for _, row := range f.moveRows() {
		if move := f.move(row); slices.Contains(moves, move) {
			f.notes = append(f.notes, msg.New("own.repeated_move", row))
		} else if move != (game.Move{}) {
			moves = append(moves, move)
		}
	}
	if moves == nil {
		f.refuse("own.no_moves")
	}
	return moves
}

// shortMoves writes each choice of op as a move, with # for its amount.
var shortMoves = map[string]string{
	"add": "+#", "take": "-#", "multiply": "*#", "down": "/#", "up": "/# up", "exact": "/# exact",
	"other": "+other", "pass": "pass once",
}

func (f *taskForm) move(row string) game.Move {
	op, which := f.value("op"+row), f.value("which"+row)
	if op == asRead {
		return f.readMove(row)
	}
	short := shortMoves[op]
	if strings.Contains(short, "#") {
		amount, err := rules.ParseRange(f.value("amount" + row))
		if err != nil || amount.Open() || amount.Lo < 0 {
			f.refuse("own.amount", row)
		}
		short = strings.Replace(short, "#", rules.FormatRange(amount, true), 1)
	}
	if short != "" && op != "pass" && which != "any" && which != "" && len(f.piles) > 1 {
		short = which + ": " + short
	}
	return game.Move{Short: short}
}

func (f *taskForm) total() string { return strings.Join(f.piles, " + ") }

// subject is the quantity that ends the game.
func (f *taskForm) subject() string {
	switch subject := f.value("subject"); {
	case len(f.piles) == 1:
	case subject == "product":
		return strings.Join(f.piles, " * ")
	case subject == "max" || subject == "min":
		return subject + "(" + strings.Join(f.piles, ", ") + ")"
	}
	return f.total()
}

func (f *taskForm) end() string {
	switch f.value("compare") {
	case asRead:
		return f.read.End
	case stuck:
		return ""
	case unchosen:
		f.refuse("paste.choose_end")
	}
	compare := cmp.Or(map[string]string{"gt": ">", "le": "<=", "lt": "<", "eq": "=="}[f.value("compare")], ">=")
	return f.subject() + " " + compare + " " + f.whole("limit", "own.end")
}

func (f *taskForm) lastWins() string {
	switch f.value("winner") {
	case asRead:
		return f.read.LastWins
	case "misere":
		return "False"
	case "bounded":
		return f.subject() + " <= " + f.whole("upper", "own.winner")
	}
	return ""
}

func (f *taskForm) allow() string {
	switch f.value("allow") {
	case asRead:
		return f.read.Allow
	case "even":
		return "(" + f.total() + ") % 2 == 0"
	case "odd":
		return "(" + f.total() + ") % 2 == 1"
	case "stock":
		return f.total() + " <= " + f.whole("stock", "own.allow")
	}
	return ""
}

// vary is the range of S. An end that is left blank follows from the task's rules.
func (f *taskForm) vary(task game.Task) []game.Unknown {
	if f.isAsRead("start") {
		return f.read.Vary
	}
	if f.value("from")+f.value("to") == "" {
		return nil
	}
	from, to, natural := f.bounds("from", ">="), f.bounds("to", "<="), naturalRange(task)
	bounds := span.Span{Lo: max(from.Lo, to.Lo), Hi: min(from.Hi, to.Hi)}
	if bounds.Lo == -span.Inf {
		bounds.Lo = choose.If(natural.Lo <= bounds.Hi, natural.Lo, 1)
	}
	if bounds.Open() && natural.Hi >= bounds.Lo {
		bounds.Hi = natural.Hi
	}
	return []game.Unknown{{Name: "S", Range: rules.FormatRange(bounds, false)}}
}

// bounds reads an end of the range: a number, which takes the sign, or the statement's own "1 ≤ S ≤ 49".
func (f *taskForm) bounds(field, sign string) span.Span {
	text := f.value(field)
	if text == "" {
		return span.All
	}
	if strings.Trim(text, "0123456789 ") == "" {
		text = sign + text
	}
	bounds, err := rules.ParseBounds("S", text)
	if errors.Is(err, rules.ErrEmptyRange) {
		f.refuse("own.empty_range")
	}
	fits := func(end int64) bool { return end >= 0 && end <= largestInForm || max(end, -end) == span.Inf }
	if err != nil || !fits(bounds.Lo) || !fits(bounds.Hi) {
		f.refuse("own.whole", msg.New("own.range"), largestInForm)
	}
	return bounds
}

// naturalRange is every S from 1 if the rules do not settle it.
func naturalRange(task game.Task) span.Span {
	if study, err := app.Open(app.Task{Task: task}, app.Light); err == nil {
		if natural, err := rules.ParseRange(study.Ranges()[0].Range); err == nil {
			return natural
		}
	}
	return span.Span{Lo: 1, Hi: span.Inf}
}

func (f *taskForm) questions() (questions []game.Question) {
	for _, label := range f.questionRows() {
		if find := f.value("find" + label); find != "none" && find != "" {
			questions = append(questions, f.question(label))
		}
	}
	if questions == nil {
		f.refuse("own.no_questions")
	}
	return questions
}

func (f *taskForm) question(label string) game.Question {
	read := f.readQuestion(label)
	chosen := func(field, asInStatement string) string {
		if f.value(field+label) == unchosen {
			f.refuse("paste.choose", label)
		}
		return choose.If(f.isAsRead(field+label), asInStatement, f.value(field+label))
	}
	q := choose.If(f.isAsRead("extra"+label), read, game.Question{Label: label})
	q.Find, q.Where = chosen("find", read.Find), chosen("where", read.Where)
	return q
}
