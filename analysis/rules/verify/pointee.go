package verify

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/reading"
	"github.com/llegal/llegal/internal/llvm/construct"
	"github.com/llegal/llegal/ir"
)

// pointee has no check of its own: every rule that compares types hands it the faults that are only in a pointee.
var pointee = &analysis.Analyzer{
	ID:       "verify/pointee",
	Severity: analysis.Warning,
	Doc: analysis.Doc{
		Summary: "A typed pointer that points to another type than its use needs.",
		Detail: "LLVM 15 and older refuse it. Later releases read every pointer as `ptr` and accept it, so this is a warning " +
			"unless a release is named. It is an error for the triple `dxil-ms-dx`, which only DXC's LLVM 3.7 reads. A buffer with one `ptr` has no pointees.",
		Fix:     "Unsafe, because it guesses: where an operand's stated type is not that of its definition, write the latter.",
		Example: "define float @read(i32* %p) {\n  %x = load float, i32* %p\n  ret float %x\n}\n",
	},
}

// ignoresPointees reports whether every named release reads a typed pointer as ptr.
func ignoresPointees(pass *analysis.Pass) bool {
	return reading.Named(pass) && reading.Allows(pass, construct.WrongPointee) && pass.Target.Family != target.DXC
}

func asPointeeFinding(pass *analysis.Pass, d *analysis.Diagnostic) {
	d.Rule = pointee
	switch refusal, refused := reading.Refused(pass, construct.WrongPointee); {
	case pass.Target.Family == target.DXC:
	case refused:
		d.As(refusal.Severity).Message += "; " + refusal.String()
	default:
		d.As(analysis.Warning).Message += "; LLVM 15 and older refuse that"
	}
}

// pointsTo checks the pointee of a typed pointer against the type that its user reads, writes or indexes.
func pointsTo(pointer ir.Operand, wanted *ir.Type) *fault {
	actual := pointer.Type().Scalar().Pointee()
	if !differ(actual, wanted) {
		return nil
	}
	return pointeeFault(pointer, wanted, actual)
}

func pointeeFault(pointer ir.Operand, wanted, actual *ir.Type) *fault {
	f := faultf(pointer.FullSpan(), "%s of %s through %s, which points to %s", pointer.User().Op(), wanted, pointer, actual)
	f.onlyPointee = true
	return f
}
