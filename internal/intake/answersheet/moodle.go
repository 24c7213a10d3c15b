package answersheet

import (
	"regexp"
	"slices"
	"strings"

	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/intake/sheet"
)

var (
	moodleHeader = sheet.AnyOf(`тест начат|затраченное время|started( on)?|time taken|duration`)
	finished     = regexp.MustCompile(`^(заверш|закончен|отправлен|finished|submitted)`)
	unfinished   = regexp.MustCompile(`^(в процессе|просроч|не ?(заверш|отправ|начат|начин)|никогда не|` +
		`in progress|overdue|never submitted|not started|abandoned)`)
	// clozePart is how Moodle, in any language, opens each part of a cloze response: «часть 2: ».
	clozePart = regexp.MustCompile(`(?:^|;)\s*(\pL+) ?(\d+) ?:`)
	// stamp opens each question of an export: «Вариант 3, задание 20 · Комплект DF2-GJ3».
	stamp = regexp.MustCompile(`^\PL*(?:вариант|задача|variant|problem) (\d+)(?:, (?:задание|task) (.+?))? · ` +
		`(?:комплект|set) ([a-z\d-]{7})`)
)

// fromMoodle reports whether the header is that of a quiz report.
func (l *layout) fromMoodle() bool {
	return slices.ContainsFunc(l.headers, func(header string) bool {
		return moodleHeader.MatchString(plaintext.Phrase(header))
	})
}

// isFinished reports whether an attempt in this state counts. Moodle's translations differ from site to site, so in
// its report a state counts only if it is known to mean finished. A teacher's own column may say anything.
func (r *rowReader) isFinished(state string) bool {
	state = plaintext.Fold(state)
	return state == "" || !unfinished.MatchString(state) && (!r.moodle || finished.MatchString(state))
}

// clozeParts reads «часть 1: 7; часть 2: 10;19; часть 3: 18». It is nil for any other text.
func clozeParts(text string) (parts []string) {
	if !strings.Contains(text, ":") {
		return nil
	}
	text = plaintext.Tidy(text)
	var word string
	start := 0
	for _, m := range clozePart.FindAllStringSubmatchIndex(text, -1) {
		own, next := text[m[2]:m[3]], atoi(text[m[4]:m[5]]) == len(parts)+1
		switch {
		case parts == nil && (!next || m[0] > 0 || len(own) < len("del") || leadingWord.MatchString(plaintext.Fold(own))):
			return nil
		case parts == nil:
			word = own
		case !next || own != word:
			continue // the pupil typed it
		default:
			parts[len(parts)-1] = strings.TrimSpace(text[start:m[0]])
		}
		parts, start = append(parts, ""), m[1]
	}
	if parts != nil {
		parts[len(parts)-1] = strings.TrimSpace(text[start:])
	}
	return parts
}

// askedVariants lists the variants that the questions' text in a row may be. It is nil if the text says nothing.
func (r *rowReader) askedVariants(row sheet.Row) (variants []int, problem *msg.Text) {
	for _, column := range r.questions {
		text := row.At(column).Text
		var own []int
		if found := stamp.FindStringSubmatch(plaintext.Fold(msg.Clip(strings.TrimSpace(text)))); found != nil {
			if problem := r.foreignCode(strings.ToUpper(found[3])); problem != nil {
				return nil, problem
			}
			if found[2] != "" && !r.answeredBeside(column, found[2]) {
				return nil, msg.New("check.mixed_questions")
			}
			own = []int{atoi(found[1])}
		} else if !plaintext.IsDash(text) {
			own = r.variantsAsked(text)
		}
		switch {
		case own == nil && r.shared && !plaintext.IsDash(text):
			return nil, msg.New("check.unknown_question")
		case own == nil:
		case variants == nil:
			variants = slices.Clone(own)
		default:
			if variants = slices.DeleteFunc(variants, func(n int) bool { return !slices.Contains(own, n) }); len(variants) == 0 {
				return nil, msg.New("check.mixed_questions")
			}
		}
	}
	return variants, nil
}

// answeredBeside reports whether the response that follows a question is read as the answer to its task.
func (r *rowReader) answeredBeside(question int, foldedLabel string) bool {
	return slices.ContainsFunc(r.labels, func(label string) bool {
		return plaintext.Fold(label) == foldedLabel && slices.Contains(r.answers[label], question+1)
	})
}
