// Package msg renders the two-language catalogue. Errors carry a catalogue key
// and its arguments, so the language is chosen where they are shown.
package msg

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"

	"kucha/internal/base/choose"
)

// Lang is a language of the catalogue. Anything but English is Russian.
type Lang string

// The catalogue's languages.
const (
	Russian Lang = "ru"
	English Lang = "en"
)

// Languages lists the catalogue's languages.
var Languages = []Lang{Russian, English}

// ParseLang reads a language code as a user types it.
func ParseLang(code string) (Lang, error) {
	switch lang := Lang(strings.ToLower(strings.TrimSpace(code))); lang {
	case Russian, English:
		return lang, nil
	}
	return Russian, New("common.bad_lang", code)
}

// Text is a message not yet put into a language. It is also an error.
type Text struct {
	Key  string
	Args []any
	// class is what errors.Is finds, for code that must tell one failure from another.
	class  error
	onPage bool
}

// New makes a message. Arguments that are messages or errors are translated with it.
func New(key string, args ...any) *Text { return &Text{Key: key, Args: args} }

// Classed makes a message that errors.Is matches with the class.
func Classed(class error, key string, args ...any) *Text {
	return &Text{Key: key, Args: args, class: class}
}

// OnPage is the same message for a web page, where a cure names a field and not a flag.
func OnPage(t *Text) *Text {
	if t == nil {
		return nil
	}
	page := &Text{Key: t.Key, Args: slices.Clone(t.Args), class: t.class, onPage: true}
	for i, arg := range page.Args {
		if inner, ok := arg.(*Text); ok {
			page.Args[i] = OnPage(inner)
		}
	}
	return page
}

// At prefixes an error with the place where it arose.
func At(place any, err error) error {
	if err == nil {
		return nil
	}
	return New("common.at", place, err)
}

func (t *Text) Error() string { return English.Show(t) }

// Unwrap exposes the errors among the arguments to errors.Is and errors.As.
func (t *Text) Unwrap() []error {
	var causes []error
	if t.class != nil {
		causes = append(causes, t.class)
	}
	for _, arg := range t.Args {
		if err, ok := arg.(error); ok {
			causes = append(causes, err)
		}
	}
	return causes
}

// Is matches messages by key, so that errors.Is(err, msg.New(key)) finds one at any depth.
func (t *Text) Is(target error) bool {
	other, ok := target.(*Text)
	return ok && other.Key == t.Key
}

// Both is a text that is not in the catalogue: a name beside the thing that it names, or a message that is stored.
type Both struct {
	Russian string `json:"ru"`
	English string `json:"en"`
}

// InBoth puts a message into both languages.
func InBoth(t *Text) *Both { return &Both{Russian.Show(t), English.Show(t)} }

// Show puts an error, a message or a plain value into the language.
func (l Lang) Show(value any) string {
	switch v := value.(type) {
	case nil:
		return ""
	case string:
		return v
	case int:
		return strconv.Itoa(v)
	case int64:
		return strconv.FormatInt(v, 10)
	case []int64:
		return Join(v, ", ")
	case []string:
		return strings.Join(v, ", ")
	case Both:
		return choose.If(l == English, v.English, v.Russian)
	case *Text:
		if v == nil {
			return ""
		}
		return l.render(l.entry(v.Key, v.onPage), v.Args)
	case error:
		return l.systemError(v)
	}
	return fmt.Sprint(value)
}

// List joins items as prose does: "a, b and c", with the conjunction under the given key.
func (l Lang) List(items []string, conjunction string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " " + l.T(conjunction) + " " + items[last]
}

// Join prints numbers with a separator between them.
func Join(values []int64, separator string) string {
	var out []byte
	for i, v := range values {
		if i > 0 {
			out = append(out, separator...)
		}
		out = strconv.AppendInt(out, v, 10)
	}
	return string(out)
}

// Clip shortens a user's text that is quoted in a message.
func Clip(text string) string {
	const most = 80
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return text
}

// SomeOf lists the first few names and counts the rest.
func SomeOf(names []string) any {
	const most = 10
	if len(names) > most {
		return New("check.and_more", names[:most], len(names)-most)
	}
	return names
}

// Remarks gathers warnings, each once: a job may try several times, and meet the same thing each time.
type Remarks []error

// Note adds a warning, unless the same has been said.
func (r *Remarks) Note(warning error) {
	if !slices.ContainsFunc(*r, func(known error) bool { return known.Error() == warning.Error() }) {
		*r = append(*r, warning)
	}
}

// Suggest is the cure for a mistyped name: the nearest known one, or else the whole list.
func Suggest(typed string, known []string) *Text {
	typed = strings.ToLower(Clip(typed))
	nearest, least := "", max(2, len([]rune(typed))/3)+1
	for _, name := range known {
		distance := levenshtein.ComputeDistance(typed, strings.ToLower(name))
		if distance < least && distance < len(name) {
			nearest, least = name, distance
		}
	}
	if nearest == "" {
		return New("common.known", known)
	}
	return New("common.did_you_mean", nearest)
}
