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

	"kucha/internal/base/msg"
	"kucha/internal/store/setdir"
	"kucha/internal/testing/testkit"
)

func TestHomeworkFromTheTerminal(t *testing.T) {
	t.Parallel()
	m := newMarking(t)
	if err := m.runTo(
		io.Discard,
		"export",
		m.dir,
		"--to",
		"homework",
		"--out",
		m.dir,
	); !errors.Is(
		err,
		msg.New("homework.beside_key"),
	) {
		t.Errorf("homework beside the key: %v", err)
	}
	m.run("export", m.dir, "--to", "homework", "--out", m.path("out"))
	line := func(surname string, answers ...string) string {
		pages := testkit.Must(filepath.Glob(m.path("out/" + surname + "*.html")))(t)
		text := regexp.MustCompile(`>(#kucha [^<]+)<`).FindStringSubmatch(string(testkit.Must(os.ReadFile(pages[0]))(t)))[1]
		for _, answer := range answers {
			text = strings.Replace(text, "___", answer, 1)
		}
		return text + "\n"
	}
	first := m.write(
		"first.txt",
		"Привет\n"+line("Ёлкин")+line("Ёлкин", "7", "10 19", "17")+line("Яшин", "7", "10 19", "не знаю"),
	)
	second := m.write("second.txt", line("Ёлкин", "7", "10 19", "18")+"#kucha не открывается\n")
	var got struct {
		Results []struct {
			Student  string
			Total    int
			Attempts int
		}
		Problems []struct{ Row int }
		Absent   []string
	}
	if err := json.Unmarshal(
		[]byte(m.run("check", m.dir, first, second, first, "--json", "--replies", m.path("back"))),
		&got,
	); err != nil {
		t.Fatal(err)
	}
	if want := "{[{Ёлкин Иван 3 2} {Яшин Лев 2 1}] [{2}] [=Ким 😀]}"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
	written := map[string]int{"back/hints/*.pdf": 2, "back/solutions/Ёлкин*.pdf": 1, "back/solutions/Яшин*": 0}
	for pattern, want := range written {
		if files := testkit.Must(filepath.Glob(m.path(pattern)))(t); len(files) != want {
			t.Errorf("%s: %v", pattern, files)
		}
	}
	m.run("retake", m.dir, first, "--out", m.path("again"))
	m.run("export", m.path("again"), "--to", "homework")
	if pages := testkit.Must(filepath.Glob(m.path("again/homework/Ёлкин*")))(t); len(pages) != 2 {
		t.Errorf("the retake's homework is %v", pages)
	}
}

// BenchmarkChat runs the whole command on 10,000 messages, of which all, or one in a hundred, have answers.
func BenchmarkChat(b *testing.B) {
	m := marking{b, b.TempDir()}
	m.run("generate", "--out", m.dir, "--variants", "30", "--seed", "1")
	set := testkit.Must(setdir.Load(m.dir))(b)
	for _, every := range []int{100, 1} {
		b.Run(fmt.Sprint("one-in-", every), func(b *testing.B) {
			var chat []byte
			for n := range 10_000 {
				chat = fmt.Appendf(chat, "Ученик %d, [30.12.2026 21:15]\nКто-нибудь понял, что задали по информатике?\n\n", n%30)
				if n%every == 0 {
					chat = fmt.Appendf(chat, "#kucha %s 19: %d; 20: 10 19; 21: 18\n", set.PaperCode(&set.Variants[n/every%30]), n)
				}
			}
			file := m.write("chat.txt", string(chat))
			for b.Loop() {
				if err := m.runTo(io.Discard, "check", m.dir, file, "--json"); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
