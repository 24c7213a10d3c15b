package app

import (
	"context"

	"kucha/generator"
	"kucha/internal/base/msg"
	"kucha/internal/kind/kinds"
	"kucha/templates/statement"
)

// FamilyGroup is a heading with the names of its families. Its Name, if it has one, stands for them all.
type FamilyGroup struct {
	Name, Title string
	Families    []string
}

// FamilyGroups lists the families as they are offered.
func FamilyGroups(lang msg.Lang) (groups []FamilyGroup) {
	for _, group := range kinds.Groups() {
		listed := FamilyGroup{Name: group.Name, Title: lang.Show(group.Title)}
		for _, f := range kinds.Families() {
			if f.Group == group {
				listed.Families = append(listed.Families, f.Name)
			}
		}
		groups = append(groups, listed)
	}
	return groups
}

// Exams lists the forms of real exams that an order may name, the default first.
func Exams() []*generator.Exam { return generator.Exams }

// NextExam asks for the exam that a class has met least.
const NextExam = generator.NextExam

// Sample is a family with the rules of one of its games.
type Sample struct{ Family, Title, Rules string }

// Samples shows every family.
func Samples(ctx context.Context, lang msg.Lang) (samples []Sample, err error) {
	for _, f := range kinds.Families() {
		set, err := generator.Generate(ctx, generator.Request{Count: 1, Seed: 1, Family: f.Name})
		if err != nil {
			return nil, err
		}
		rules, err := statement.Brief(&set.Variants[0], lang)
		if err != nil {
			return nil, err
		}
		samples = append(samples, Sample{f.Name, lang.Show(f.Title), rules})
	}
	return samples, nil
}
