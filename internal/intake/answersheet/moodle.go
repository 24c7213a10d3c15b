package answersheet

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/intake/sheet"
)

var (
	moodleHeader = sheet.AnyOf(`тест начат|затраченное время|started( on)?|time taken|duration`)
	// gradeHeader heads a question in the Grades report: «В. 1 /1,00».
	gradeHeader    = regexp.MustCompile(`^[вq]\. ?\S+ ?/ ?\d`)
	questionHeader = regexp.MustCompile(`^(вопрос|question) `)
	responseHeader = regexp.MustCompile(`^(ответ|response) \d`)
	finished       = regexp.MustCompile(`^(заверш|закончен|отправлен|finished|submitted)`)
	unfinished     = regexp.MustCompile(`^(в процессе|просроч|не ?(заверш|отправ|начат|начин)|никогда не|` +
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

// stamped is what the line that opens an exported question says. Its variant is 0 for any other text.
type stamped struct {
	variant     int
	label, code string
}

func readStamp(question string) stamped {
	found := stamp.FindStringSubmatch(plaintext.Fold(msg.Clip(strings.TrimSpace(question))))
	if found == nil {
		return stamped{}
	}
	return stamped{atoi(found[1]), found[2], strings.ToUpper(found[3])}
}

// response is a column of a quiz's report, with what its cells and those of its question show.
type response struct {
	column int
	// question is the column of the question's text, or -1.
	question int
	stamp    stamped
	cloze    bool
}

func (l *layout) responses() (all []response) {
	for column, header := range l.headers {
		r := response{column: column, question: -1}
		for _, row := range sample(l.body) {
			r.stamp = cmp.Or(r.stamp, readStamp(row.At(column-1).Text))
			r.cloze = r.cloze || clozeParts(row.At(column).Text) != nil
		}
		if r.stamp.variant != 0 || column > 0 && questionHeader.MatchString(plaintext.Phrase(l.headers[column-1])) {
			r.question = column - 1
		}
		if r.stamp.variant != 0 || responseHeader.MatchString(plaintext.Phrase(header)) {
			all = append(all, r)
		}
	}
	return all
}

// findQuiz finds our questions among a quiz's, whatever their numbers: by the line that opens each or, without
// their text, by the form of a cloze response. It reports whether that has settled the answers.
func (c *reader) findQuiz(l *layout) bool {
	if l.turnedFrom != nil {
		return false
	}
	all := l.responses()
	isGrade := func(header string) bool { return gradeHeader.MatchString(plaintext.Fold(header)) }
	if len(all) == 0 && l.fromMoodle() && slices.ContainsFunc(l.headers, isGrade) {
		l.flaw = msg.New("check.grades_report")
		return true
	}
	ours := slices.DeleteFunc(slices.Clone(all), func(r response) bool { return r.stamp.variant == 0 })
	if len(ours) == 0 {
		ours = slices.DeleteFunc(slices.Clone(all), func(r response) bool { return !r.cloze })
	}
	if len(ours) == 0 || c.namesATask() {
		for _, r := range all {
			if r.question >= 0 && (len(ours) == 0 || r.stamp.variant != 0) {
				l.questions = append(l.questions, r.question)
			}
		}
		return false
	}
	c.takeResponses(l, ours)
	var others []int
	for _, r := range all {
		if !slices.Contains(ours, r) && isFilled(l.body, r.column) {
			others = append(others, r.column)
		}
	}
	if others != nil {
		l.warnings = append(l.warnings, msg.New("check.other_questions", l.describe(others)))
	}
	return true
}

// takeResponses makes a block of each whole variant, and of each run of single tasks.
func (c *reader) takeResponses(l *layout, ours []response) {
	var blocks []block
	for _, r := range ours {
		at := slices.IndexFunc(c.labels, func(label string) bool { return plaintext.Fold(label) == r.stamp.label })
		if last := len(blocks) - 1; at < 0 || last < 0 || blocks[last].answers[c.labels[at]] != nil {
			blocks = append(blocks, block{roles: l.roles, answers: map[string][]int{}})
		}
		b := &blocks[len(blocks)-1]
		if at < 0 {
			b.answers, l.shared = c.allIn(r.column), true
		} else {
			b.answers[c.labels[at]] = []int{r.column}
		}
		if r.question >= 0 {
			b.questions = append(b.questions, r.question)
		} else if len(ours) > 1 {
			l.flaw = msg.New("check.no_question_text")
		}
	}
	l.block, l.later = blocks[0], blocks[1:]
	maps.DeleteFunc(l.rivals, func(what string, _ []int) bool { return slices.Contains(c.labels, what) })
}

// withTriesJoined makes one row of each attempt in the report of all tries. There only the last try has a state,
// and a dash in it is a question that was not tried again.
func (l *layout) withTriesJoined() (rows []sheet.Row) {
	name, state := l.roles[roleName], l.roles[roleState]
	for _, row := range l.body {
		last := len(rows) - 1
		if last < 0 || state == nil || rows[last].Join(state) != "" || rows[last].Join(name) != row.Join(name) {
			rows = append(rows, row)
			continue
		}
		row.Cells = slices.Clone(row.Cells)
		for column, cell := range row.Cells {
			if plaintext.IsDash(cell.Text) && !slices.Contains(state, column) {
				row.Cells[column] = rows[last].At(column)
			}
		}
		rows[last] = row
	}
	return rows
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
		if found := readStamp(text); found.variant != 0 {
			if problem := r.foreignCode(found.code); problem != nil {
				return nil, problem
			}
			if found.label != "" && !r.answeredBeside(column, found.label) {
				return nil, msg.New("check.mixed_questions")
			}
			own = []int{found.variant}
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
