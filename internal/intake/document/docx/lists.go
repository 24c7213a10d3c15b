package docx

import (
	"cmp"
	"strconv"
	"strings"

	"kucha/internal/base/msg"
)

const levels = 9

// lists numbers paragraphs as Word does. The file has no «19.» or «б)», only the rule that makes them.
type lists struct {
	instances, definitions map[string]*element
	// counts has, for each definition, the last number on each level that has one.
	counts map[*element]map[int]int
	// restarted are the levels of instances that have taken their own start.
	restarted map[*element]bool
}

func newLists(numbering *element) *lists {
	return &lists{
		instances:   numbering.Keyed("num", "numId"),
		definitions: numbering.Keyed("abstractNum", "abstractNumId"),
		counts:      map[*element]map[int]int{},
		restarted:   map[*element]bool{},
	}
}

// list is an instance, which may override levels of a definition that it shares with others.
type list struct{ instance, definition *element }

func (l list) override(level int) *element { return ofLevel(l.instance, "lvlOverride", level) }

func (l list) level(level int) *element {
	return cmp.Or(l.override(level).At("lvl"), ofLevel(l.definition, "lvl", level))
}

func ofLevel(parent *element, name string, level int) *element {
	return parent.Keyed(name, "ilvl")[strconv.Itoa(level)]
}

func (s *lists) find(id string) list {
	instance := s.instances[id]
	found := list{instance, s.definitions[instance.At("abstractNumId").Value()]}
	if style := found.definition.At("numStyleLink").Value(); style != "" {
		for _, definition := range s.definitions {
			if definition.At("styleLink").Value() == style {
				found.definition = definition
			}
		}
	}
	return found
}

// next counts a paragraph, and gives its label with a space, or nothing if it is in no list.
func (s *lists) next(id string, level int) string {
	l := s.find(id)
	rule := l.level(level)
	if rule == nil || level < 0 || level >= levels {
		return ""
	}
	counts := s.count(l, level)
	if rule.At("numFmt").Value() == "bullet" {
		return "• "
	}
	label := msg.Clip(rule.At("lvlText").Value())
	for i := range level + 1 {
		label = strings.ReplaceAll(label, "%"+strconv.Itoa(i+1), numeral(counts[i], l.level(i).At("numFmt").Value()))
	}
	return label + " "
}

func (s *lists) count(l list, level int) map[int]int {
	if s.counts[l.definition] == nil {
		s.counts[l.definition] = map[int]int{}
	}
	counts := s.counts[l.definition]
	if _, begun := counts[level]; begun {
		counts[level]++
	}
	for i := range levels {
		ownStart := l.override(i).At("startOverride")
		switch _, begun := counts[i]; {
		case i > level:
			delete(counts, i)
		case !begun, ownStart != nil && !s.restarted[ownStart]:
			counts[i], s.restarted[ownStart] = cmp.Or(ownStart, l.level(i).At("start")).Number(), true
		}
	}
	return counts
}

var series = map[string]string{
	"lowerLetter":  "a b c d e f g h i j k l m n o p q r s t u v w x y z",
	"upperLetter":  "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z",
	"russianLower": "а б в г д е ж з и к л м н о п р с т у ф х ц ч ш щ ы э ю я",
	"russianUpper": "А Б В Г Д Е Ж З И К Л М Н О П Р С Т У Ф Х Ц Ч Ш Щ Ы Э Ю Я",
	"lowerRoman":   "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx",
	"upperRoman":   "I II III IV V VI VII VIII IX X XI XII XIII XIV XV XVI XVII XVIII XIX XX",
}

// numeral falls back on digits past the end of a series.
func numeral(n int, format string) string {
	switch all := strings.Fields(series[format]); {
	case format == "none":
		return ""
	case n >= 1 && n <= len(all):
		return all[n-1]
	}
	return strconv.Itoa(n)
}
