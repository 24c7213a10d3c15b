package msg

import "slices"

// Remarks gathers warnings, each once: a job may try several times, and meet the same thing each time.
type Remarks []error

// Note adds a warning, unless the same has been said.
func (r *Remarks) Note(warning error) {
	if !slices.ContainsFunc(*r, func(known error) bool { return known.Error() == warning.Error() }) {
		*r = append(*r, warning)
	}
}
