package throw

import (
	"errors"
	"io"
	"testing"
)

func TestCatchReturnsWhatWasThrown(t *testing.T) {
	search := func() (err error) {
		defer Catch(&err)
		Error(io.EOF)
		return nil
	}
	if err := search(); !errors.Is(err, io.EOF) {
		t.Errorf("got %v", err)
	}
}

func TestCatchLetsOtherPanicsThrough(t *testing.T) {
	defer func() {
		if r := recover(); r != "bug" {
			t.Errorf("recovered %v", r)
		}
	}()
	var err error
	defer Catch(&err)
	panic("bug")
}

func TestAtNamesThePlacesFromTheOutsideIn(t *testing.T) {
	compile := func(fault error) (n int, err error) {
		defer Catch(&err)
		defer At("moves[2]")
		defer At("to")
		return Must(7, fault), nil
	}
	if _, err := compile(io.EOF); !errors.Is(err, io.EOF) || err.Error() != "moves[2]: to: EOF" {
		t.Errorf("got %v", err)
	}
	if n, err := compile(nil); n != 7 || err != nil {
		t.Errorf("got %d, %v", n, err)
	}
}
