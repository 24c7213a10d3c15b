package network

import (
	"image"
	"slices"
)

// The network's input is a square with two channels.
const side, channels = 32, 2

// A box of any size is first made 34 × 40 cells, with a margin around them.
const (
	boxWidth, boxHeight = 34, 40
	margin              = 10
	width, height       = boxWidth + 2*margin, boxHeight + 2*margin
	astray              = 4    // cells by which a printed line may miss its place
	black               = 4096 // the darkest that ink can be
)

// View is a box made ready for the network.
type View struct {
	Sides int // how many of its four printed lines are seen

	ink      plane // how much darker a cell is than the paper near it, without the box's lines
	darkness plane // keeps what ink loses: the lines, a wide blot, and how faint the writing is
	darkest  int32 // of the ink inside the box
	x, y     span  // where the writing is
}

// Jagged is how much of a printed line's darkness erasing may leave in a photograph, whose pixels lie askew to it.
const Jagged = 0.5

// Look prepares the view of a box, with lines so jagged.
func Look(img *image.Gray, box image.Rectangle, jagged float64) View {
	box = box.Sub(img.Rect.Min)
	dx, dy := margin*float64(box.Dx())/boxWidth, margin*float64(box.Dy())/boxHeight
	cells := resample(img.Pix, img.Stride,
		span{float64(box.Min.X) - dx, float64(box.Max.X) + dx}.shares(width, img.Rect.Dx()),
		span{float64(box.Min.Y) - dy, float64(box.Max.Y) + dy}.shares(height, img.Rect.Dy()), 16)

	v := View{ink: newPlane(width, height), darkness: newPlane(width, height)}
	paper, brightest := cells.closed(4), slices.Max(cells.values)+1
	for i, cell := range cells.values {
		v.ink.values[i] = black - black*(cell+1)/(paper.values[i]+1)
		v.darkness.values[i] = black - black*cell/brightest
	}
	var line int32
	for _, printed := range []int32{
		v.eraseSide(margin, 1, width, boxHeight), v.eraseSide(margin+boxWidth, 1, width, boxHeight),
		v.eraseSide(margin, width, 1, boxWidth), v.eraseSide(margin+boxHeight, width, 1, boxWidth),
	} {
		line = max(line, printed)
		if printed > black/20 {
			v.Sides++
		}
	}
	v.findWriting(black/10 + int32(jagged*float64(line)))
	return v
}

// eraseSide takes from each row or column near a side the ink that nearly all its length has, and returns the most
// that it took. A stroke that crosses the printed line, or follows a part of it, is darker and stays.
// Across and along are the steps to the next cell.
func (v *View) eraseSide(at, across, along, length int) (most int32) {
	sorted := make([]int32, length)
	for line := at - astray; line < at+astray; line++ {
		cells := v.ink.values[line*across:]
		for i := range sorted {
			sorted[i] = cells[(margin+i)*along]
		}
		slices.Sort(sorted)
		printed := sorted[length/4]
		for i := range length + 2*margin {
			cells[i*along] = max(cells[i*along]-printed, 0) * black / (black - printed + 1)
		}
		most = max(most, printed)
	}
	return most
}

// findWriting bounds the ink in the box. With too little of it for a digit, it takes the whole box.
// Near the lines, ink must be darker than their remains.
func (v *View) findWriting(remains int32) {
	// Fainter ink is not strengthened further, or the grain of an empty box would pass for writing.
	v.darkest = black / 12
	for y := margin + astray; y < height-margin-astray; y++ {
		v.darkest = max(v.darkest, slices.Max(v.ink.row(y)[margin+astray:width-margin-astray]))
	}
	columns, rows := make([]int32, width), make([]int32, height)
	for y := margin - 1; y <= margin+boxHeight; y++ {
		for x := margin; x < margin+boxWidth; x++ {
			floor := v.darkest / 3
			if min(x-margin, margin+boxWidth-1-x, y-margin, margin+boxHeight-1-y) < astray {
				floor += remains
			}
			strong := max(v.ink.row(y)[x]-floor, 0)
			columns[x] += strong
			rows[y] += strong
		}
	}
	v.x, v.y = bulk(columns), bulk(rows)
	if v.y.to-v.y.from < 0.3*boxHeight {
		v.x, v.y = span{margin, margin + boxWidth}, span{margin, margin + boxHeight}
	}
}

// bulk is the span that holds all but a sixtieth of the ink at either end.
func bulk(profile []int32) span {
	var total, sum int32
	for _, ink := range profile {
		total += ink
	}
	var s span
	for i, ink := range profile {
		if sum <= total/60 {
			s.from = float64(i)
		}
		if sum < total-total/60 {
			s.to = float64(i + 1)
		}
		sum += ink
	}
	return s
}

// Input is the writing, centred and brought to one size and one strength, so that a small pencilled digit in a shadow
// looks like a large one in ink. No value is negative. Room is the size of the view to that of the writing: about 1.4.
func (v View) Input(room float64) []float32 {
	tall, wide := v.y.to-v.y.from, v.x.to-v.x.from
	halfHeight, halfWidth := room*max(tall, 0.8*wide, boxHeight/2.5)/2, room*max(wide, 0.8*tall, boxWidth/2.2)/2
	x, y := (v.x.from+v.x.to)/2, (v.y.from+v.y.to)/2
	columns := span{x - halfWidth, x + halfWidth}.shares(side, width)
	rows := span{y - halfHeight, y + halfHeight}.shares(side, height)
	ink := resample(v.ink.values, width, columns, rows, 1)
	darkness := resample(v.darkness.values, width, columns, rows, 1)
	input := make([]float32, 0, side*side*channels)
	for i, cell := range ink.values {
		input = append(input, 6*float32(cell)/float32(cell+2*v.darkest), float32(darkness.values[i])/black)
	}
	return input
}
