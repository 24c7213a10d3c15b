package network

import (
	"math"
	"slices"
)

// plane is a small picture, stored by rows.
type plane struct {
	width, height int
	values        []int32
}

func newPlane(width, height int) plane { return plane{width, height, make([]int32, width*height)} }

func (p plane) row(y int) []int32 { return p.values[y*p.width:][:p.width] }

// span is a stretch of one axis.
type span struct{ from, to float64 }

// share is the part of a cell that a pixel covers.
type share struct {
	pixel int
	part  float32
}

// shares cuts the span into cells, and lists the pixels under each. The last pixel before the limit goes on for ever.
func (s span) shares(cells, limit int) [][]share {
	step := (s.to - s.from) / float64(cells)
	size := max(step, 1)
	all, shares := make([][]share, cells), make([]share, 0, cells*(int(size)+2))
	for i := range all {
		from, first := s.from+(float64(i)+0.5)*step-size/2, len(shares)
		for p := math.Floor(from); p < from+size; p++ {
			part := (min(p+1, from+size) - max(p, from)) / size
			shares = append(shares, share{min(max(int(p), 0), limit-1), float32(part)})
		}
		all[i] = shares[first:]
	}
	return all
}

// resample averages the pixels under each cell, and multiplies them by gain.
func resample[T uint8 | int32](pixels []T, stride int, columns, rows [][]share, gain float32) plane {
	p := newPlane(len(columns), len(rows))
	last := columns[len(columns)-1]
	first, end := columns[0][0].pixel, last[len(last)-1].pixel+1
	line := make([]float32, end-first)
	for y, row := range rows {
		clear(line)
		for _, s := range row {
			for x, pixel := range pixels[s.pixel*stride:][first:end] {
				line[x] += s.part * float32(pixel)
			}
		}
		for x, column := range columns {
			var sum float32
			for _, s := range column {
				sum += s.part * line[s.pixel-first]
			}
			p.values[y*p.width+x] = int32(gain*sum + 0.5)
		}
	}
	return p
}

// closed is a morphological closing: it paints over dark lines up to twice reach wide, and keeps a shadow's edge.
func (p plane) closed(reach int) plane {
	p.values = slices.Clone(p.values)
	// The brightest around; then the darkest around, which is the brightest of the negative.
	for range 2 {
		p = p.brightestTurned(reach).brightestTurned(reach)
		for i := range p.values {
			p.values[i] = -p.values[i]
		}
	}
	return p
}

// brightestTurned takes the brightest within reach in each row, and returns the rows as columns.
func (p plane) brightestTurned(reach int) plane {
	turned := newPlane(p.height, p.width)
	for y := range p.height {
		row := p.row(y)
		for x := range row {
			turned.values[x*p.height+y] = slices.Max(row[max(x-reach, 0):min(x+reach+1, len(row))])
		}
	}
	return turned
}
