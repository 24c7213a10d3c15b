package ooxml_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"kucha/internal/intake/ooxml"
	"kucha/internal/testing/testkit"
)

func TestAPartIsFoundHoweverItIsSpeltAndReadOnce(t *testing.T) {
	archive := testkit.Must(ooxml.Open(testkit.Zip(t, map[string]string{
		`Word\A.xml`: `<?xml version="1.0"?><w:a><w:b w:val="7">x<w:c/>y</w:b></w:a>`,
	})))(t)
	root := testkit.Must(archive.Root("/word/a.XML"))(t)
	if b := root.At("b"); b.Number() != 7 || string(b.Text) != "xy" || !b.At("c").IsOn() || root.At("c", "d").IsOn() {
		t.Errorf("got %+v", b)
	}
	if _, err := archive.Root("word/a.xml"); err == nil {
		t.Error("a part is read twice")
	}
}

func TestAChangedByteIsNoticed(t *testing.T) {
	var file bytes.Buffer
	files := zip.NewWriter(&file)
	part := testkit.Must(files.CreateHeader(&zip.FileHeader{Name: "a.xml", Method: zip.Store}))(t)
	testkit.Must(io.WriteString(part, "<a>19 stones</a>"))(t)
	if err := files.Close(); err != nil {
		t.Fatal(err)
	}
	archive := testkit.Must(ooxml.Open(bytes.Replace(file.Bytes(), []byte("19 stones"), []byte("29 stones"), 1)))(t)
	if _, err := archive.Root("a.xml"); !errors.Is(err, zip.ErrChecksum) {
		t.Errorf("got %v", err)
	}
}

func TestEachVisitsTheOutermostElementsOfAWholePart(t *testing.T) {
	const part = `<a>text<b n="1"><b n="2"/></b><c><d n="3"/><b n="4"/></c></a>`
	var got []string
	visit := func(e *ooxml.Element) error {
		got = append(got, e.Name+e.Attr("n"))
		return nil
	}
	err := ooxml.Each(strings.NewReader(part), visit, "b", "d")
	if err != nil || !slices.Equal(got, []string{"b1", "d3", "b4"}) {
		t.Errorf("got %q, %v", got, err)
	}
	if ooxml.Each(strings.NewReader(strings.TrimSuffix(part, "</a>")), visit, "b") == nil {
		t.Error("a part that is cut short is taken for whole")
	}
	if err := ooxml.Each(strings.NewReader(strings.Repeat("<b>", 1000)), visit, "b"); !errors.Is(err, ooxml.ErrTooMuch) {
		t.Errorf("got %v", err)
	}
}
