package solver

import (
	"regexp"
	"slices"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/solver/rules"
)

// Finding is the answer to a question with what is wrong about the question or its printed key.
type Finding struct {
	Question *rules.Question
	Values   []int64
	// IllPosed is nil unless too few values exist, or too many for the wording.
	IllPosed error
}

// Differs reports whether the task gives a key for the question, and it is not the computed one.
func (f Finding) Differs() bool {
	q := f.Question
	if q.Answer == nil || slices.Equal(q.Answer, f.Values) {
		return false
	}
	if !rules.TakesAny(q.Spelt) {
		return true
	}
	// Where any answer will do, a printed key need not list them all.
	size := 1
	if q.Find == rules.FirstMove {
		size = len(q.Starts.Formulas)
	}
	right := slices.Collect(slices.Chunk(f.Values, size))
	for printed := range slices.Chunk(q.Answer, size) {
		i := slices.IndexFunc(right, func(one []int64) bool { return slices.Equal(one, printed) })
		if i < 0 {
			return true
		}
		right = slices.Delete(right, i, i+1)
	}
	return len(q.Answer) < max(1, q.Pick)
}

// Audit answers all the questions and checks that each is well posed.
// It stops between questions once they have together taken as much as one may.
func (s *Solver) Audit() ([]Finding, error) {
	findings, before := make([]Finding, len(s.game.Questions)), s.Spent()
	for i, q := range s.game.Questions {
		if s.Spent()-before > Full.steps {
			return nil, msg.At(rules.Path(q.Label), msg.Classed(rules.ErrTooLarge, "limit.questions", Full.steps))
		}
		values, found, err := s.Answer(q)
		if err != nil {
			return nil, err
		}
		findings[i] = Finding{Question: q, Values: values, IllPosed: illPosed(q, found)}
	}
	return findings, nil
}

// Gives reports whether the solver's game gives these answers to the questions.
func (s *Solver) Gives(questions []*rules.Question, key game.Answers) bool {
	for i, q := range questions {
		if values, _, err := s.Answer(q); err != nil || !slices.Equal(values, key[i].Values) {
			return false
		}
	}
	return true
}

func illPosed(q *rules.Question, found int64) error {
	switch wanted := askedFor(q); {
	case q.Find == rules.Count:
	case found == 0 && q.Find == rules.Winner:
		return msg.Classed(rules.ErrNoValue, "audit.no_winner", q.Label)
	case found == 0 && q.Find == rules.FirstMove && q.At == "":
		return msg.Classed(rules.ErrNoValue, "audit.no_winning_move", q.Label)
	case found == 0:
		return msg.Classed(rules.ErrNoValue, "audit.none", q.Label, q.Where)
	case found < wanted:
		return msg.New("audit.too_few", q.Label, found, wanted)
	case q.Find == rules.All && q.Pick == 0 && wanted > 0 && found > wanted:
		return msg.New("audit.too_many", q.Label, found, wanted)
	}
	return nil
}

var (
	asksForOne = regexp.MustCompile(`(?i)(так\S+|единственн\S+|укажите|найдите) +значение|при каком|` +
		`\b(the|a|such a) value\b`)
	asksForTwo = regexp.MustCompile(`(?i)два +(таких +)?значения|\btwo (such )?values\b`)
)

// askedFor is how many values the question expects, or 0 if any number will do.
func askedFor(q *rules.Question) int64 {
	switch {
	case q.Pick > 0:
		return int64(q.Pick)
	case q.Find == rules.Min2 || q.Find == rules.Max2 || q.Find == rules.MinMax:
		return 2
	case q.Find != rules.All:
		return 1
	case asksForTwo.MatchString(q.Text):
		return 2
	case asksForOne.MatchString(q.Text), len(q.Answer) == 1:
		return 1
	case q.Text == "" && q.Answer == nil && (q.Label == "19" || q.Label == "21"):
		return 1 // the exam has one cell for each
	}
	return 0
}

// OtherReading answers the usual task 19 with "after an unlucky move" and "after any move" exchanged.
func (s *Solver) OtherReading() (Finding, error) {
	asked := s.game.Task.Ask[0]
	asked.Where = map[string]string{"blunder": "L1", "L1": "blunder"}[asked.Where]
	q, err := s.game.Question(asked)
	if err != nil {
		return Finding{}, err
	}
	values, _, err := s.Answer(q)
	return Finding{Question: q, Values: values}, err
}
