package statement_test

import (
	"reflect"
	"testing"

	"kucha/internal/testing/camera"
	"kucha/internal/testing/testsets"
	"kucha/templates/statement"
)

func TestEveryPaperHasBoxesForTheSetsLongestNumber(t *testing.T) {
	t.Parallel()
	set := testsets.Generated(t, "two-piles", 2, 1)
	set.Variants[0].Games[0].Answers[2].Values = []int64{-5}
	set.Variants[1].Games[0].Answers[0].Values = []int64{12345}
	var got [][]int
	for _, answer := range camera.Print(t, statement.Worksheets(set, 1, set.Variants[0]))[0].Answers {
		got = append(got, nil)
		for _, boxes := range answer {
			got[len(got)-1] = append(got[len(got)-1], len(boxes))
		}
	}
	if want := [][]int{{5}, {5, 5}, {1}}; !reflect.DeepEqual(got, want) { // no box takes a minus
		t.Errorf("the first paper, printed alone, has %v boxes", got)
	}
}
