package camera

import (
	"image"
	"math/rand/v2"
	"strings"

	"kucha/internal/testing/pen"
)

// Written is a page with a pupil's answers, in the hand that the seed gives. A bar parts the two numbers of one.
func (p Page) Written(hand int, answers ...string) Page {
	page, r := p.Copy(), rand.New(rand.NewPCG(uint64(hand), 24))
	for i, answer := range answers {
		for n, number := range strings.Split(answer, "|") {
			pen.Write(r, page.Gray, page.Answers[i][n], number)
		}
	}
	return page
}

// Snap is a careful photograph, turned by so many quarters.
func Snap(page *image.Gray, quarters int) []byte {
	shot := Plain
	shot.Turn += 90 * float64(quarters)
	return JPEG(shot.Take(rand.New(rand.NewPCG(uint64(quarters), 24)), page))
}
