package app

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/internal/intake/chat"
	"kucha/internal/school"
)

// chatOrTable gives a chat's lines, or else calls readTable and gives none. A spreadsheet with lines
// in its cells, such as a form's, is a chat only if it cannot be read as a table.
func chatOrTable(set *game.Set, file Upload, warn func(error), readTable func() error) ([]chat.Line, error) {
	lines, err := chat.Find(file.Data, file.Encoding)
	if errors.Is(err, chat.ErrTooMany) {
		return nil, msg.At(file.Name, err)
	}
	if lines != nil && !slices.Contains([]string{".csv", ".tsv"}, strings.ToLower(filepath.Ext(file.Name))) {
		return lines, nil
	}
	switch err := readTable(); {
	case err == nil && lines != nil:
		warn(msg.At(file.Name, msg.New("chat.in_table", len(lines))))
	case slices.ContainsFunc(lines, func(l chat.Line) bool { return l.SetCode() == game.FoldCode(set.Code) }):
		return lines, nil
	default:
		return nil, err
	}
	return nil, nil
}

// readLines leaves out, and tells of, the lines that still have all their blanks.
func readLines(reader *chat.Reader, lines []chat.Line, warn func(error)) (read []game.Reading, err error) {
	unfilled := 0
	for _, line := range lines {
		reading, err := reader.Read(line)
		switch {
		case err != nil:
			return nil, err
		case len(reading.Answers) == 0 && reading.Flaw == nil:
			unfilled++
		default:
			read = append(read, reading)
		}
	}
	if unfilled > 0 {
		warn(msg.New("chat.unfilled", unfilled))
	}
	return read, nil
}

func warnOfOutdated(pasted school.Pasted, warn func(error)) {
	if pasted.Outdated != nil {
		names := lists.Map(pasted.Outdated, func(who school.Named) string { return cmp.Or(who.Name, "—") })
		warn(msg.New("chat.outdated", msg.SomeOf(names)))
	}
}

// AddFile adds a table or a chat. The id is 0 if the work has got nothing new.
func (s Stored) AddFile(ctx context.Context, file Upload, opts SheetOptions) (id school.SheetID, err error) {
	lines, err := chatOrTable(s.Set, file, s.Warn, func() (err error) {
		id, err = s.AddSheet(ctx, file, opts)
		return err
	})
	if lines == nil {
		return id, err
	}
	return s.addLines(ctx, file.Name, lines)
}

// AddChat adds a pasted chat, like AddFile.
func (s Stored) AddChat(ctx context.Context, text string) (school.SheetID, error) {
	lines, err := chat.Find([]byte(strings.ReplaceAll(text, "\ufffd", "?")), "")
	if err == nil && lines == nil {
		err = msg.New("chat.no_lines")
	}
	if err != nil {
		return 0, err
	}
	return s.addLines(ctx, "", lines)
}

// addLines gives each line to its own work. If that stops midway, the same chat can be pasted again.
func (s Stored) addLines(ctx context.Context, name string, lines []chat.Line) (id school.SheetID, err error) {
	works, err := s.sortOut(ctx, lines)
	if err != nil {
		return 0, err
	}
	for _, to := range works {
		here := to.Entry.ID == s.Entry.ID
		read, err := readLines(to.reader, to.lines, s.Warn)
		if err != nil {
			return 0, err
		}
		var pasted school.Pasted
		err = to.Change(func(w *school.Work) error {
			pasted = w.AddChat(to.Set, school.Chat{Sheet: school.Sheet{Name: name}, Lines: read, Incidental: !here})
			return nil
		})
		switch {
		case err != nil:
			return 0, err
		case here && pasted.New == 0 && pasted.Known > 0:
			s.Warn(msg.New("chat.nothing_new", pasted.Known))
		case here:
			id = pasted.Sheet
		case pasted.New > 0:
			s.Warn(msg.New("chat.other_work", strings.Trim(to.Entry.Title+" · "+to.Entry.ClassName, " ·"), pasted.New))
		case pasted.Known > 0:
			s.Warn(msg.New("chat.known_elsewhere", to.Entry.Title, pasted.Known))
		}
		warnOfOutdated(pasted, s.Warn)
	}
	return id, nil
}

// addressee is a work with the lines that are for it.
type addressee struct {
	Stored
	reader *chat.Reader
	lines  []chat.Line
}

// sortOut gives a line to the work that has its paper or else, its code being spoilt, to the one that has its set.
// This work comes first, and takes whatever is for none or for several.
func (s Stored) sortOut(ctx context.Context, lines []chat.Line) ([]*addressee, error) {
	entries, err := s.w.db.Entries(ctx)
	if err != nil {
		return nil, err
	}
	own := &addressee{Stored: s, reader: chat.NewReader(s.Set)}
	byCode := map[string][]Entry{}
	for _, e := range entries {
		byCode[game.FoldCode(e.Code)] = append(byCode[game.FoldCode(e.Code)], e)
	}
	works, opened := []*addressee{own}, map[int64]*addressee{s.Entry.ID: own}
	for _, line := range lines {
		var ofSet []*addressee
		for _, e := range byCode[line.SetCode()] {
			if opened[e.ID] == nil {
				other, err := s.w.stored(ctx, e)
				if err != nil {
					return nil, err
				}
				opened[e.ID] = &addressee{Stored: other, reader: chat.NewReader(other.Set)}
				works = append(works, opened[e.ID])
			}
			ofSet = append(ofSet, opened[e.ID])
		}
		to := own
		if knowing := lists.Filter(ofSet, func(a *addressee) bool { return a.reader.Knows(line) }); len(knowing) == 1 {
			to = knowing[0]
		} else if len(ofSet) == 1 {
			to = ofSet[0]
		}
		to.lines = append(to.lines, line)
	}
	return works, nil
}
