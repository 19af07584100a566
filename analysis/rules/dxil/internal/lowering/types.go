package lowering

import (
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/legalize/legaltype"
	"github.com/llegal/llegal/ir"
)

// Integers replaces the integers that DXIL lacks, and the vectors of them. Other vectors are left to dxil/vector-op.
var Integers = legaltype.New(func(*target.Target) legaltype.Legal {
	return legaltype.Legal{Word: ir.I64, NoBytes: true, Lanes: func(uint64) bool { return true }}
}, Writable)
