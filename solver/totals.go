package solver

import (
	"math/big"

	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/solver/internal/throw"
)

func sum(set span.Set) int64 {
	twice := new(big.Int)
	for _, s := range set {
		twice.Add(twice, new(big.Int).Mul(big.NewInt(s.Lo+s.Hi), big.NewInt(s.Len())))
	}
	return fitting(twice.Rsh(twice, 1))
}

func product(set span.Set) int64 {
	if set.Has(0) {
		return 0
	}
	total := int64(1)
	for _, v := range set.First(64) { // so many distinct factors always overflow
		total = fitting(new(big.Int).Mul(big.NewInt(total), big.NewInt(v)))
	}
	return total
}

func fitting(n *big.Int) int64 {
	if !n.IsInt64() {
		throw.Error(msg.New("limit.total"))
	}
	return n.Int64()
}
