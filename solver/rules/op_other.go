package rules

// addingOther adds to one of two piles as many stones as the other holds.
var addingOther = Operation{
	Operand: OtherPile, Sign: "+", Word: "+other", Grows: true, StandIn: "*2",
	result: adding.result,
	Bounds: adding.Bounds,
}
