package final

import (
	"fmt"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/object"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var Bitcast = &analysis.Analyzer{
	ID:       "dxil/bitcast",
	Severity: analysis.Error,
	Applies:  target.In(target.DXC),
	Step:     phase.Access,
	Doc: analysis.Doc{
		Summary: "A `bitcast` changes the size of a pointee, or involves a struct or a minimum-precision type.",
		Detail: "DXIL can only reinterpret numbers of one size. Pointees must have the same size and, outside libraries, " +
			"cannot be structs. Without native 16-bit types (flag bit 23), `half` and `i16` only promise a minimum " +
			"precision, and have no bits to reinterpret. From shader model 6.6 a cast to `i8*` is left alone, for " +
			"lifetime markers.",
		Fix: "Safe: a cast from an array or a struct to its first element becomes a GEP with zero indices.",
		Example: pixelExample(`define void @main() {
  %taps = alloca [4 x float], align 4
  %first = bitcast [4 x float]* %taps to float*
  store float 1.0, float* %first, align 4
  ret void
}
`),
	},
	Function: inFinalFunction(checkFinalBitcast),
}

func checkFinalBitcast(pass *analysis.Pass, f *ir.Function) {
	for cast := range pass.Instrs(f, ir.BitCast) {
		from, to := cast.Operand(0).Type(), cast.Type()
		fault := bitcastFault(pass, from, to)
		if fault == "" {
			continue
		}
		d := pass.Report(cast.Span(), "bitcast from %s to %s %s: the validator refuses it", from, to, fault)
		if levels, found := object.LevelsDownTo(to.Pointee(), from.Pointee()); found && levels > 0 && hasBytes(pass, from.Pointee()) {
			d.Fix("Replace with a GEP to the first element", func(e *fixes.Editor) {
				e.Rewrite(cast, to, "getelementptr inbounds $V, $T, i32 0$V", from.Pointee(), cast.Operand(0), strings.Repeat(", i32 0", levels))
			})
		}
	}
}

func bitcastFault(pass *analysis.Pass, from, to *ir.Type) string {
	profile := dxilmodule.ProfileOf(pass)
	if !profile.Known() || profile.AtLeast(6) && to.Pointee() == ir.I8 && to.AddrSpace() == 0 {
		return ""
	}
	if from.IsPointer() {
		from, to = from.Pointee(), to.Pointee()
		fromSize, sized := pass.Layout.Size(from)
		if toSize, alsoSized := pass.Layout.Size(to); !sized || !alsoSized {
			return ""
		} else if fromSize != toSize {
			return fmt.Sprintf("turns a pointee of %d bytes into one of %d", fromSize, toSize)
		}
	}
	flags, known := dxilmodule.Of(pass).Flags()
	for _, t := range []*ir.Type{from, to} {
		for t.IsArray() {
			t = t.Elem()
		}
		if t.IsStruct() && !profile.IsLibrary() {
			return "reinterprets a struct"
		} else if size, sized := pass.Layout.StoreSize(t); sized && size < 4 && known && flags&dxilmodule.NativeLowPrecision == 0 {
			return fmt.Sprintf("reinterprets %s, which has no fixed width without native 16-bit types", t)
		}
	}
	return ""
}

// hasBytes is false of an empty array, whose first element would be out of bounds.
func hasBytes(pass *analysis.Pass, t *ir.Type) bool {
	size, _ := pass.Layout.Size(t)
	return size > 0
}
