package dxil

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var accessType = &analysis.Analyzer{
	ID:       "dxil/access-type",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL),
	Step:     phase.Access,
	Doc: analysis.Doc{
		Summary: "A scalar is loaded or stored through a struct's address, or has another size than the variable's elements.",
		Detail: "DXIL has typed pointers, so the back end casts the address to the type of the access. The validator " +
			"refuses a cast of a pointer to a struct (`Instr.StructBitCast`), and one between pointees of different sizes " +
			"(`Instr.PtrBitCast`). Reading an `i32` as a `float` is legal.",
		Fix: "Safe, when the struct starts with a scalar of the accessed type: insert an all-zero GEP down to it.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

%Light = type { float, i32 }

@sun = internal global %Light { float 1.0, i32 3 }, align 4

define float @intensity() {
  %x = load float, ptr @sun, align 4
  ret float %x
}
`,
	},
	Function: checkAccessType,
}

func checkAccessType(pass *analysis.Pass, f *ir.Function) {
	for access := range pass.Instrs(f, ir.Load, ir.Store) {
		accessed := access.AccessType()
		if !accessed.IsNumber() {
			continue
		}
		o, ok := rootObject(pass, access.Pointer())
		switch element := innermost(o.valueType()); {
		case !ok || element == accessed:
		case element.IsNumber():
			checkAccessSize(pass, access, o, element)
		case o.valueType().IsStruct() && !isDerived(access.Pointer()):
			reportStructAccess(pass, access, o)
		}
	}
}

func checkAccessSize(pass *analysis.Pass, access ir.Instr, o object, element *ir.Type) {
	size, _ := pass.Layout.Size(access.AccessType())
	if own, _ := pass.Layout.Size(element); size != own {
		pass.Report(access.Span(), "%s of %s in %s, which holds %s: their sizes are %d and %d bytes, and the validator "+
			"refuses the pointer cast between them", access.Op(), access.AccessType(), o, element, size, own).
			See(o.span(), "%s is defined here", o)
	}
}

func reportStructAccess(pass *analysis.Pass, access ir.Instr, o object) {
	d := pass.Report(access.Span(), "%s of %s straight through %s, which is %s: without a GEP to the field the back end "+
		"casts the pointer, which the validator refuses", access.Op(), access.AccessType(), o, o.valueType()).
		See(o.span(), "the struct is defined here")
	if levels, ok := levelsDownTo(access.AccessType(), o.valueType()); ok {
		d.Fix("Insert GEP", func(e *fixes.Editor) { insertZeroGEP(e, access, o.valueType(), levels) })
	}
}
