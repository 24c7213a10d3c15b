package checker

// findLostThreads marks where each game's chain of stages first breaks. While an
// answer waits for the teacher, nothing is said of the stages after it.
func findLostThreads(marks []Mark) {
	broken := -1
	for i, mark := range marks {
		if mark.Stage != "" && mark.Game != broken && (mark.Pending || mark.Points == 0) {
			marks[i].Lost, broken = !mark.Pending, mark.Game
		}
	}
}

// LostAt is the kind under which statistics count a lost thread: "lost-L1". It is empty for any other mark.
func (m Mark) LostAt() string {
	if !m.Lost {
		return ""
	}
	return "lost-" + m.Stage
}

// Findings are the mark's Causes and, if the thread is lost here, that too.
func (m Mark) Findings() []string {
	if !m.Lost {
		return m.Causes()
	}
	return append([]string{m.LostAt()}, m.Causes()...)
}
