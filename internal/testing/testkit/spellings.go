package testkit

import (
	"encoding/json"
	"os"
	"testing"

	"kucha/game"
)

// Spelling is some ways to type an answer to task 20, with what each is worth: "1", "0 order", "? unreadable".
type Spelling struct {
	Key     []int64
	Sources []game.CellSource
	Want    string
	Typed   []string
}

// Spellings is the one table of cases for the checker and for the pages that read answers offline.
func Spellings(tb testing.TB) (table []Spelling) {
	if err := json.Unmarshal(Must(os.ReadFile(Data(tb, "answers.json")))(tb), &table); err != nil {
		tb.Fatal(err)
	}
	return table
}
