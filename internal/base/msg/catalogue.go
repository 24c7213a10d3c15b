package msg

import (
	"embed"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"kucha/internal/base/choose"
)

// shared holds the sentences that belong to no one kind of game.
//
// An entry is a pair, Russian then English. In it {0} stands for the first
// argument, {0 noun} for that number followed by the right form of an entry of
// the [noun] table, and {0|one|few|many} for the right form alone.
// An entry whose cure is a flag has a second pair, for web pages.
//
//go:embed catalogue/*.toml
var shared embed.FS

var (
	sharedFiles, _ = fs.Sub(shared, "catalogue") // the name is valid
	sources        = []fs.FS{sharedFiles}
)

// Add brings the TOML files of a kind of game into the catalogue. Only an init function may call it.
func Add(files fs.FS) { sources = append(sources, files) }

// entries maps "table.key" to its Russian and English text and, if a web page words it otherwise, two more.
var entries = sync.OnceValue(func() map[string][]string {
	all := map[string][]string{}
	for _, files := range sources {
		names, _ := fs.Glob(files, "*.toml") // the pattern is valid
		for _, name := range names {
			data, _ := fs.ReadFile(files, name) // the file is embedded
			var tables map[string]map[string][]string
			if err := toml.Unmarshal(data, &tables); err != nil {
				panic("catalogue " + name + ": " + err.Error())
			}
			for table, texts := range tables {
				for key, text := range texts {
					all[table+"."+key] = text
				}
			}
		}
	}
	return all
})

func (l Lang) entry(key string, onPage bool) string {
	texts, ok := entries()[key]
	if !ok {
		return "‹" + key + "›"
	}
	if onPage {
		texts = texts[len(texts)-2:]
	}
	return choose.If(l == English, texts[1], texts[0])
}

// T renders the entry under key. Arguments are never scanned for placeholders.
func (l Lang) T(key string, args ...any) string { return l.render(l.entry(key, false), args) }

// plainOpening finds an entry's first letter, unless it opens with a key or a file's name.
var plainOpening = map[bool]*regexp.Regexp{
	false: regexp.MustCompile(`^([а-яё])`), true: regexp.MustCompile(`^([a-z])[a-z'-]*[ ,]`),
}

// Sentence shows a message that follows no prefix, with a capital. A user's text at its start stays as it is.
func (l Lang) Sentence(t *Text) string {
	entry, args := l.entry(t.Key, t.onPage), slices.Clone(t.Args)
	for i, arg := range args {
		if inner, ok := arg.(*Text); ok && inner != nil && strings.HasPrefix(entry, "{"+strconv.Itoa(i)+"}") {
			args[i] = l.Sentence(inner)
		}
	}
	if found := plainOpening[l == English].FindStringSubmatch(entry); found != nil {
		entry = strings.ToUpper(found[1]) + entry[len(found[1]):]
	}
	return l.render(entry, args)
}

func (l Lang) render(rest string, args []any) string {
	var out strings.Builder
	for {
		open := strings.IndexByte(rest, '{')
		if open < 0 || open+1 == len(rest) {
			if out.Len() == 0 {
				return rest
			}
			return out.String() + rest
		}
		index := int(rest[open+1]) - '0'
		if index < 0 || index >= len(args) {
			out.WriteString(rest[:open+1])
			rest = rest[open+1:]
			continue
		}
		out.WriteString(rest[:open])
		var option string
		option, rest, _ = strings.Cut(rest[open+2:], "}")
		filled := l.fill(args[index], option)
		out.WriteString(filled)
		if strings.HasSuffix(filled, ".") && (rest == "." || strings.HasPrefix(rest, ". ")) {
			rest = rest[1:] // an initial's full stop ends the sentence too
		}
	}
}

func (l Lang) fill(arg any, option string) string {
	switch {
	case option == "":
		return l.Show(arg)
	case option[0] == ' ':
		return l.Show(arg) + " " + l.form(arg, l.entry("noun."+option[1:], false))
	}
	return l.form(arg, option[1:])
}

// form picks from "one|few|many" (Russian) or "one|other" (English).
func (l Lang) form(count any, forms string) string {
	var n int64
	switch v := count.(type) {
	case int:
		n = int64(v)
	case int64:
		n = v
	}
	choices := strings.Split(forms, "|")
	switch l.Plural(n) {
	case plural.One:
		return choices[0]
	case plural.Few:
		return choices[1]
	}
	return choices[len(choices)-1]
}

// Plural is the form that a number asks of its noun: in Russian One (21), Few (34) or Many (11).
func (l Lang) Plural(n int64) plural.Form {
	if n = max(n, -n); n >= 1000 {
		n = 1000 + n%1000 // the rules look at the last digits only, and take an int
	}
	return plural.Cardinal.MatchPlural(choose.If(l == English, language.English, language.Russian), int(n), 0, 0, 0, 0)
}
