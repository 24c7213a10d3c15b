package lists

import (
	"slices"
	"strconv"
	"testing"
)

func TestLists(t *testing.T) {
	numbers, even := []int{1, 2, 3, 4}, func(n int) bool { return n%2 == 0 }
	if got := Filter(numbers, even); !slices.Equal(got, []int{2, 4}) {
		t.Errorf("Filter gave %v", got)
	}
	if got := Map(numbers, strconv.Itoa); !slices.Equal(got, []string{"1", "2", "3", "4"}) {
		t.Errorf("Map gave %q", got)
	}
	if All(numbers, even) || !All([]int{2, 4}, even) || !All(nil, even) {
		t.Error("All must fail just where some item does")
	}
}
