package output_test

import (
	"bytes"
	"image/png"
	"testing"

	kit "kucha/internal/testing/testkit"
	"kucha/output"
	"kucha/output/doc"
)

func TestAPNGHasLinesOfEveryDirection(t *testing.T) {
	t.Parallel()
	const side = 10
	for _, end := range [][2]float64{{9, 5}, {9, 9}, {5, 9}, {1, 9}, {1, 5}, {1, 1}, {5, 1}, {9, 1}} {
		f := doc.Figure{Width: side, Height: side}
		f.Add(doc.Line(5, 5, end[0], end[1], 0.6))
		var file bytes.Buffer
		if err := output.FigurePNG(&file, f); err != nil {
			t.Fatal(err)
		}
		picture := kit.Must(png.Decode(&file))(t)
		scale := float64(picture.Bounds().Dx()) / side
		for x := 3.0; x <= 7; x += 2 {
			for y := 3.0; y <= 7; y += 2 {
				red, _, _, _ := picture.At(int(x*scale), int(y*scale)).RGBA()
				halfway := x == (5+end[0])/2 && y == (5+end[1])/2
				if centre := x == 5 && y == 5; !centre && (red == 0) != halfway {
					t.Errorf("the line to %v: the point (%v, %v) has red %d", end, x, y, red)
				}
			}
		}
	}
}
