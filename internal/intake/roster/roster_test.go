package roster

import (
	"slices"
	"testing"
)

func TestANameFindsThoseWhomItFits(t *testing.T) {
	var names Names[int]
	for i, name := range []string{"Ёлкин Иван", "Ёлкин Илья", "Ким Анна Олеговна"} {
		names.Add(name, i+1)
	}
	for _, c := range []struct {
		name  string
		want  []int
		exact bool
	}{
		{"иван  елкин", []int{1}, true},
		{"Ёлкин И.", []int{1, 2}, false},
		{"Ким Анна", []int{3}, false},
		{"Ким А.О.", []int{3}, false},
		{"Ким Ольга", nil, false},
		{"", nil, false},
	} {
		got, exact := names.Find(c.name)
		if !slices.Equal(slices.Sorted(slices.Values(got)), c.want) || exact != c.exact {
			t.Errorf("%q: got %v, exact %v", c.name, got, exact)
		}
	}
}

func TestAFullNameIsNotShortForItsInitials(t *testing.T) {
	if !IsShortFor("Ёлкин И.", "Ёлкин Иван") || IsShortFor("Ёлкин Иван", "Ёлкин И.") {
		t.Error("only the initials are short for the name")
	}
}
