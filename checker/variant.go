package checker

import (
	"sync"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
)

// variant is a paper with its games opened.
type variant struct {
	*game.Variant
	once  sync.Once
	err   error
	parts []*part
}

// part is one game of a paper, with what has been learnt of its wrong answers.
type part struct {
	game kind.Game
	key  game.Answers

	lock      sync.Mutex
	diagnoser kind.Diagnoser
	notes     map[wrongAnswer]*kind.Note
}

type wrongAnswer struct {
	question int
	values   string
}

func (v *variant) open() error {
	v.once.Do(func() {
		for n, one := range v.Games {
			var g kind.Game
			if g, v.err = kinds.OfVariant(v.Variant, n); v.err != nil {
				return
			}
			v.parts = append(v.parts, &part{game: g, key: one.Answers})
		}
	})
	return v.err
}

// prepare is called under the lock.
func (p *part) prepare() {
	if p.diagnoser.Explain == nil {
		p.diagnoser = p.game.Diagnoser(p.key)
	}
}

// trace looks for one cause of all the answers.
func (p *part) trace(answers []kind.Given) *kind.Cause {
	p.lock.Lock()
	defer p.lock.Unlock()
	p.prepare()
	if p.diagnoser.Trace == nil {
		return nil
	}
	return p.diagnoser.Trace(answers)
}

func (p *part) caution(answers []kind.Given) string {
	p.lock.Lock()
	defer p.lock.Unlock()
	p.prepare()
	if p.diagnoser.Caution == nil {
		return ""
	}
	return p.diagnoser.Caution(answers)
}

// diagnose explains an answer whose values are not the key's.
func (p *part) diagnose(question int, values []int64) *kind.Note {
	const most = 1000
	p.lock.Lock()
	defer p.lock.Unlock()
	p.prepare()
	if p.notes == nil || len(p.notes) == most {
		p.notes = map[wrongAnswer]*kind.Note{}
	}
	asked := wrongAnswer{question, msg.Join(values, " ")}
	if p.notes[asked] == nil {
		note := p.diagnoser.Explain(question, values)
		note.Values = values
		p.notes[asked] = &note
	}
	return p.notes[asked]
}
