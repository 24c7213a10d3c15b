package photo_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/jung-kurt/gofpdf"
	"github.com/skip2/go-qrcode"

	"kucha/game"
	"kucha/internal/base/lists"
	"kucha/internal/intake/photo"
	"kucha/internal/intake/photo/raster"
	"kucha/internal/testing/camera"
	"kucha/internal/testing/pen"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
	"kucha/templates/statement"
)

const mm = camera.PerMM

type memoryFile struct{ *bytes.Reader }

func (memoryFile) Close() error { return nil }

func file(name string, data []byte) photo.File {
	open := func() (io.ReadSeekCloser, error) { return memoryFile{bytes.NewReader(data)}, nil }
	return photo.File{Name: name, Open: open}
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 24)) }

// shoot takes a careful photograph, which differs with the seed.
func shoot(seed int, page *image.Gray) photo.File {
	shot := camera.Plain
	shot.Turn += 90 * float64(seed)
	return file(fmt.Sprint(seed, ".jpg"), camera.JPEG(shot.Take(seeded(seed), page)))
}

// scribble writes from a point, in millimetres, with no boxes to keep to.
func scribble(page camera.Page, at image.Point, text string) {
	var places []image.Rectangle
	for i := range text {
		places = append(places, image.Rect(0, 0, 5*mm, 8*mm).Add(at.Add(image.Pt(5*i, 0)).Mul(mm)))
	}
	pen.Write(seeded(len(text)), page.Gray, places, text)
}

func paint(page *image.Gray, area image.Rectangle, with image.Image) {
	draw.Draw(page, image.Rectangle{area.Min.Mul(mm), area.Max.Mul(mm)}, with, image.Point{}, draw.Src)
}

func class(t testing.TB, pupils ...string) *game.Set {
	set := testsets.Generated(t, "two-piles", len(pupils), 1)
	for i, pupil := range pupils {
		set.Variants[i].Student = pupil
	}
	return set
}

// lookupIn gives each variant of a set to its pupil, if it has one.
func lookupIn(set *game.Set) photo.Lookup {
	return func(code string) (photo.Printed, bool) {
		v := set.Paper(code)
		if v == nil {
			return photo.Printed{}, false
		}
		labels := lists.Map(v.Key(), func(a game.Answer) string { return a.Label })
		return photo.Printed{Variant: v.Number, Labels: labels, Pupils: strings.Fields(v.Student)}, true
	}
}

// read gives each page as its variant and its answers, and each problem as its message. An answer that is only
// unclear stands as its digits: how sure the network is has tests of its own.
func read(t *testing.T, set *game.Set, files ...photo.File) (papers []photo.Page, summary []string) {
	t.Helper()
	papers, problems, err := photo.Scan(t.Context(), files, lookupIn(set))
	if err != nil {
		t.Fatal(err)
	}
	for _, paper := range papers {
		var answers []string
		for _, a := range paper.Answers {
			if a.Sure() || a.Doubt == photo.Unclear {
				answers = append(answers, strings.Join(strings.Fields(strings.ReplaceAll(a.Text, "?", "")), " "))
			} else {
				answers = append(answers, string(a.Doubt))
			}
		}
		summary = append(summary, fmt.Sprint(set.Paper(paper.Code).Number, ": ", strings.Join(answers, ", ")))
	}
	slices.Sort(summary)
	for _, p := range problems {
		summary = append(summary, p.Message.Error())
	}
	return papers, summary
}

// want takes a line that ends in … for the beginning of one.
func want(t *testing.T, got []string, lines ...string) {
	t.Helper()
	if !slices.EqualFunc(got, lines, func(g, w string) bool {
		start, open := strings.CutSuffix(w, "…")
		return g == w || open && strings.HasPrefix(g, start)
	}) {
		t.Errorf("got  %q\nwant %q", got, lines)
	}
}

func TestAPageIsReadHoweverItIsTaken(t *testing.T) {
	t.Parallel()
	set := class(t, "Аня", "Боря")
	page := camera.Print(t, statement.Worksheets(set, 2))[0].Written(1, "7", "10|26", "148", "35", "60|2", "")
	both := []string{"1: 7, 10 26, 148", "2: 35, 60 2, "}
	thumb, mirrored := page.Copy(), page.Copy()
	paint(thumb.Gray, image.Rect(197, 135, 210, 146), image.Black)
	for y := range mirrored.Rect.Dy() {
		slices.Reverse(mirrored.Pix[y*mirrored.Stride:][:mirrored.Stride])
	}
	careless := camera.Shot{
		Side: 1280, Fill: 0.9, Turn: 200, Tilt: 20, Curve: 10, Shadow: 0.5, Blur: 0.6, Noise: 3, Clutter: 30,
	}
	var scan bytes.Buffer
	if err := png.Encode(&scan, page.Gray); err != nil {
		t.Fatal(err)
	}
	for name, files := range map[string]func() []photo.File{
		"a scan": func() []photo.File { return []photo.File{file("a.png", scan.Bytes())} },
		"carelessly": func() []photo.File {
			return []photo.File{file("a", camera.JPEG(careless.Take(seeded(1), page.Gray)))}
		},
		"a copy":   func() []photo.File { return []photo.File{shoot(1, camera.Photocopy(seeded(1), page.Gray))} },
		"a thumb":  func() []photo.File { return []photo.File{shoot(2, thumb.Gray)} },
		"a mirror": func() []photo.File { return []photo.File{shoot(3, mirrored.Gray)} },
		"cut in two": func() []photo.File {
			return []photo.File{shoot(1, camera.Half(page.Gray, 1)), shoot(2, camera.Half(page.Gray, 0))}
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			papers, got := read(t, set, files()...)
			want(t, got, both...)
			for _, paper := range papers {
				crop := kit.Must(jpeg.DecodeConfig(bytes.NewReader(paper.Answers[1].Crop)))(t)
				if paper.Name != nil || paper.Answers[1].Label != "20" || crop.Width < 400 || len(paper.Answers[1].Crop) > 8000 {
					t.Errorf("the crop has %d bytes, and is %d wide", len(paper.Answers[1].Crop), crop.Width)
				}
			}
		})
	}
}

func TestWhatIsNotPlainDigitsWaits(t *testing.T) {
	t.Parallel()
	set := class(t, "Аня", "Боря")
	page := camera.Print(t, statement.Worksheets(set, 2))[0].Written(2, "1 8", "10|", "25", "", "", "~~")
	first := func(answer int) image.Point { return page.Answers[answer][0][0].Min.Div(mm) }
	scribble(page, image.Pt(172, first(2).Y-1), "26")
	scribble(page, first(3).Add(image.Pt(-32, 1)), "64")
	scribble(page, first(4).Add(image.Pt(10, 10)), "38")
	papers, got := read(t, set, shoot(0, page.Gray))
	want(t, got, "1: gap, gap, corrected", "2: outside, outside, …")
	if !slices.ContainsFunc(papers, func(p photo.Page) bool { return p.Answers[0].Text == "18" }) {
		t.Error("one number with a gap in it is not proposed as one")
	}
	for _, paper := range papers {
		if i := slices.IndexFunc(paper.Answers, photo.Answer.Sure); i >= 0 {
			t.Errorf("%q is taken for sure", paper.Answers[i].Text)
		}
	}
}

func TestWritingNearTheBoxesWaitsAndIsShown(t *testing.T) {
	t.Parallel()
	set := class(t, "Аня")
	blank := camera.Print(t, statement.Worksheets(set, 1))[0]
	for name, c := range map[string]struct {
		boxes string
		at    image.Point // of the writing, from the last row's first box
		want  string
	}{
		"well below empty boxes": {"", image.Pt(2, 14), "? outside"},
		"below a crossing-out":   {"~~", image.Pt(2, 12), "? outside"},
		"below an answer":        {"43", image.Pt(2, 11), "? outside"},
		"above an answer":        {"43", image.Pt(2, -8), "? outside"},
		"beside an answer":       {"43", image.Pt(-30, 2), "? outside"},
		"working in the margin":  {"43", image.Pt(-100, 11), "43 "},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			page := blank.Written(1, "", " 29| 30", c.boxes)
			scribble(page, page.Answers[2][0][0].Min.Div(mm).Add(c.at), "59")
			pages, _ := read(t, set, shoot(0, page.Gray))
			got := lists.Map(pages[0].Answers, func(a photo.Answer) string { return a.Text + " " + string(a.Doubt) })
			want(t, got, " ", "29 30 ", c.want)
			// The row is in the middle of a crop, which has 5 pixels to a millimetre.
			last := pages[0].Answers[2]
			crop := kit.Must(jpeg.DecodeConfig(bytes.NewReader(last.Crop)))(t)
			if !last.Sure() && (crop.Height < 2*5*(c.at.Y+4) || crop.Width < 5*150) {
				t.Errorf("a crop of %d × %d leaves the writing out", crop.Width, crop.Height)
			}
		})
	}
}

func TestWhatIsRubbedOutWaits(t *testing.T) {
	t.Parallel()
	set := class(t, "Аня")
	page := camera.Print(t, statement.Worksheets(set, 1))[0].Written(1, "46", "27|30", "")
	rubbed := pen.Pen{Width: 5, Darkness: 0.15}
	rubbed.Fill(seeded(1), page.Gray, page.Answers[0][0][2], '3')
	rubbed.Fill(seeded(2), page.Gray, page.Answers[2][0][0], '5')
	pages, _ := read(t, set, shoot(0, page.Gray))
	got := lists.Map(pages[0].Answers, func(a photo.Answer) string { return a.Text + " " + string(a.Doubt) })
	want(t, got, "463 unclear", "27 30 ", "5 unclear")
	if rivals := pages[0].Answers[1].Rivals; !slices.Contains(rivals, "2 30") {
		t.Errorf("the 7 cannot be a stray stroke: %q", rivals)
	}
}

func TestNothingCrossedOutIsProposed(t *testing.T) {
	t.Parallel()
	set := class(t, "Аня", "Боря")
	page := camera.Print(t, statement.Worksheets(set, 2))[0].Written(3, "3~4", "27|28", "143", "~", "~1|5", "33")
	for _, box := range []image.Rectangle{page.Answers[1][1][1], page.Answers[2][0][0], page.Answers[5][0][1]} {
		left, right, y := float64(box.Min.X), float64(box.Max.X), float64(box.Min.Y+box.Max.Y)/2
		stroke := pen.Shape{{{X: left, Y: y + mm}, {X: right, Y: y - mm}}}
		pen.Pen{Width: 3, Darkness: 0.75}.Draw(seeded(1), page.Gray, stroke)
	}
	pages, _ := read(t, set, shoot(0, page.Gray))
	var got []string
	for _, a := range slices.Concat(pages[0].Answers, pages[1].Answers) {
		got = append(got, a.Text)
	}
	want(t, got, slices.Repeat([]string{"?"}, 6)...)
}

func TestAWrittenAnswerIsCroppedForTheTeacher(t *testing.T) {
	t.Parallel()
	set := testsets.Generated(t, "take-away", 1, 1)
	page := camera.Print(t, statement.Worksheets(set, 1))[0]
	pen.Write(seeded(1), page.Gray, []image.Rectangle{image.Rect(0, 0, 7*mm, 9*mm).Add(page.Answers[1][0][0].Min)}, "2")
	_, got := read(t, set, shoot(1, page.Gray))
	want(t, got, "1: , written"+strings.Repeat(", ", len(page.Answers)-2))
}

func TestOnlyTheSameHandwritingMakesTwoPicturesOnePaper(t *testing.T) {
	t.Parallel()
	set := class(t, "")
	blank := camera.Print(t, statement.Worksheets(set, 2))[0]
	var files []photo.File
	scanned := func(hand int, name string, answers ...string) int {
		page := blank.Written(hand, answers...)
		scribble(page, image.Pt(50, 14), name)
		files = append(files, shoot(len(files), camera.Half(page.Gray, 0)))
		return len(files) - 1
	}
	ann, unsigned := scanned(1, "236580", "7", "10|26", "18"), scanned(1, "", "7", "10|26", "18")
	cases := []struct {
		name string
		a, b int
		one  bool
	}{
		{"a second photograph", ann, scanned(1, "236580", "7", "10|26", "18"), true},
		{"a second photograph with no name", unsigned, scanned(1, "", "7", "10|26", "18"), true},
		{"another name over the very same digits", ann, scanned(1, "90417", "7", "10|26", "18"), false},
		{"a name and none", ann, unsigned, false},
		{"the same answers in another hand", unsigned, scanned(2, "", "7", "10|26", "18"), false},
		{"one answer fewer", ann, scanned(1, "236580", "7", "10|26"), false},
		{"too little to tell by", scanned(1, "", "1"), scanned(1, "", "1"), false},
	}
	fresh, _ := read(t, set, files...)
	var pages []photo.Page
	if err := json.Unmarshal(kit.Must(json.Marshal(fresh))(t), &pages); err != nil || len(pages) != len(files) {
		t.Fatalf("%d pages: %v", len(pages), err)
	}
	for _, c := range cases {
		for _, printed := range []photo.Printed{{}, {Pupils: []string{"Аня", "Боря"}}} {
			if got := photo.OnePaper(pages[c.a], pages[c.b], printed); got != c.one {
				t.Errorf("%s, given to %v: one paper is %v", c.name, printed.Pupils, got)
			}
		}
	}
	next := pages[ann]
	next.Number++
	if photo.OnePaper(pages[ann], next, photo.Printed{}) {
		t.Error("a further page is taken for the same pupil's")
	}
	if !photo.OnePaper(pages[ann], next, photo.Printed{Pupils: []string{"Аня"}}) {
		t.Error("the pages of a paper with one holder are apart")
	}
}

func TestTwoReadingsOfAnAnswer(t *testing.T) {
	t.Parallel()
	sure, unclear := photo.Answer{Text: "12"}, photo.Answer{Text: "12", Doubt: photo.Unclear}
	differs := photo.Answer{Text: "12", Doubt: photo.Differs}
	for _, c := range [][3]photo.Answer{
		{sure, unclear, sure},
		{sure, {Text: "?", Doubt: photo.Hidden}, sure},
		{unclear, {Text: "?", Doubt: photo.Missing}, unclear},
		{sure, {Text: "17", Doubt: photo.Unclear}, differs},
		{sure, {Text: "?", Doubt: photo.Corrected}, {Text: "?", Doubt: photo.Differs}},
		{sure, {Text: "17"}, {Text: "?", Doubt: photo.Differs}},
		{sure, {Text: "?", Doubt: photo.Unclear}, {Text: "?", Doubt: photo.Differs}},
		{sure, differs, differs},
	} {
		if one, other := c[0].With(c[1]), c[1].With(c[0]); !reflect.DeepEqual(one, c[2]) || !reflect.DeepEqual(other, c[2]) {
			t.Errorf("%v and %v give %v or %v", c[0], c[1], one, other)
		}
	}
}

func TestAScannersPDF(t *testing.T) {
	t.Parallel()
	set := class(t, "Аня", "", "", "", "")
	for _, v := range set.Variants[1:] {
		set.Variants[0].Games = append(set.Variants[0].Games, v.Games...)
	}
	set.Variants = set.Variants[:1]
	pages := camera.Print(t, statement.Worksheets(set, 1))
	white := image.NewGray(image.Rect(0, 0, 420, 594))
	paint(white, white.Rect, image.White)
	scan := gofpdf.New("P", "mm", "A4", "")
	for i, page := range []*image.Gray{pages[2].Written(1, "5").Gray, white, pages[0].Written(1, "1", "", "", "2").Gray} {
		options := gofpdf.ImageOptions{ImageType: "jpg"}
		scan.AddPage()
		scan.RegisterImageOptionsReader(fmt.Sprint(i), options, bytes.NewReader(camera.JPEG(page)))
		scan.ImageOptions(fmt.Sprint(i), 0, 0, 210, 297, false, options, 0, "")
		if i == 0 { // so that this page has to be drawn
			scan.Line(1, 1, 5, 1)
		}
	}
	var data bytes.Buffer
	if err := scan.Output(&data); err != nil {
		t.Fatal(err)
	}
	_, got := read(t, set, file("a.pdf", data.Bytes()))
	want(t, got, "1: 1, , , 2, , ", "1: 5, , ", "a.pdf, page 2: the picture is blank…")
}

func TestAPageThatCannotBeReadSaysWhatToDo(t *testing.T) {
	t.Parallel()
	set := class(t, "Аня", "Боря")
	page := camera.Print(t, statement.Worksheets(set, 2))[0]
	upper := func(change func(*image.Gray)) photo.File {
		half := camera.Half(page.Copy().Gray, 0)
		change(half)
		return shoot(0, half)
	}
	code := image.Rect(174, 6, 197, 30)
	blurred, smudged := camera.Plain, page.Copy()
	blurred.Blur = 3
	paint(smudged.Gray, code, image.White)
	cut := *page.Gray
	cut.Rect.Max.Y = page.Answers[2][0][0].Min.Y + 3*mm
	other := testsets.Generated(t, "two-piles", 1, 2)
	_, got := read(t, set,
		shoot(0, smudged.Gray),
		file("cut.jpg", camera.JPEG(&cut)),
		file("blurred.jpg", camera.JPEG(blurred.Take(seeded(1), page.Gray))),
		shoot(1, camera.Half(camera.Print(t, statement.Worksheets(other, 2))[0].Gray, 0)),
		upper(func(g *image.Gray) { paint(g, image.Rect(80, 60, 200, 148), image.White) }),
		upper(func(g *image.Gray) { paint(g, code, image.White) }),
		upper(func(g *image.Gray) {
			paint(g, code, raster.Grey(kit.Must(qrcode.New("a shop's receipt", qrcode.Low))(t).Image(23*mm)))
		}),
	)
	want(t, got, "2: , , ", "0.jpg: the picture has one more paper…",
		"cut.jpg: variant 1 (Аня): some answers are cut off…",
		"blurred.jpg: the QR code cannot be read…", "1.jpg: the paper with the code "+other.Code+"…",
		"0.jpg: variant 1 (Аня): the boxes for answers cannot be seen…", "0.jpg: no paper’s QR code was found…",
		"0.jpg: this is some other page…")
}

func TestASecondSheetWhoseCodeIsHiddenIsToldOf(t *testing.T) {
	t.Parallel()
	set := class(t, "Аня", "Боря")
	pages := camera.Print(t, statement.Worksheets(set, 1))
	desk := image.NewGray(image.Rect(0, 0, 430*mm, 297*mm))
	paint(desk, image.Rect(0, 0, 210, 297), pages[0].Written(1, "7", "10|26", "18").Gray)
	paint(desk, image.Rect(220, 0, 430, 297), pages[1].Gray)
	paint(desk, image.Rect(390, 5, 430, 40), image.White)
	_, got := read(t, set, shoot(0, desk))
	want(t, got, "1: 7, 10 26, 18", "0.jpg: the picture has one more paper…")
}

func TestAStripOfAPaperThatHasItsOwnPictureIsNoProblem(t *testing.T) {
	t.Parallel()
	set := class(t, "Аня", "Боря")
	page := camera.Print(t, statement.Worksheets(set, 2))[0]
	upper := *page.Gray
	upper.Rect.Max.Y = 190 * mm
	_, got := read(t, set, file("a", camera.JPEG(&upper)))
	want(t, got, "1: , , ", "a: variant 2 (Боря): some answers are cut off…")
	_, got = read(t, set, file("a", camera.JPEG(&upper)), shoot(0, camera.Half(page.Gray, 1)))
	want(t, got, "1: , , ", "2: , , ")
}

func TestAPaperThatPeepsOutOfAPileDoesNotTakeTheAnswersOnTop(t *testing.T) {
	t.Parallel()
	set := class(t, "Аня", "Боря")
	set.Variants[1].Games = set.Variants[0].Games
	page := camera.Print(t, statement.Worksheets(set, 2))[0].Written(1, "", "", "", "7", "10|26", "18")
	pile := page.Copy()
	paint(pile.Gray, image.Rect(0, 30, 210, 297), image.White)
	paint(pile.Gray, image.Rect(0, 30, 210, 178), camera.Half(page.Gray, 1))
	_, got := read(t, set, shoot(0, pile.Gray))
	want(t, got, "2: 7, 10 26, 18", "0.jpg: variant 1 (Аня): the boxes for answers cannot be seen…")
}

func TestFilesThatAreRefused(t *testing.T) {
	t.Parallel()
	// A PNG's header alone: were it decoded, it would be found damaged.
	header := func(width, height uint32) []byte {
		add := binary.BigEndian.AppendUint32
		chunk := append(add(add([]byte("IHDR"), width), height), 8, 0, 0, 0, 0)
		return add(append([]byte("\x89PNG\r\n\x1a\n\x00\x00\x00\x0d"), chunk...), crc32.ChecksumIEEE(chunk))
	}
	set := class(t, "")
	files := []photo.File{
		file("huge", header(8000, 6501)), file("tiny", header(90, 120)), file("torn", header(8000, 6500)), file("empty", nil),
		file("iphone", []byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00")), file("noise", []byte("\xFF\xD8\xFFnoise")),
		{Name: "gone", Open: func() (io.ReadSeekCloser, error) { return nil, io.ErrClosedPipe }},
	}
	_, got := read(t, set, files...)
	want(t, got, "huge: the picture is too large: 8000 × 6501…", "tiny: the picture is too small…",
		"torn: the picture is damaged…", "empty: this is neither…", "iphone: HEIC…", "noise: the picture is damaged…",
		"gone: the file cannot be opened…")

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := photo.Scan(ctx, files, lookupIn(set)); !errors.Is(err, context.Canceled) {
		t.Errorf("after a cancel: %v", err)
	}
}
