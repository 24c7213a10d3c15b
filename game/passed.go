package game

import "slices"

// Passed is a game that a pupil has solved without a mistake, and so does not sit again in a retake.
type Passed struct {
	Game
	// Number is the game's place on the whole paper, from 1. Points count towards the retake's mark.
	Number, Points int
}

// Place is where a game of the paper, counted from 0, stands on the whole one, counted from 1.
func (v *Variant) Place(game int) int {
	place := game + 1
	for _, passed := range v.Passed {
		if passed.Number <= place {
			place++
		}
	}
	return place
}

// Whole is the paper with its passed games back in their places.
func (v *Variant) Whole() *Variant {
	whole := *v
	whole.Games, whole.Passed = slices.Clone(v.Games), nil
	for _, passed := range v.Passed {
		whole.Games = slices.Insert(whole.Games, passed.Number-1, passed.Game)
	}
	return &whole
}

// Without is the whole paper less some games, which come in order.
func (v *Variant) Without(passed []Passed) *Variant {
	rest := v.Whole()
	for _, one := range slices.Backward(passed) {
		rest.Games = slices.Delete(rest.Games, one.Number-1, one.Number)
	}
	rest.Passed = passed
	return rest
}

// PointsOf adds up the points of some games.
func PointsOf(passed []Passed) (points int) {
	for _, one := range passed {
		points += one.Points
	}
	return points
}

// MostPoints is no less than what any paper can earn.
func (s *Set) MostPoints() int {
	most := len(s.Labels())
	for i := range s.Variants {
		if v := &s.Variants[i]; v.Passed != nil {
			most = max(most, len(v.Key())+PointsOf(v.Passed))
		}
	}
	return most
}

// passedInOrder reports whether the passed games have places of their own, and no more points than questions.
func (v *Variant) passedInOrder() bool {
	last := 0
	for _, one := range v.Passed {
		if one.Number <= last || one.Points < 0 || one.Points > len(one.Answers) || keyMisfits(one.Game) {
			return false
		}
		last = one.Number
	}
	return last <= len(v.Games)+len(v.Passed) && last <= MaxGames
}
