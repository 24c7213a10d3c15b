package answersheet

import (
	"regexp"
	"slices"
	"strings"

	"kucha/internal/base/plaintext"
	"kucha/internal/intake/sheet"
)

// The roles of a column, besides holding the answers under a label.
const (
	roleName    = "name"
	roleVariant = "variant"
	roleTime    = "time"
	roleSet     = "set"
	roleGroup   = "group"
	roleState   = "state"
	// A sheet with a row for each answer has these two.
	roleTask   = "task"
	roleAnswer = "answer"
)

var allRoles = []string{roleName, roleVariant, roleTime, roleSet, roleGroup, roleState, roleTask, roleAnswer}

// heading is what one header says of its column.
type heading struct {
	role, label string
	// part orders the columns of one answer, from 1; it is 0 for a whole answer.
	part int
	// strength decides between columns of one role or label.
	strength int
	// score marks a column of points, feedback or keys.
	score bool
}

const shortHeader = 6 // words

var (
	worth      = regexp.MustCompile(`[(\[] ?(макс\S* )?\d+ ?(балл\pL*|б\.?|points?|marks?) ?[)\]]`)
	scoreAffix = regexp.MustCompile(`^(баллы|отзыв|points|feedback) - |` +
		`(\[[^\]]*(балл|отзыв|оценк|score|feedback|points)[^\]]*\]|/ ?(баллы?|points?|scores?)|/ ?\d+[.,]\d\d)$`)
	scoreWord = sheet.AnyOf(`(балл|оценк|ключ|правильн|верн|эталон|коммент|результат|проверк|ошибк)\pL*|отзыв|разбор`,
		`scores?|points?|marks?|grades?|feedback|keys?|right|correct|comments?`)
	leadingWord = sheet.AnyOf(`задани[еяю]|задач[аеиу]|зад|з|вопросу?|ответы?|отв|ваш|введите|запишите|укажите`,
		`на|к|для|по|егэ|номер|n|no|nr|q|task|question|problem|answer|response|your|to|for`)
	notALabel   = regexp.MustCompile(`^\D*\d+ ?` + plaintext.Dash + ` ?\d\d|^\d+[./-]\d+[./-]\d+`)
	finalLabel  = regexp.MustCompile(`[(\[]((задание|задача|task|№) ?[^)\]]+)[)\]]$`)
	partNumbers = map[string]int{
		"1": 1, "a": 1, "а": 1, "первое": 1, "первый": 1, "меньшее": 1, "first": 1, "min": 1, "мин": 1,
		"2": 2, "b": 2, "б": 2, "второе": 2, "второй": 2, "большее": 2, "second": 2, "max": 2, "макс": 2,
		"3": 3, "c": 3, "в": 3,
	}
	roleHeaders = []struct {
		role     string
		strength int
		*regexp.Regexp
	}{
		{roleVariant, 2, regexp.MustCompile(`^((ваш|укажите|введите|выберите|свой|номер|вашего|своего|` +
			`n|no|your|enter|the) )*(варианта?|вар|в т|variant|var|version)` +
			`( (n|no|номер|number|работы|с листа|задания))?$`)},
		{roleVariant, 1, regexp.MustCompile(`(^| )(варианта?|variant)( \D*)?$|^(задача|problem|номер задачи)$`)},
		{roleSet, 1, regexp.MustCompile(`^((код|номер) )?комплекта?$|^set( code)?$`)},
		{roleTime, 3, sheet.AnyOf(`отметка времени|время (создания|отправки|сдачи|завершения)|завершен[оа]?`,
			`timestamp|completed|completion time|submitted|created( at)?`)},
		{roleTime, 2, sheet.AnyOf(`дата( и)? время|дата (сдачи|отправки)|тест начат|started( on)?|date( and)? time`)},
		{roleTime, 1, regexp.MustCompile(`^(дата|date)$`)},
		{roleGroup, 2, regexp.MustCompile(`^(адрес электронной почты|электронная почта|почта|e ?mail( address)?)$`)},
		{roleGroup, 1, regexp.MustCompile(`^((ваш|укажите) )?(класс|группа|class|group)$`)},
		{roleState, 1, regexp.MustCompile(`^(состояние|статус|state|status)$`)},
	}
	answersWord = sheet.AnyOf(`ответы?|answers?|responses?`)
	fillerWord  = sheet.AnyOf(`ваши|все|и|с|через|пробел|запятую|ученика|tasks|and|to`)
)

func readHeading(header string, labels []string) heading {
	text := strings.TrimSpace(worth.ReplaceAllString(plaintext.Fold(header), ""))
	words := plaintext.Words(text)
	switch {
	case len(words) == 0:
		return heading{}
	case scoreAffix.MatchString(text), len(words) <= shortHeader && slices.ContainsFunc(words, scoreWord.MatchString):
		return heading{score: true}
	}
	// A form may number all its questions, those for the name and the variant too.
	phrase := strings.TrimLeft(strings.Join(words, " "), "0123456789 ")
	if sheet.NameHeader(header) != sheet.NoName {
		return heading{role: roleName}
	}
	bareNumber := plaintext.IsDigit(text[0]) && !strings.ContainsAny(text, ".)")
	if known := roleHeaders[0]; known.MatchString(phrase) && !bareNumber {
		return heading{role: known.role, strength: known.strength}
	}
	if h, ok := labelled(words, labels); ok && !notALabel.MatchString(text) && !listsLabels(words, labels) {
		return h
	}
	if final := finalLabel.FindStringSubmatch(text); final != nil {
		if h, ok := labelled(plaintext.Words(final[1]), labels); ok {
			return h
		}
	}
	for _, known := range roleHeaders {
		if len(words) <= 2*shortHeader && !plaintext.IsDigit(text[0]) && known.MatchString(phrase) {
			return heading{role: known.role, strength: known.strength}
		}
	}
	return heading{}
}

func sameWords(a, b []string) bool {
	return plaintext.Latin(strings.Join(a, " ")) == plaintext.Latin(strings.Join(b, " "))
}

// labelled looks for a label at the start of a header only: the text of task 20 mentions task 19.
func labelled(words, labels []string) (h heading, ok bool) {
	for skipped := 0; skipped < len(words); skipped++ {
		longest := 0
		for _, label := range labels {
			own := plaintext.Words(label)
			if n := len(own); n > longest && skipped+n <= len(words) && sameWords(own, words[skipped:skipped+n]) {
				h.label, longest = label, n
			}
		}
		if longest > 0 {
			h.strength = 2
			if words[0] == "вопрос" || words[0] == "question" { // Moodle has the question's text there, beside "Ответ 1"
				h.strength = 1
			}
			rest := words[skipped+longest:]
			for i, word := range rest {
				atAnEnd := i == 0 || i == len(rest)-1
				if h.part == 0 && (len(rest) <= 3 || atAnEnd && plaintext.IsDigit(word[0])) {
					h.part = partNumbers[word]
				}
			}
			return h, true
		}
		if !leadingWord.MatchString(words[skipped]) {
			break
		}
	}
	return h, false
}

// listsLabels reports whether a header is little but the set's labels, or the first and the last of them.
func listsLabels(words, labels []string) bool {
	listed := slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		return leadingWord.MatchString(word) || answersWord.MatchString(word) || fillerWord.MatchString(word)
	})
	ends := []string{labels[0], labels[len(labels)-1]}
	// With the labels 1 and 2, «1 (2)» is a part of the first answer.
	return len(labels) > 1 && partNumbers[ends[1]] == 0 && (slices.Equal(listed, labels) || slices.Equal(listed, ends))
}
