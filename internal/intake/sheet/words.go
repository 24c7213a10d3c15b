package sheet

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"kucha/internal/base/plaintext"
)

// AnyOf matches a whole text that is one of the patterns. Each argument may hold several, separated by |.
func AnyOf(patterns ...string) *regexp.Regexp {
	return regexp.MustCompile(`^(?:` + strings.Join(patterns, "|") + `)$`)
}

// NamePart is how much of a pupil's name a column holds.
type NamePart uint8

// The parts, in the order in which they are joined.
const (
	NoName NamePart = iota
	Surname
	GivenName
	Patronymic
	FullName
	// Somebody is a header such as "Pupil", which yields to one that says "name".
	Somebody
)

var (
	// headerWords says what each word of a name's header adds to it.
	headerWords = map[NamePart]*regexp.Regexp{
		Surname:    regexp.MustCompile(`фамили([яюи]|ей)(имя)?( |$)|surname|(last|family) ?name`),
		GivenName:  regexp.MustCompile(`(^| |фамилия)имя( |$)|(first|given) ?name|forename`),
		Patronymic: regexp.MustCompile(`отчество|patronymic|middle ?name`),
		FullName: regexp.MustCompile(`(^| )(фио|фи|ф и о|fio|fullname|names?|зовут|представьтесь)( |$)|полное имя|` +
			// After a surname, «Ф. И.» are somebody's initials.
			`(^|(^| )(\d+|ваши|свои|\pL+ите|ученик|учащийся|обучающийся) )ф и( |$)`),
		Somebody: AnyOf(`(ученик|ученица|ученики|учащийся|учащиеся|обучающийся|обучающиеся)( ца| ученица)?`,
			`студент|участник|pupils?|students?|participant`),
	}
	somebodyElse = regexp.MustCompile(`пользовател|user|учител|преподавател|руководител|родител|teacher|parent|` +
		`файл|file|школ|school|test|quiz|балл|отзыв|score|feedback`)
)

// IsSomebodyElse reports whether a header speaks of a name that is not a pupil's, such as a parent's.
func IsSomebodyElse(header string) bool { return somebodyElse.MatchString(plaintext.Phrase(header)) }

// NameHeader says which part of a pupil's name a header announces.
func NameHeader(header string) NamePart {
	phrase := plaintext.Phrase(header)
	if strings.Count(phrase, " ") > 9 || somebodyElse.MatchString(phrase) {
		return NoName
	}
	has := func(part NamePart) bool { return headerWords[part].MatchString(phrase) }
	if has(Surname) && (has(GivenName) || strings.Contains(phrase, "first") || strings.Contains(phrase, "and name")) {
		return FullName
	}
	for part := Surname; part <= Somebody; part++ {
		if has(part) {
			return part
		}
	}
	return NoName
}

// NameColumns picks, among headers, the columns that together give a pupil's name.
// If two compete it returns those, and false.
func NameColumns(headers []string) (columns []int, sure bool) {
	var found [Somebody + 1][]int
	for i, header := range headers {
		part := NameHeader(header)
		found[part] = append(found[part], i)
	}
	parts := []NamePart{Surname, GivenName, Patronymic}
	switch {
	case found[Surname] != nil && found[GivenName] != nil:
	case found[Surname] != nil && found[FullName] != nil && plaintext.Phrase(headers[found[FullName][0]]) == "name":
		parts[1] = FullName
	case found[FullName] != nil:
		parts = []NamePart{FullName}
	case found[Surname] == nil && found[Somebody] != nil:
		parts = []NamePart{Somebody}
	}
	for _, part := range parts {
		if len(found[part]) > 1 {
			return found[part], false
		}
		columns = append(columns, found[part]...)
	}
	return columns, true
}

var brackets = regexp.MustCompile(`\([^()]*\)|\[[^\[\]]*\]`)

// Unbracketed is text without its remarks in brackets, which tell namesakes apart.
func Unbracketed(text string) string { return plaintext.Tidy(brackets.ReplaceAllString(text, " ")) }

var (
	capitalised = regexp.MustCompile(`^(\p{Lu}[\pL\pM'’-]*\.?)+$`)
	particle    = AnyOf(`оглы|кызы|гызы|уулу|угли|улы|де|фон|ван|дер|аль|ибн|de|van|von|der|al|bin`)
)

// LooksLikeName reports whether text is written as a full name is: a few words, each with a capital.
func LooksLikeName(text string) bool {
	words := slices.DeleteFunc(strings.Fields(Unbracketed(text)), particle.MatchString)
	plain := func(word string) bool { return !capitalised.MatchString(word) }
	return len(words) >= 2 && len(words) <= 5 && !slices.ContainsFunc(words, plain)
}

// IsPatronymic reports whether a word ends as a patronymic does.
func IsPatronymic(word string) bool { return patronymic.MatchString(plaintext.Fold(word)) }

var patronymic = regexp.MustCompile(`\pL{2}(вич|ьич|мич|кич|тич|вна|чна)$|(^|[ -])(оглы|кызы|гызы|уулу|угли)$`)

// HasLetters reports whether there is a letter in text.
func HasLetters(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

var testPupil = AnyOf(`(test|demo|sample) (student|pupil|user)|(student|pupil|user) (test|demo|sample)`,
	`(тест|тестовый|пробный) (ученик|учащийся|студент|пользователь)`,
	`(ученик|учащийся|студент|пользователь) (тест|тестовый|пробный)`, `.*previewuser`)

// IsTestPupil reports whether a name is that of the pupil whom a school's system makes up, so that a teacher can
// see a course as pupils do.
func IsTestPupil(name string) bool { return testPupil.MatchString(plaintext.Phrase(name)) }
