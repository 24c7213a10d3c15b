package rules

import (
	"strconv"
	"strings"

	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/solver/formula"
)

// MaxNumber bounds the numbers in ranges and short moves.
const MaxNumber = 1_000_000_000_000_000

// ParseRange reads "1..58", "-30..30", "20.." or a single number.
func ParseRange(source string) (span.Span, error) {
	text := formula.Clean(source)
	from, to, ok := strings.Cut(text, "..")
	if dash := strings.LastIndexByte(text, '-'); !ok && dash > 0 && dash < len(text)-1 {
		from, to = text[:dash], text[dash+1:]
	} else if !ok {
		to = from
	}
	ends := [2]int64{0, span.Inf}
	for i, end := range [2]string{from, strings.TrimPrefix(to, ".")} {
		if end = strings.TrimSpace(end); i == 1 && end == "" {
			break
		}
		n, err := strconv.ParseInt(end, 10, 64)
		if n > MaxNumber || n < -MaxNumber {
			return span.Span{}, msg.New("task.range_big", msg.Clip(source))
		}
		if err != nil {
			return span.Span{}, msg.New("task.range", msg.Clip(source))
		}
		ends[i] = n
	}
	if ends[0] > ends[1] {
		return span.Span{}, msg.Classed(ErrEmptyRange, "task.range_empty", msg.Clip(source))
	}
	return span.Span{Lo: ends[0], Hi: ends[1]}, nil
}

// FormatRange prints a range as a task file has it; if brief, a single number stands alone.
func FormatRange(s span.Span, brief bool) string {
	lo := strconv.FormatInt(s.Lo, 10)
	switch {
	case s.Open():
		return lo + ".."
	case s.Lo == s.Hi && brief:
		return lo
	}
	return lo + ".." + strconv.FormatInt(s.Hi, 10)
}
