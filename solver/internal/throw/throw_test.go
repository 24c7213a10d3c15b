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
