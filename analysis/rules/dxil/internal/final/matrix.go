package final

import (
	"fmt"
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/ir"
)

var Matrix = &analysis.Analyzer{
	ID:       "dxil/matrix",
	Severity: analysis.Error,
	Applies:  target.In(target.DXC),
	Doc: analysis.Doc{
		Summary: "A linear-algebra operation has an undefined argument, or a matrix that is out of range or does not fit it.",
		Detail: "Each matrix type needs a record in `!dx.targetTypes`, with integer or floating-point components that are not " +
			"normalized or packed. K, the dimension that a product sums over, is 4 to 128, or 1 to 1024 for a thread " +
			"group's matrix. A product takes an A and a B matrix with the same K, and gives an accumulator with the rows of " +
			"A and the columns of B. All belong to a wave, or all to a thread group.",
		Example: `target triple = "dxil-ms-dx"

%dx.types.LinAlgMatrixC4M8N2U0S1 = type { i8* }

define void @main() {
  %a = call %dx.types.LinAlgMatrixC4M8N2U0S1 @dx.op.linAlgFillMatrix.mC4M8N2U0S1.i32(i32 -2147483636, i32 1)
  ret void
}

declare %dx.types.LinAlgMatrixC4M8N2U0S1 @dx.op.linAlgFillMatrix.mC4M8N2U0S1.i32(i32, i32)

!dx.targetTypes = !{!0}
!dx.version = !{!1}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.entryPoints = !{!3}

!0 = !{%dx.types.LinAlgMatrixC4M8N2U0S1 undef, i32 4, i32 8, i32 2, i32 0, i32 1}
!1 = !{i32 1, i32 10}
!2 = !{!"cs", i32 6, i32 10}
!3 = !{void ()* @main, !"main", null, null, !{i32 4, !{i32 32, i32 1, i32 1}}}
`,
	},
	Function: eachOperation(checkMatrices),
}

func checkMatrices(pass *analysis.Pass, _ *dxilmodule.Module, call dxilmodule.Call) {
	// The validator does not look at the arguments of the operations that accumulate into a resource.
	name := call.Operation.Name
	if !strings.HasPrefix(name, "LinAlg") || strings.HasSuffix(name, "AccumulateToDescriptor") {
		return
	}
	if fault := matrixCallFault(dxilmodule.Matrices.Of(pass), call); fault != "" {
		pass.Report(call.Span(), "%s %s: the validator refuses the call", name, fault)
	}
}

func matrixCallFault(known map[string]dxilmodule.Matrix, call dxilmodule.Call) string {
	types := []*ir.Type{call.Type()}
	for i, arg := range call.Args() {
		if arg.IsUndefined() && arg.Type().Name() != "dx.types.Handle" { // dxil/handle-source has that one
			return fmt.Sprintf("has undef for argument %d", i)
		}
		types = append(types, arg.Type())
	}
	var matrices []dxilmodule.Matrix
	for _, t := range types {
		if !dxilmodule.IsMatrixType(t) {
			continue
		}
		m, described := known[t.Name()]
		if !described {
			return fmt.Sprintf("uses %s, which has no record in !dx.targetTypes", t)
		}
		if fault := matrixFault(m); fault != "" {
			return fmt.Sprintf("uses %s, %s", t, fault)
		}
		matrices = append(matrices, m)
	}
	if strings.HasPrefix(call.Operation.Name, "LinAlgMatrixMultiply") && len(matrices) >= 3 {
		return productFault(matrices[1], matrices[2], slices.Concat(matrices[:1], matrices[3:]))
	}
	return ""
}

func matrixFault(m dxilmodule.Matrix) string {
	const i8, bfloat = 19, 23 // the types that only matrices have
	if c := m.Component; (c < dxilmodule.I16 || c > dxilmodule.F64) && (c < i8 || c > bfloat) {
		return fmt.Sprintf("whose components cannot be %s", c)
	}
	k, least, most := m.Rows, uint64(4), uint64(128)
	if m.Use == dxilmodule.LeftFactor {
		k = m.Columns
	}
	if m.Scope == dxilmodule.GroupScope {
		least, most = 1, 1024
	}
	if m.Use != dxilmodule.Accumulator && (k < least || k > most) {
		return fmt.Sprintf("whose K is %d, outside %d to %d", k, least, most)
	}
	return ""
}

func productFault(a, b dxilmodule.Matrix, sums []dxilmodule.Matrix) string {
	switch {
	case a.Use != dxilmodule.LeftFactor || b.Use != dxilmodule.RightFactor:
		return "needs an A matrix and then a B matrix"
	case a.Columns != b.Rows:
		return fmt.Sprintf("multiplies %d columns by %d rows", a.Columns, b.Rows)
	}
	for _, sum := range sums {
		switch {
		case sum.Use != dxilmodule.Accumulator:
			return "needs an accumulator matrix for its sum"
		case sum.Rows != a.Rows || sum.Columns != b.Columns:
			return fmt.Sprintf("has a sum of %d x %d for a product of %d x %d", sum.Rows, sum.Columns, a.Rows, b.Columns)
		case a.Scope != b.Scope || a.Scope != sum.Scope || a.Scope != dxilmodule.WaveScope && a.Scope != dxilmodule.GroupScope:
			return "needs matrices that all belong to a wave, or all to a thread group"
		}
	}
	return ""
}
