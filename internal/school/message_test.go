package school

import (
	"strings"
	"testing"

	"kucha/game"
)

// paste takes lines as upload takes rows. An empty answer is left out,
// "~" before a line spoils its code, and ">" quotes it.
func (d desk) paste(lines ...string) Pasted {
	var chat Chat
	for _, line := range lines {
		r := readingOf(strings.TrimLeft(line, "~>"))
		for label, cell := range r.Answers {
			if cell == (game.Cell{}) {
				delete(r.Answers, label)
			}
		}
		if r.Quoted = line[0] == '>'; line[0] == '~' {
			r.SpoiltCode = "DF2"
		}
		chat.Lines = append(chat.Lines, r)
	}
	return d.AddChat(d.set, chat)
}

func TestTheLaterLineCountsHoweverChatsOverlap(t *testing.T) {
	t.Parallel()
	lines := map[rune]string{'a': ";1;1;2;3", 'b': ";1;4;5;6", 'c': ";1;7;8;9", 'A': ">;1;1;2;3"}
	for pastes, want := range map[string]rune{
		"ab": 'b', "aba": 'a', "ab a": 'b', "b ab": 'b', "ab aba": 'a', "aba ab": 'a', "ab ba": 'a', "a b abc": 'c',
		"c b abc": 'c', "abA": 'b', "a bA": 'b', "A": 'a', "aab abb": 'b',
	} {
		d := listed(t, "Анна")
		paste := func(chat string) Pasted {
			var rows []string
			for _, line := range chat {
				rows = append(rows, lines[line])
			}
			return d.paste(rows...)
		}
		for chat := range strings.FieldsSeq(pastes) {
			paste(chat)
			if again := paste(chat); again.New > 0 {
				t.Errorf("%s: %s, pasted again, adds %d", pastes, chat, again.New)
			}
		}
		if got := d.counted(); got != "Анна"+lines[want] {
			t.Errorf("%s: %s counts, want %c", pastes, got, want)
		}
	}
}

func TestALineCorrectsOneAnswerAndErasesNoneUnasked(t *testing.T) {
	t.Parallel()
	d := listed(t, "Анна")
	d.paste(";1;1;2;3", ";1;;9;")
	d.want("Анна;1;1;9;3")
	d.paste(";1;5;-;3")
	d.want("Анна;1;1;9;3?")
	d.paste(";1;5;6;3")
	d.want("Анна;1;5;6;3")
}

func TestALineLeavesTheTeachersCorrectionOfAnotherAnswer(t *testing.T) {
	t.Parallel()
	d := listed(t, "Анна")
	d.paste(";1;1;2;3")
	d.typeIn(1, "19", "5")
	d.paste(";1;;;9")
	d.want("Анна;1;5;2;9")
}

func TestLinesInDoubtWaitAndAreAskedAboutOnce(t *testing.T) {
	t.Parallel()
	for _, doubted := range []string{"~;1;4;5;6", ">;1;4;5;6"} {
		for _, yes := range []bool{true, false} {
			d := listed(t, "Анна")
			d.paste(";1;1;2;3", doubted)
			d.want("Анна;1;1;2;3?")
			d.reply(1, yes)
			d.paste(";1;1;2;3", doubted)
			d.want(map[bool]string{true: "Анна;1;4;5;6", false: "Анна;1;1;2;3"}[yes])
		}
	}
}

func TestALineAfterTheKeyWaits(t *testing.T) {
	t.Parallel()
	d := listed(t, "Анна", "Борис")
	d.paste(";1;1;2;3")
	d.SendKeys(d.set, []PupilID{1, 2})
	d.want("Анна;1;1;2;3")
	d.paste(";1;1;2;3", ";1;4;5;6", ";2;7;8;9")
	d.want("Анна;1;1;2;3?", "Борис;2;7;8;9")
}

func TestALinePastedForAnotherWorkReplacesNoTestUnseen(t *testing.T) {
	t.Parallel()
	d := listed(t, "Анна", "Борис")
	d.upload("Анна;1;1;2;3")
	d.AddChat(d.set, Chat{Lines: []game.Reading{readingOf(";1;4;5;6"), readingOf(";2;7;8;9")}, Incidental: true})
	d.want("Анна;1;1;2;3?", "Борис;2;7;8;9")
}

func TestAnUndoneChatCanBePastedAgain(t *testing.T) {
	t.Parallel()
	d := listed(t, "Анна")
	if err := d.Undo(d.paste(";1;1;2;3").Sheet, true); err != nil {
		t.Fatal(err)
	}
	d.want()
	d.paste(";1;1;2;3")
	d.upload(";2;7;8;9") // a sheet with no names is no new version of a chat
	d.want("Анна;1;1;2;3", ";2;7;8;9")
}

func TestANameOnAClassmatesCodeIsNeverAcceptedWithTheRest(t *testing.T) {
	t.Parallel()
	d := listed(t, "Анна", "Борис")
	d.paste("Анна;2;1;2;3")
	must(t, d.AcceptSafe(d.set))
	if q := d.questions(); len(q) != 1 || q[0].Holder.Name != "Борис" {
		t.Errorf("the questions are %v", q)
	}
}

func TestASharedPaperNeedsAName(t *testing.T) {
	t.Parallel()
	d := listed(t, "Анна", "Борис")
	d.Entrants[1].Variant = 1
	d.paste("Анна;1;1;2;3", ";1;4;5;6")
	d.want("Анна;1;1;2;3", "Борис?")
	d.reply(1, true)
	d.paste("Анна;1;1;2;3", ";1;4;5;6")
	d.want("Анна;1;1;2;3", "Борис;1;4;5;6")
}
