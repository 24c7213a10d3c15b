package generator

import (
	"maps"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
)

// How a teacher's options narrow the families, none of which is known here.

// chosen is the options that are not blank.
func (r *Request) chosen() kind.Choices {
	choices := kind.Choices{}
	for name, text := range r.Options {
		if text = strings.TrimSpace(text); text != "" {
			choices[name] = text
		}
	}
	return choices
}

func hasOption(f *kind.Family, name string) bool {
	return slices.ContainsFunc(f.Options, func(o *kind.Option) bool { return o.Name == name })
}

// narrow applies those of the request's options that the family has, on top of what is kept from a model.
func (p *plan) narrow(f *kind.Family, kept kind.Choices) (*kind.Family, error) {
	choices := kind.Choices{}
	maps.Copy(choices, kept)
	for name, text := range p.chosen() {
		if hasOption(f, name) {
			choices[name], p.applied = text, append(p.applied, name)
		}
	}
	if len(choices) == 0 {
		return f, nil
	}
	narrowed, err := f.Narrow(choices)
	if err != nil {
		return nil, msg.At(f.Title, err)
	}
	if narrowed.Moves.Sign != f.Moves.Sign && p.Moves+p.Amounts != "" {
		return nil, msg.New("options.moves_twice")
	}
	if narrowed.Sizes != f.Sizes && p.Threshold != "" {
		return nil, msg.New("options.size_twice")
	}
	p.narrowed = true
	if p.stretch {
		all := narrowed.Sizes[kind.Easy].Hull(narrowed.Sizes[kind.Hard])
		narrowed.Sizes = kind.ByLevel{all, all, all}
	}
	return narrowed, nil
}

func (p *plan) narrowFamilies() (err error) {
	for i := range p.families {
		if p.families[i].item, err = p.narrow(p.families[i].item, nil); err != nil {
			return err
		}
	}
	return nil
}

// kept is what games after a model have in common with it. Only a retake keeps its very questions.
func (p *plan) kept(f *kind.Family, model kind.Game) (choices kind.Choices, ok bool) {
	if f.After == nil {
		return nil, false
	}
	choices, ok = f.After(model)
	if p.Again == nil {
		maps.DeleteFunc(choices, func(name, _ string) bool { return !hasOption(f, name) })
	}
	return choices, ok
}

// narrowModel keeps a model's character in its family. A task about piles is first taken to
// the family that plays by its rules, if it has too few games of its own or is given options.
func (p *plan) narrowModel(m *model, task game.Task) error {
	if m.game != nil && !p.byRules && len(p.chosen()) == 0 {
		return nil
	}
	opened, err := kinds.Open(task)
	if err != nil {
		return err
	}
	for _, f := range kinds.Families() {
		if kept, ok := p.kept(f, opened); ok {
			if m.game != nil {
				m.shapes, m.faults = nil, 0
				p.notes.Note(msg.New("options.adopted", f.Name, f.Title))
			}
			if m.words != nil { // the family words its own games
				m.words = nil
				p.notes.Note(msg.New("generate.text_dropped"))
			}
			m.family, err = p.narrow(f, kept)
			return err
		}
	}
	return nil
}

// checkApplied refuses an option that none of the set's families has. Papers after earlier ones may lack that family.
func (p *plan) checkApplied() error {
	if p.Again != nil {
		return nil
	}
	all := kinds.Families()
	for _, name := range slices.Sorted(maps.Keys(p.chosen())) {
		if slices.Contains(p.applied, name) {
			continue
		}
		var known, names []string
		var titles []any
		for _, f := range all {
			if hasOption(f, name) {
				names, titles = append(names, f.Name), append(titles, f.Title)
			}
		}
		for _, o := range kind.OptionsOf(all) {
			known = append(known, o.Name)
			if o.Name == name {
				return msg.At(o.Place(), msg.New("options.not_applied", strings.Join(names, ", "), titles[0]))
			}
		}
		return msg.At(msg.Clip(name), msg.New("task.unknown_key", msg.Suggest(name, known)))
	}
	return nil
}
