// Package catalogue_test holds the catalogue and the source that uses it to each other.
package catalogue_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	kit "kucha/internal/testing/testkit"
)

// sourceFiles passes each file of the product that has the extension to visit.
func sourceFiles(t *testing.T, extension string, visit func(path string, text []byte)) {
	root := os.DirFS(kit.Data(t, ".."))
	err := fs.WalkDir(root, ".", func(path string, _ fs.DirEntry, err error) error {
		if slices.Contains([]string{".git", "testdata", "examples", "tools", "internal/testing"}, path) {
			return fs.SkipDir
		}
		if filepath.Ext(path) == extension && !strings.HasSuffix(path, "_test.go") {
			visit(path, kit.Must(fs.ReadFile(root, path))(t))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// entries reads the main catalogue and those of the kinds.
func entries(t *testing.T) map[string][]string {
	all := map[string][]string{}
	sourceFiles(t, ".toml", func(path string, text []byte) {
		if !strings.HasPrefix(path, "internal/base/msg/catalogue/") && !strings.HasPrefix(path, "internal/kind/") {
			return
		}
		var tables map[string]map[string][]string
		if err := toml.Unmarshal(text, &tables); err != nil {
			t.Fatal(path, err)
		}
		for table, texts := range tables {
			for key, text := range texts {
				if key = table + "." + key; all[key] != nil {
					t.Errorf("%s gives %s a second wording", path, key)
				}
				all[key] = text
			}
		}
	})
	return all
}

var (
	keyShape    = regexp.MustCompile(`^([a-z_]+)\.([\w-]*)$`)
	fileName    = regexp.MustCompile(`\.(json|xlsx|pdf|html|txt|xml|zip)$`)
	pageLiteral = regexp.MustCompile(`\{\{[^}]*\}\}`)
	quoted      = regexp.MustCompile(`"([^"]*)"`)
	placeholder = regexp.MustCompile(`\{(\d)([ |][^}]*)?\}`)
	flag        = regexp.MustCompile(`(^|[ (])--[a-z]`)
)

// literals gives, for each string in the Go source and in the pages' actions, the files that have it.
func literals(t *testing.T) map[string][]string {
	found := map[string][]string{}
	sourceFiles(t, ".go", func(path string, text []byte) {
		file := kit.Must(parser.ParseFile(token.NewFileSet(), path, text, parser.SkipObjectResolution))(t)
		ast.Inspect(file, func(node ast.Node) bool {
			if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING {
				value := kit.Must(strconv.Unquote(literal.Value))(t)
				found[value] = append(found[value], path)
			}
			return true
		})
	})
	sourceFiles(t, ".html", func(path string, text []byte) {
		for _, action := range pageLiteral.FindAll(text, -1) {
			for _, literal := range quoted.FindAllSubmatch(action, -1) {
				found[string(literal[1])] = append(found[string(literal[1])], path)
			}
		}
	})
	return found
}

// A key is always written whole, so a search finds it. A piece of one, such as "rule.game_", fails here.
func TestEveryKeyThatIsUsedExists(t *testing.T) {
	all, tables := entries(t), map[string]bool{}
	for key := range all {
		tables[keyShape.FindStringSubmatch(key)[1]] = true
	}
	notKeys := []string{"noun.", "vary."} // how the catalogue finds a noun; a place in a task file
	for literal, files := range literals(t) {
		parts := keyShape.FindStringSubmatch(literal)
		isKey := parts != nil && tables[parts[1]] && !fileName.MatchString(literal) && !slices.Contains(notKeys, literal)
		if isKey && all[literal] == nil {
			t.Errorf("%s: %s is not in the catalogue", files[0], literal)
		}
	}
}

func TestEveryKeyIsUsed(t *testing.T) {
	all, used := entries(t), literals(t)
	for key, texts := range all {
		for _, p := range placeholder.FindAllStringSubmatch(strings.Join(texts, ""), -1) {
			if noun, ok := strings.CutPrefix(p[2], " "); ok {
				if used["noun."+noun] = []string{key}; all["noun."+noun] == nil {
					t.Errorf("%s: there is no noun %q", key, noun)
				}
			}
		}
	}
	for key := range all {
		if used[key] == nil {
			t.Errorf("%s is never used", key)
		}
	}
}

func TestBothLanguagesFillTheSamePlaces(t *testing.T) {
	for key, texts := range entries(t) {
		if len(texts) != 2 && len(texts) != 4 {
			t.Fatalf("%s has %d texts", key, len(texts))
		}
		for pair := range slices.Chunk(texts, 2) {
			russian, english := places(t, key, pair[0], 3), places(t, key, pair[1], 2)
			// Sentences about the players get each name twice, and English has no use for the genitives, 1 and 3.
			for i, index := range russian {
				if nominative, ok := map[string]string{"1": "0", "3": "2"}[index]; ok && !slices.Contains(english, index) {
					russian[i] = nominative
				}
			}
			if slices.Sort(russian); !slices.Equal(slices.Compact(russian), slices.Compact(english)) {
				t.Errorf("%s: the placeholders differ: %q", key, pair)
			}
		}
	}
}

// places lists the arguments that a text uses, and checks that it has the language's number of plural forms.
func places(t *testing.T, key, text string, forms int) (used []string) {
	if strings.HasPrefix(key, "noun.") && strings.Count(text, "|") != forms-1 {
		t.Errorf("%s: %q has the wrong number of forms", key, text)
	}
	for _, p := range placeholder.FindAllStringSubmatch(text, -1) {
		if n := strings.Count(p[2], "|"); n > 0 && n != forms {
			t.Errorf("%s: %s has %d forms", key, p[0], n)
		}
		used = append(used, p[1])
	}
	slices.Sort(used)
	return used
}

func TestNoPageSpeaksOfFlags(t *testing.T) {
	// The jobs that only the terminal offers, and the gates, which a page's wording of a shortage leaves out.
	terminalOnly := regexp.MustCompile(`^(folder|map|store|gate)\.|` +
		`^generate\.(moves_and_bounds|moves_misfit|of_model)$|^check\.(would_overwrite|proposal_blank)$|` +
		`^amend\.stale(_edited)?$|^ask\.accept_flag$|` +
		`^load\.several$|^options\.(moves|size)_twice$`)
	belowTheTerminal := func(path string) bool { return !strings.HasPrefix(path, "cmd/") }
	used := literals(t)
	for key, texts := range entries(t) {
		onPage := strings.Join(texts[len(texts)-2:], " ")
		if flag.MatchString(onPage) && slices.ContainsFunc(used[key], belowTheTerminal) && !terminalOnly.MatchString(key) {
			t.Errorf("%s names a flag, and needs a wording for pages", key)
		}
	}
	for literal, files := range used {
		if flag.MatchString(literal) && slices.ContainsFunc(files, belowTheTerminal) {
			t.Errorf("%v: %q names a flag; use a key of [option]", files, literal)
		}
	}
}
