package game

import (
	"os"
	"strings"
	"testing"
)

func sameTaskForAll(papers int, seed int64) *Set {
	set := &Set{Seed: seed}
	task := Task{Moves: []Move{{Short: "+1"}, {Short: "*2"}}, End: "a >= 30", Start: "S"}
	for i := range papers {
		set.Variants = append(set.Variants, Variant{Number: i + 1, Games: []Game{{Task: task}}})
	}
	set.Seal()
	return set
}

func TestAPaperIsFoundByItsCodeHoweverTyped(t *testing.T) {
	t.Parallel()
	set := sameTaskForAll(400, 7)
	papers := set.Papers()
	twins := strings.NewReplacer("3", "з", "4", "Ч", "6", "б", "5", "s", "2", "Z", "U", "v")
	for i := range set.Variants {
		v := &set.Variants[i]
		code := set.PaperCode(v)
		for _, typed := range []string{
			code, strings.ToLower(code), twins.Replace(code), strings.ReplaceAll(code, "-", ""),
			strings.ReplaceAll(code, "-", " – "), "\u200e" + code + ".",
		} {
			if papers[FoldCode(typed)] != v {
				t.Fatalf("%q does not find variant %d", typed, v.Number)
			}
		}
	}
}

func TestNoSlipInACodeFindsAnotherPaper(t *testing.T) {
	t.Parallel()
	set := sameTaskForAll(40, 7)
	papers := set.Papers()
	for i := range set.Variants {
		code := FoldCode(set.PaperCode(&set.Variants[i]))
		var slips []string
		for at := range code {
			slips = append(slips, code[:at]+code[at+1:])
			for _, symbol := range codeSymbols + "0ЖX" {
				slips = append(slips, code[:at]+string(symbol)+code[at+1:], code[:at]+string(symbol)+code[at:])
			}
			if at > 0 {
				slips = append(slips, code[:at-1]+code[at:at+1]+code[at-1:at]+code[at+1:])
			}
		}
		for _, slip := range slips {
			if v := papers[FoldCode(slip)]; slip != code && v != nil {
				t.Fatalf("%s, typed as %s, finds variant %d", code, slip, v.Number)
			}
		}
	}
}

func TestTheSameTaskUnderAnotherSeedHasOtherCodes(t *testing.T) {
	t.Parallel()
	one, other := sameTaskForAll(30, 7), sameTaskForAll(30, 8)
	for i := range one.Variants {
		if code := one.PaperCode(&one.Variants[i]); other.Paper(code) != nil {
			t.Errorf("%s can be worked out from the papers alone", code)
		}
	}
}

func TestAPaperKeepsTheCodeThatAnotherCopyPrinted(t *testing.T) {
	t.Parallel()
	grown := func(end string) *Set {
		set := sameTaskForAll(2, 7)
		set.Variants = append(set.Variants, Variant{Number: 3, Games: []Game{{Task: Task{End: end}}}})
		return set
	}
	home, school := grown("a >= 40"), grown("a >= 50")
	merged := home.Merge(school)
	for number, printer := range map[int]*Set{3: home, 4: school} {
		if v := merged.Paper(printer.PaperCode(printer.Variant(3))); v == nil || v.Number != number {
			t.Errorf("the paper that is now variant %d is found as %v", number, v)
		}
	}
}

func TestPrintedCodesNeverChange(t *testing.T) {
	t.Parallel()
	for file, want := range map[string]string{"set-1.json": "DQ4-LF5-429J-5D9", "set-2.json": "SG7-QQ9-423F-395"} {
		data, err := os.ReadFile("../testdata/stored/" + file)
		if err != nil {
			t.Fatal(err)
		}
		set, err := ReadSet(strings.NewReader(string(data)))
		if err != nil {
			t.Fatal(err)
		}
		if got := set.PaperCode(&set.Variants[1]); got != want {
			t.Errorf("%s: the second paper's code is %s, and was printed as %s", file, got, want)
		}
	}
}
