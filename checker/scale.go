package checker

import (
	"strconv"
	"strings"

	"kucha/internal/base/msg"
)

// Scale turns points into a school mark from 2 to 5. The zero value is 30%, 60%, 90%.
type Scale struct {
	least   [3]int // for a 3, a 4 and a 5
	percent bool
}

var defaultScale = Scale{[3]int{30, 60, 90}, true}

// ParseScale reads the least score for a 3, a 4 and a 5: in points, "1,2,3", or as shares, "50%,70%,90%".
func ParseScale(text string) (Scale, error) {
	if strings.TrimSpace(text) == "" {
		return defaultScale, nil
	}
	scale := Scale{percent: strings.Contains(text, "%")}
	fields := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(",;/% ", r) })
	bad := msg.New("check.bad_scale", msg.Clip(text))
	if len(fields) != len(scale.least) {
		return Scale{}, bad
	}
	previous := 0
	for i, field := range fields {
		least, err := strconv.Atoi(field)
		if err != nil || least < previous || least > 100 {
			return Scale{}, bad
		}
		scale.least[i], previous = least, least
	}
	if previous == 0 {
		return Scale{}, bad
	}
	return scale, nil
}

// Check refuses a scale by which a paper of so many questions could never get a 5.
func (s Scale) Check(questions int) error {
	if !s.percent && s.least[2] > questions {
		return msg.New("check.scale_too_high", s.least[2], questions)
	}
	return nil
}

// String is the scale as ParseScale reads it.
func (s Scale) String() string {
	if s == (Scale{}) {
		s = defaultScale
	}
	fields := make([]string, len(s.least))
	for i, least := range s.least {
		fields[i] = strconv.Itoa(least)
		if s.percent {
			fields[i] += "%"
		}
	}
	return strings.Join(fields, ", ")
}

func (s Scale) grade(points, outOf int) int {
	grade := 2
	for _, least := range s.least {
		if s.percent && 100*points >= least*outOf || !s.percent && points >= least {
			grade++
		}
	}
	return grade
}
