package main

// matrix is stored by rows.
type matrix struct {
	rows, columns int
	values        []float32
}

func newMatrix(rows, columns int) matrix {
	return matrix{rows, columns, make([]float32, rows*columns)}
}

func (m matrix) row(i int) []float32 { return m.values[i*m.columns:][:m.columns] }

func (m matrix) transposed() matrix {
	t := newMatrix(m.columns, m.rows)
	for i := range m.rows {
		for j, v := range m.row(i) {
			t.values[j*m.rows+i] = v
		}
	}
	return t
}

// addProduct adds a × b to m, whose rows must be a multiple of 4, and its columns of 16.
func (m matrix) addProduct(a, b matrix) { m.addTiles(a.values, a.columns, 1, b) }

// addTransposedProduct does the same for the transpose of a.
func (m matrix) addTransposedProduct(a, b matrix) { m.addTiles(a.values, 1, a.columns, b) }

func (m matrix) addTiles(a []float32, down, across int, b matrix) {
	const slab = 128 // rows of b that stay in the cache together
	for k := 0; k < b.rows; k += slab {
		for i := 0; i < m.rows; i += 4 {
			for j := 0; j < m.columns; j += 16 {
				tile(m.values[i*m.columns+j:], a[i*down+k*across:], b.values[k*m.columns+j:],
					down, across, min(slab, b.rows-k), m.columns)
			}
		}
	}
}

// tile adds a product to 4 rows and 16 columns of c. Down and across are the steps through a.
var tile = plainTile

func plainTile(c, a, b []float32, down, across, depth, columns int) {
	for i := range 4 {
		sums := c[i*columns : i*columns+16]
		for k := range depth {
			by := a[i*down+k*across]
			for j, v := range b[k*columns : k*columns+16] {
				sums[j] += by * v
			}
		}
	}
}
