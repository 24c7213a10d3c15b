package derive

// Holds tests one value of S.
func (i Inequality) Holds(s int64) bool { return i.Within.Has(i.value(i.Subject, s)) }
