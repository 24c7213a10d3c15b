package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"kucha/internal/base/msg"
	"kucha/internal/store/setdir"
	"kucha/internal/testing/testkit"
)

// These tests hold the program to its manual: what a page shows, a user's script may rely on.

var (
	codeBlock   = regexp.MustCompile("(?s)```.*?```")
	codeSpan    = regexp.MustCompile("`([^`]+)`")
	flagInCode  = regexp.MustCompile(`(?:^|[ \[])--([a-z][a-z-]*)`)
	nameInField = regexp.MustCompile(`[a-z_]+`)
	jsonMember  = regexp.MustCompile(`[{,]\s*"(\w+)":`)
)

// manual gives the users' pages by name.
func manual(t *testing.T) map[string]string {
	pages := map[string]string{}
	for _, pattern := range []string{"../../README*.md", "../../docs/*.md"} {
		for _, path := range testkit.Must(filepath.Glob(pattern))(t) {
			pages[filepath.Base(path)] = string(testkit.Must(os.ReadFile(path))(t))
		}
	}
	delete(pages, "architecture.md")
	return pages
}

// codeIn gives each line of a page's code blocks, and each span of code in its text.
func codeIn(page string) (code []string) {
	for _, block := range codeBlock.FindAllString(page, -1) {
		code = append(code, strings.Split(block, "\n")...)
	}
	for _, span := range codeSpan.FindAllStringSubmatch(codeBlock.ReplaceAllString(page, ""), -1) {
		code = append(code, span[1])
	}
	return code
}

func TestDocumentedCommandsAndFlagsExist(t *testing.T) {
	root := (&cli{Lang: msg.English, out: io.Discard, err: io.Discard}).rootCommand()
	commands := map[string]*cobra.Command{}
	for _, cmd := range root.Commands() {
		commands[cmd.Name()] = cmd
	}
	anyHas := func(flag string) bool {
		for _, cmd := range commands {
			if cmd.Flag(flag) != nil {
				return true
			}
		}
		return root.Flag(flag) != nil
	}
	shown := map[string]bool{"help": true}
	for name, page := range manual(t) {
		for _, code := range codeIn(page) {
			code, _, _ = strings.Cut(code, " #")
			line, called := strings.CutPrefix(strings.TrimPrefix(code, "go run ./cmd/"), "kucha ")
			word, _, _ := strings.Cut(line, " ")
			has := anyHas
			switch cmd := commands[word]; {
			case cmd != nil:
				shown[word] = true
				has = func(flag string) bool { return cmd.Flag(flag) != nil }
			case strings.HasPrefix(word, "--"): // a flag by itself
			case called:
				t.Errorf("%s shows %q, but there is no such command", name, code)
			default:
				continue
			}
			for _, flag := range flagInCode.FindAllStringSubmatch(line, -1) {
				if !has(flag[1]) {
					t.Errorf("%s shows %q, but there is no --%s", name, code, flag[1])
				}
			}
		}
	}
	for name := range commands {
		if !shown[name] {
			t.Errorf("no page shows kucha %s", name)
		}
	}
}

// documentedFields gives the names in the first column of each table whose header or heading speaks of JSON.
func documentedFields(page string) (fields []string) {
	var heading string
	for paragraph := range strings.SplitSeq(codeBlock.ReplaceAllString(page, ""), "\n\n") {
		paragraph = strings.TrimSpace(paragraph)
		header, rows, _ := strings.Cut(paragraph, "\n")
		if strings.HasPrefix(header, "#") {
			heading = header
		}
		if !strings.HasPrefix(header, "|") || !strings.Contains(strings.ToLower(heading+header), "json") {
			continue
		}
		for row := range strings.Lines(rows) {
			for _, path := range codeIn(strings.Split(row, "|")[1]) {
				fields = append(fields, nameInField.FindAllString(path, -1)...)
			}
		}
	}
	return fields
}

// fieldsOf gives the names of the members, at any depth, of some JSON documents.
func fieldsOf(documents ...string) map[string]bool {
	fields := map[string]bool{}
	for _, member := range jsonMember.FindAllStringSubmatch(strings.Join(documents, ""), -1) {
		fields[member[1]] = true
	}
	return fields
}

// documentedSheet makes check print the fields that it often leaves out.
const documentedSheet = "ФИО;Класс;Вариант;19;20;21\n" +
	"Ёлкин Иван;11 А;1;7;10 19;18\n" + // the key
	"Яшин Лев;11 А;3;7;1 2;1\n" + // a diagnosis
	"Орлов Пётр;11 А;3;7;десять или 11;19\n" + // a cell that waits, and a possible slip
	"Сомов Илья;11 А;9;1;2 3;4\n" // no such variant

func TestDocumentedJSONFieldsArePrinted(t *testing.T) {
	m := newMarking(t)
	sheet := m.write("sheet.csv", documentedSheet)
	checked := m.run("check", m.dir, sheet, "--json")

	m.run("retake", m.dir, sheet, "--out", m.path("retake"))
	m.run("generate", "--variants", "1", "--games", "2", "--seed", "1", "--title", "Зачёт", "--out", m.path("two"))
	key := testkit.Must(setdir.Load(m.path("two")))(t).Variants[0].Key()
	firstGame := fmt.Sprintf("ФИО;Вариант;I.19;I.20;I.21;II.19;II.20;II.21\nЯшин Лев;1;%s;%s;%s;1;1 2;1\n",
		msg.Join(key[0].Values, " "), msg.Join(key[1].Values, " "), msg.Join(key[2].Values, " "))
	m.run("retake", m.path("two"), m.write("two.csv", firstGame), "--out", m.path("one"))
	m.run("amend", m.path("two"), "--replace", "1")
	m.run("bank", "--count", "1", "--seed", "1", "--format", "json", "--out", m.path("bank"))
	sets := fieldsOf(string(m.read("retake/set.json")), string(m.read("two/set.json")), string(m.read("one/set.json")),
		string(m.read("bank/set.json")))

	var read strings.Builder
	statement := string(testkit.Must(os.ReadFile("../../examples/statement.txt"))(t))
	for _, faulty := range []string{
		statement + "\nОтвет: 1\n",
		statement + "\nОтветы: 19) 1; 20) 17 18; 21) 15\n",
		strings.Replace(statement, "≤ 60", "≤ 90", 1),
		"В куче 10 камней. Двое по очереди берут 1 или 2 камня. Выигрывает тот, кто взял последний камень. " +
			"Кто выигрывает при правильной игре? Каким должен быть его первый ход?",
	} {
		_ = m.runTo(&read, "read", "--json", m.write("faulty.txt", faulty)) // the fault is told in the JSON too
	}

	var solved strings.Builder
	if err := m.runTo(&solved, "solve", "--json", "--game", "queens", "--size", "4x4"); !errors.Is(err, status(0)) {
		t.Fatal(err)
	}

	printed := map[string]map[string]bool{
		"marking.md":   fieldsOf(checked),
		"generator.md": sets,
		"term.md":      sets,
		"reading.md":   fieldsOf(read.String()),
		"circle.md":    fieldsOf(solved.String()),
	}
	for name, page := range manual(t) {
		fields := documentedFields(page)
		if len(fields) == 0 && printed[name] != nil {
			t.Errorf("%s has no table of JSON fields", name)
		}
		for _, field := range fields {
			if !printed[name][field] {
				t.Errorf("%s shows the JSON field %q, which was not printed", name, field)
			}
		}
	}
}

func TestCheckPrintsWhatAnyScriptNeeds(t *testing.T) {
	m := newMarking(t)
	var printed struct{ Results []map[string]json.RawMessage }
	text := m.run("check", m.dir, m.write("sheet.csv", documentedSheet), "--json")
	if err := json.Unmarshal([]byte(text), &printed); err != nil || len(printed.Results) == 0 {
		t.Fatal(err, text)
	}
	for field, want := range map[string]string{
		"student": `"Ёлкин Иван"`, "variant": "1", "points": `{"19":1,"20":1,"21":1}`, "total": "3", "grade": "5",
	} {
		if got := string(printed.Results[0][field]); got != want {
			t.Errorf("%s is %s, want %s", field, got, want)
		}
	}
}

func TestHelpNamesNoValueByItsGoType(t *testing.T) {
	var help strings.Builder
	err := newTerm(t).runTo(&help, "generate", "--help")
	text := help.String()
	if err != nil || !strings.Contains(text, "--piece ЗНАЧЕНИЕ") || strings.Contains(text, "STRING") {
		t.Errorf("got %v and %s", err, text)
	}
}
