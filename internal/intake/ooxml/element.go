package ooxml

import (
	"bufio"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strconv"

	"golang.org/x/text/encoding/unicode"
)

// Element is a node of XML, known by its local name. A missing one is nil, and has nothing in it.
type Element struct {
	Name     string
	Text     []byte
	Children []*Element
	attrs    []xml.Attr
}

// Each visits the outermost elements that have one of the names, and holds only one at a time.
func Each(part io.Reader, visit func(*Element) error, names ...string) error {
	for decoder := newDecoder(part); ; {
		element, err := next(decoder, new(maxElements), names)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil {
			err = visit(element)
		}
		if err != nil {
			return err
		}
	}
}

// newDecoder takes UTF-8 and UTF-16, the two encodings that a part may have, whatever it declares.
func newDecoder(part io.Reader) *xml.Decoder {
	buffered := bufio.NewReader(part)
	part = buffered
	switch head, _ := buffered.Peek(2); string(head) {
	case "\xFF\xFE", "<\x00":
		part = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Reader(part)
	case "\xFE\xFF", "\x00<":
		part = unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder().Reader(part)
	}
	decoder := xml.NewDecoder(part)
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	return decoder
}

// next reads the next element that has one of the names, or any name if there are none.
func next(decoder *xml.Decoder, room *int, names []string) (*Element, error) {
	var open []*Element
	for {
		token, err := decoder.Token()
		if err != nil {
			return nil, err
		}
		start, starts := token.(xml.StartElement)
		if len(open) == 0 && (!starts || names != nil && !slices.Contains(names, start.Name.Local)) {
			continue
		}
		last := len(open) - 1
		switch t := token.(type) {
		case xml.StartElement:
			if *room -= 1 + len(t.Attr)/4; *room < 0 || len(open) >= maxDepth {
				return nil, ErrTooMuch
			}
			open = append(open, &Element{Name: t.Name.Local, attrs: t.Attr})
		case xml.CharData:
			open[last].Text = append(open[last].Text, t...)
		case xml.EndElement:
			if last == 0 {
				return open[0], nil
			}
			open[last-1].Children = append(open[last-1].Children, open[last])
			open = open[:last]
		}
	}
}

// At follows a path of children.
func (e *Element) At(path ...string) *Element {
	for _, name := range path {
		if e == nil {
			break
		}
		i := slices.IndexFunc(e.Children, func(child *Element) bool { return child.Name == name })
		if i < 0 {
			return nil
		}
		e = e.Children[i]
	}
	return e
}

// All gives the children of one name.
func (e *Element) All(name string) (found []*Element) {
	if e == nil {
		return nil
	}
	for _, child := range e.Children {
		if child.Name == name {
			found = append(found, child)
		}
	}
	return found
}

// Keyed gives the children of one name by an attribute.
func (e *Element) Keyed(name, key string) map[string]*Element {
	found := map[string]*Element{}
	for _, child := range e.All(name) {
		found[child.Attr(key)] = child
	}
	return found
}

// Search gives the outermost descendants that have one of the names.
func (e *Element) Search(names ...string) (found []*Element) {
	for _, child := range e.Children {
		if slices.Contains(names, child.Name) {
			found = append(found, child)
		} else {
			found = append(found, child.Search(names...)...)
		}
	}
	return found
}

// Attr is an attribute, known by its local name, or empty.
func (e *Element) Attr(name string) string {
	if e == nil {
		return ""
	}
	for _, attr := range e.attrs {
		if attr.Name.Local == name {
			return attr.Value
		}
	}
	return ""
}

// Value is what a property is set to.
func (e *Element) Value() string { return e.Attr("val") }

// Number is a Value in digits, or 0.
func (e *Element) Number() int {
	n, _ := strconv.Atoi(e.Value())
	return n
}

// IsOn reads a switch, which is on by being there.
func (e *Element) IsOn() bool {
	return e != nil && !slices.Contains([]string{"0", "false", "off"}, e.Value())
}
