package dxilmodule

import (
	"maps"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

// A Matrix is what !dx.targetTypes says of a type of linear-algebra matrix.
type Matrix struct {
	Component     ComponentType
	Rows, Columns uint64
	Use           MatrixUse
	Scope         MatrixScope
}

// A MatrixUse is the place of a matrix in a product.
type MatrixUse uint64

// The uses.
const (
	LeftFactor MatrixUse = iota
	RightFactor
	Accumulator
)

// A MatrixScope is the threads that share a matrix.
type MatrixScope uint64

// The scopes.
const (
	ThreadScope MatrixScope = iota
	WaveScope
	GroupScope
)

// IsMatrixType reports whether t is a %dx.types.LinAlgMatrix*.
func IsMatrixType(t *ir.Type) bool {
	return t.IsStruct() && strings.HasPrefix(t.Name(), "dx.types.LinAlgMatrix")
}

// Matrices describes the matrix types by name.
var Matrices = &analysis.ModuleFact[map[string]Matrix]{
	Equal: maps.Equal[map[string]Matrix, map[string]Matrix],
	Compute: func(pass *analysis.Pass) map[string]Matrix {
		matrices := map[string]Matrix{}
		for _, named := range pass.NamedMetadata("dx.targetTypes") {
			for _, reference := range named.Decode().Elements {
				node := pass.Deref(reference)
				field := func(i int) uint64 {
					n, _ := node.At(i).Value.Uint()
					return n
				}
				matrices[node.At(0).Value.Type().Name()] = Matrix{
					ComponentType(field(1)), field(2), field(3), MatrixUse(field(4)), MatrixScope(field(5)),
				}
			}
		}
		return matrices
	},
}
