package app

import (
	"cmp"
	"context"
	"slices"
	"time"
	"unicode/utf8"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/school"
	"kucha/internal/store/database"
)

// ClassEntry is a class as the list shows it.
type ClassEntry = database.ClassEntry

// Classes lists the classes.
func (w *Workspace) Classes(ctx context.Context) ([]ClassEntry, error) { return w.db.Classes(ctx) }

// Class looks a class up.
func (w *Workspace) Class(ctx context.Context, id school.ClassID) (school.Class, error) {
	return w.db.Class(ctx, id)
}

// AddClass makes a class of the listed pupils.
func (w *Workspace) AddClass(name string, pupils []string) (school.ClassID, error) {
	return w.db.AddClass(func(c *school.Class) error { return fillClass(c, name, pupils) })
}

func fillClass(c *school.Class, name string, pupils []string) error {
	if len(pupils) == 0 {
		return msg.New("class.no_pupils")
	}
	return cmp.Or(c.SetName(name), c.Enrol(pupils...))
}

// RenameClass gives a class another name.
func (w *Workspace) RenameClass(id school.ClassID, name string) error {
	return w.db.ChangeClass(id, func(c *school.Class) error { return c.SetName(name) })
}

// DeleteClass removes a class that has no works.
func (w *Workspace) DeleteClass(id school.ClassID) error { return w.db.DeleteClass(id) }

// AddNewcomer adds a pupil to a class. Earlier works are not expected of them.
func (w *Workspace) AddNewcomer(id school.ClassID, name string) error {
	return w.db.ChangeClass(id, func(c *school.Class) error {
		_, err := c.AddNewcomer(name)
		return err
	})
}

// EditPupil renames a pupil, moves them in the list and says whether they have left.
func (w *Workspace) EditPupil(id school.ClassID, pupil school.PupilID, edit school.PupilEdit) error {
	return w.db.ChangeClass(id, func(c *school.Class) error { return c.Edit(pupil, edit) })
}

// MergePupils makes two pupils of a class one, under the name of the one that is kept.
func (w *Workspace) MergePupils(id school.ClassID, double, kept school.PupilID) error {
	return w.db.MergePupils(id, double, kept)
}

// ListClass makes an order the next work of a class's present pupils.
func (w *Workspace) ListClass(ctx context.Context, id school.ClassID, o *Order) error {
	class, err := w.db.Class(ctx, id)
	if err != nil {
		return err
	}
	if len(o.Pupils) > 0 {
		return msg.New("class.or_list")
	}
	for _, pupil := range class.Present() {
		o.Pupils = append(o.Pupils, pupil.Name)
	}
	if len(o.Pupils) == 0 {
		return msg.New("class.no_pupils")
	}
	return w.followClass(ctx, id, o)
}

// Giving says whose work a set is. The zero value is nobody's.
type Giving struct {
	// Title is the set's own by default, and Date today.
	Title string
	Date  time.Time
	Class school.ClassID
	// NewClass, if set, names a class to be made of the work's own pupils.
	NewClass string
	// Deal sends the variants of a set without names round the class.
	Deal bool
}

func (g Giving) of(set *game.Set) (database.Giving, error) {
	to := database.Giving{Title: cmp.Or(g.Title, listTitle(set)), Date: g.Date, Class: g.Class, Deal: g.Deal}
	switch {
	case utf8.RuneCountInString(g.Title) > longestTitle:
		return to, msg.New("work.long_title", longestTitle)
	case g.Class != 0 && g.NewClass != "":
		return to, msg.New("class.or_new")
	case set.Bank && (g.Class != 0 || g.NewClass != ""):
		return to, msg.New("work.not_for_banks")
	}
	if g.Date.IsZero() {
		to.Date = time.Now()
	}
	if g.NewClass != "" {
		to.NewClass = func(c *school.Class, w *school.Work) error { return fillClass(c, g.NewClass, namesIn(w, set)) }
	}
	return to, nil
}

// namesIn lists a work's pupils: its list if it has one, or else those who have answered, by the alphabet.
func namesIn(w *school.Work, set *game.Set) (names []string) {
	hasList := w.HasList()
	for _, e := range w.People(set) {
		if e.Known() && e.Name != "" && (e.Listed || !hasList) {
			names = append(names, e.Name)
		}
	}
	if !hasList {
		slices.SortFunc(names, school.CompareNames)
	}
	return names
}

// KeepFor stores a set that MakeSet has made, as somebody's work.
func (w *Workspace) KeepFor(set *game.Set, g Giving) (id int64, err error) {
	to, err := g.of(set)
	if err != nil {
		return 0, err
	}
	return w.db.AddSet(set, to)
}

// Give records the work's title and date, and moves it to another class, or to none. No answer is lost.
func (s Stored) Give(g Giving) error {
	to, err := g.of(s.loaded.Set)
	if err != nil {
		return err
	}
	return s.w.db.Give(s.Entry.ID, s.Set, to)
}

// GiveAgain stores the same variants, with no names and no answers, as another class's work.
func (s Stored) GiveAgain(class school.ClassID) (id int64, err error) {
	if class == 0 {
		return 0, msg.New("work.choose_class")
	}
	nameless := *s.loaded.Set
	nameless.Variants = slices.Clone(nameless.Variants)
	for i := range nameless.Variants {
		nameless.Variants[i].Student = ""
	}
	return s.w.KeepFor(&nameless, Giving{Title: s.Entry.Title, Class: class, Deal: true})
}
