// Package answersheet finds pupils' answers in the tables that teachers and online forms make.
package answersheet

import (
	"cmp"
	"maps"
	"regexp"
	"slices"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/intake/roster"
	"kucha/internal/intake/sheet"
)

// Options are what the teacher says about a sheet.
type Options struct {
	// Columns names the column of "name", "variant", "time" or a question's label,
	// by header or by letter. "D+E" joins two columns, and "-" means that there is none.
	Columns map[string]string
	// Worksheet, if set, is the only worksheet to read.
	Worksheet string
	// Show asks for the table as a Proposal, even if it can be read for sure.
	Show bool
	// Pupils is "rows" or "columns", for a sheet that can be read both ways.
	Pupils string
}

// Sheet is a file's answers. Whose each row is, it does not say.
type Sheet struct {
	Rows []game.Reading
	// Columns says what was read from where, a line for each worksheet.
	Columns, Warnings []*msg.Text
	// Key is the same for tables with the same header and tasks whose columns are judged alike.
	// It is empty for one with no header.
	Key string
}

type reader struct {
	set    *game.Set
	labels []string
	// list has each listed pupil's variant.
	list       *roster.Names[int]
	opts       Options
	statements *statementIndex
	keys       map[int][]question
	// trying says that the options are a proposal's, so that none is made of them in turn.
	trying bool
}

var notAnswers = regexp.MustCompile(`^(ключи?|keys?|правильные ответы|answer key|слои|layers)$`)

// Read finds the answers in a file's tables. It fails with a Proposal if the columns
// cannot be told for sure, and also if the whole file belongs to another set.
func Read(tables []sheet.Table, set *game.Set, list *roster.Names[int], opts Options) (*Sheet, error) {
	c := &reader{set: set, labels: set.Labels(), list: list, opts: opts, keys: map[int][]question{}}
	if err := c.checkOptions(); err != nil {
		return nil, err
	}
	return c.read(tables)
}

func (c *reader) read(tables []sheet.Table) (*Sheet, error) {
	found := &Sheet{}
	layouts, err := c.chooseLayouts(tables, found)
	if err != nil {
		return nil, err
	}
	var otherSet string
	found.Key = c.keyOf(layouts[0])
	for _, l := range layouts {
		r := rowReader{reader: c, layout: l, block: l.block, found: found, qualified: len(layouts) > 1}
		err := c.doubt(l)
		if err == nil {
			err = r.read()
		}
		if err != nil && len(layouts) > 1 {
			err = msg.New("check.bad_worksheet", l.Name, err)
		}
		if err != nil && l.flaw == nil {
			return nil, c.propose(l, tables, err)
		} else if err != nil {
			return nil, err
		}
		otherSet = cmp.Or(otherSet, r.otherSet)
		found.Warnings = append(found.Warnings, l.warnings...)
		found.Columns = append(found.Columns, c.columnsOf(l))
	}
	markable := func(row game.Reading) bool { return len(row.Answers) > 0 }
	if otherSet != "" && !slices.ContainsFunc(found.Rows, markable) {
		return nil, msg.New("check.other_set", otherSet, c.set.Code)
	}
	return found, nil
}

func (c *reader) checkOptions() error {
	known := slices.Concat(allRoles, c.labels)
	for _, what := range slices.Sorted(maps.Keys(c.opts.Columns)) {
		if !slices.Contains(known, what) {
			unknown := msg.New("check.bad_choice", msg.Clip(what), msg.New("common.known", known))
			return msg.At(msg.New("option.column"), unknown)
		}
	}
	if known := []string{"rows", "columns"}; c.opts.Pupils != "" && !slices.Contains(known, c.opts.Pupils) {
		unknown := msg.New("check.bad_choice", msg.Clip(c.opts.Pupils), msg.Suggest(c.opts.Pupils, known))
		return msg.At(msg.New("option.pupils"), unknown)
	}
	return nil
}

func (c *reader) namesATask() bool {
	return slices.ContainsFunc(c.labels, func(label string) bool { return c.opts.Columns[label] != "" })
}

// chooseLayouts picks the worksheets that hold answers, and says which it leaves out.
func (c *reader) chooseLayouts(tables []sheet.Table, found *Sheet) ([]*layout, error) {
	var layouts []*layout
	var names []string
	var wanted []sheet.Table
	for _, table := range tables {
		if c.opts.Worksheet == "" || plaintext.Fold(c.opts.Worksheet) == plaintext.Fold(table.Name) {
			if l := c.findLayout(table); l != nil {
				layouts = append(layouts, l)
			}
			names, wanted = append(names, table.Name), append(wanted, table)
		}
	}
	switch {
	case names == nil && c.opts.Worksheet != "":
		return nil, msg.New("check.no_worksheet", msg.Clip(c.opts.Worksheet))
	case layouts == nil:
		fullest := slices.MaxFunc(wanted, func(a, b sheet.Table) int { return len(a.Rows) - len(b.Rows) })
		l := c.bestHeader(grid{Table: fullest})
		c.weigh(l)
		return nil, c.propose(l, tables, msg.New("check.no_header", c.labels))
	}
	isKey := func(l *layout) bool {
		return c.opts.Worksheet == "" && notAnswers.MatchString(plaintext.Phrase(l.Name))
	}
	if layouts = slices.DeleteFunc(layouts, isKey); len(layouts) == 0 {
		return nil, msg.New("check.is_key")
	}
	// Beside a sheet of pupils' answers, one that only a guess could read is notes, one without names
	// is a key or a summary, and one of zeros and ones is a score table.
	unheaded := func(l *layout) bool {
		return l.labelWords == 0 && c.doubt(l) != nil && 2*c.rightAnswers(l) < len(sample(l.body))
	}
	for _, doubtful := range []func(*layout) bool{unheaded, (*layout).nameless, (*layout).onlyPoints} {
		if rest := slices.DeleteFunc(slices.Clone(layouts), doubtful); len(rest) > 0 {
			layouts = rest
		}
	}
	for _, name := range names {
		if !slices.ContainsFunc(layouts, func(l *layout) bool { return l.Name == name }) {
			found.Warnings = append(found.Warnings, msg.New("check.worksheet_skipped", name))
		}
	}
	return layouts, nil
}

func (l *layout) nameless() bool {
	return len(l.roles[roleName]) == 0 || l.guessedName && len(l.roles[roleVariant]) == 0
}

func (l *layout) onlyPoints() bool {
	for _, columns := range l.answers {
		if len(columns) > 0 && !holdsPoints(l.body, columns[0]) {
			return false
		}
	}
	return true
}

var roleNames = map[string]string{
	roleName: "role.name", roleVariant: "role.variant", roleTime: "role.time",
	roleSet: "role.set", roleGroup: "role.group", roleState: "role.state",
	roleTask: "role.task_number", roleAnswer: "role.answer",
}

// columnsOf says which of a worksheet's columns were taken for what.
func (c *reader) columnsOf(l *layout) (line *msg.Text) {
	if l.Name != "" {
		line = msg.New("check.worksheet", l.Name)
	}
	add := func(what *msg.Text, of func(block) []int) {
		var places []int
		for _, b := range l.blocks() {
			if own := of(b); len(own) > 0 && !slices.Contains(places, own[0]) {
				places = append(places, own...)
			}
		}
		if places == nil {
			return
		}
		item := msg.New("check.taken_from", what, l.describe(places))
		if line != nil {
			item = msg.New("check.and_then", line, item)
		}
		line = item
	}
	for _, role := range allRoles {
		add(msg.New(roleNames[role]), func(b block) []int {
			if role == roleVariant && len(b.roles[role]) == 0 {
				return b.questions
			}
			return b.roles[role]
		})
	}
	for _, label := range c.labels {
		if len(l.roles[roleTask]) == 0 {
			add(msg.New("role.task", label), func(b block) []int { return b.answers[label] })
		}
	}
	return line
}
