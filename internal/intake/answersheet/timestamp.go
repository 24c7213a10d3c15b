package answersheet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"kucha/internal/base/plaintext"
)

var (
	digitRuns  = regexp.MustCompile(`\d+`)
	monthNames = regexp.MustCompile(plaintext.Months)
	monthOrder = strings.Split(strings.Replace(plaintext.Months, "ма[йя]", "ма", 1), "|")
	timeOfDay  = regexp.MustCompile(`(\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)? ?([ap]m)?`)
	// serialTime is a spreadsheet's count of days, from 1982 to 2091, in a cell that has lost its format.
	serialTime  = regexp.MustCompile(`^[3-6]\d{4}([.,]\d+)?$`)
	serialEpoch = time.Date(1899, time.December, 30, 0, 0, 0, 0, time.UTC)
)

// readTimes reads a column of timestamps; one that cannot be read stays zero. In
// 01/02/2026 the day may be either number, so the column must show which, or not matter.
func readTimes(texts []string) []time.Time {
	read := func(monthFirst bool) (times []time.Time, valid int) {
		for _, text := range texts {
			times = append(times, readTime(text, monthFirst))
			if !times[len(times)-1].IsZero() {
				valid++
			}
		}
		return times, valid
	}
	byDay, validByDay := read(false)
	if !slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(text, "/") }) {
		return byDay
	}
	byMonth, validByMonth := read(true)
	switch {
	case validByMonth > validByDay:
		return byMonth
	case validByMonth == validByDay:
		order := make([]int, len(texts))
		for i := range order {
			order[i] = i
		}
		slices.SortFunc(order, func(a, b int) int { return byDay[a].Compare(byDay[b]) })
		if !slices.IsSortedFunc(order, func(a, b int) int { return byMonth[a].Compare(byMonth[b]) }) {
			clear(byDay)
		}
	}
	return byDay
}

func readTime(text string, monthFirst bool) time.Time {
	text = plaintext.Fold(text)
	if serialTime.MatchString(text) {
		days, _ := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
		return serialEpoch.Add(time.Duration(days * float64(24*time.Hour))).Round(time.Second)
	}
	var hour, minute, second int
	if at := timeOfDay.FindStringIndex(text); at != nil {
		clock := timeOfDay.FindStringSubmatch(text)
		hour, minute, second, text = atoi(clock[1]), atoi(clock[2]), atoi(clock[3]), text[:at[0]]
		if clock[4] != "" {
			hour = hour%12 + map[string]int{"pm": 12}[clock[4]]
		}
	}
	var year, month, day int
	switch n, name := digitRuns.FindAllString(text, 4), monthNames.FindString(text); {
	case len(n) == 2 && name != "":
		day, year = atoi(n[0]), atoi(n[1])
		month = 1 + slices.IndexFunc(monthOrder, func(known string) bool { return strings.HasPrefix(name, known) })%12
	case len(n) != 3:
	case len(n[0]) == 4:
		year, month, day = atoi(n[0]), atoi(n[1]), atoi(n[2])
	case monthFirst && strings.Contains(text, "/"):
		month, day, year = atoi(n[0]), atoi(n[1]), atoi(n[2])
	default:
		day, month, year = atoi(n[0]), atoi(n[1]), atoi(n[2])
	}
	if year < 100 {
		year += 2000
	}
	if month < 1 || month > 12 || day < 1 || day > 31 || year > 9000 {
		return time.Time{}
	}
	return time.Date(year, time.Month(month), day, hour, minute, second, 0, time.UTC)
}

// atoi is 0 for what is not a number.
func atoi(digits string) int {
	n, err := strconv.Atoi(digits)
	if err != nil {
		return 0
	}
	return n
}
