package backend

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/legalize/forward"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

func isHandle(t *ir.Type) bool {
	return t.Kind() == ir.TargetType && t.Name() != "dx.Layout" && t.Name() != "dx.Padding"
}

func holdsHandle(t *ir.Type) bool { return t.Find(isHandle) != nil }

func isBinding(call ir.Instr) bool {
	callee := call.CalleeName()
	return intrinsic.Is(callee, shader.ResourceIntrinsics+".handlefrombinding") || intrinsic.Is(callee, shader.ResourceIntrinsics+".handlefromimplicitbinding")
}

// isFixedBinding reports whether a call gives the same handle wherever it is made.
func isFixedBinding(pass *analysis.Pass, call ir.Instr) bool {
	return isBinding(call) && address.CanRebind(pass, call)
}

// handleAt gives a handle where an instruction stands. One that is not available there must be a fixed binding.
func handleAt(pass *analysis.Pass, b fixes.Builder, handle ir.Operand, at ir.Instr) fixes.Value {
	if isAvailable(pass, handle, at) {
		return fixes.Of(handle)
	}
	return b.Emit(fixes.Hint(handle.Name(), "again"), handle.Type(), "$V", handle.Def().BodySpan())
}

func isAvailable(pass *analysis.Pass, v ir.Operand, at ir.Instr) bool {
	return !v.Local().Valid() || v.Local().Function() == at.Function() && analysis.Flow.Of(pass, at.Function()).Available(v.Local(), at)
}

// An origin is a handle, or else a choice between two origins.
type origin struct {
	handle, condition ir.Operand
	arms              [2]*origin
}

// An originSearch follows a handle back through memory, in which it may have been copied as an integer.
type originSearch struct {
	variables *forward.Finder
	wanted    *ir.Type
	effort    int
}

// of is nil if the origin is not known. isCurrent says that the latest value of v is meant.
func (s *originSearch) of(v ir.Operand, isCurrent bool) *origin {
	def := v.Def()
	s.effort--
	switch {
	case s.effort < 0:
		return nil
	case def.Op() == ir.Load:
		return s.ofLoad(def, isCurrent)
	case v.Type() == s.wanted && (isCurrent || isFixedBinding(s.variables.Pass, def)):
		return &origin{handle: v}
	case def.Op() != ir.Select || !isCurrent:
		return nil
	}
	arms := [2]*origin{s.of(def.Operand(1), true), s.of(def.Operand(2), true)}
	if arms[0] == nil || arms[1] == nil {
		return nil
	}
	return &origin{condition: def.Operand(0), arms: arms}
}

func (s *originSearch) ofLoad(load ir.Instr, isCurrent bool) (found *origin) {
	variable := s.variables.At(load.Pointer())
	if variable == nil {
		return nil
	}
	stores, isLatest := variable.Sources(load)
	for _, store := range stores {
		next := s.of(store.Operand(0), isCurrent && isLatest)
		if next == nil || found != nil && found.handle.Def().BodySpan().Text() != next.handle.Def().BodySpan().Text() {
			return nil
		}
		found = next
	}
	return found
}

func offerStoredHandle(variables *forward.Finder, d *analysis.Diagnostic, load ir.Instr) {
	const effort = 256
	search := originSearch{variables, load.Type(), effort}
	if found := search.ofLoad(load, true); found != nil {
		d.Fix("Use the handle that was stored", func(e *fixes.Editor) { e.ReplaceInstr(load, found.write(variables.Pass, e.Before(load), load)) })
	}
}

func (o *origin) write(pass *analysis.Pass, b fixes.Builder, at ir.Instr) fixes.Value {
	if o.handle.Valid() {
		return handleAt(pass, b, o.handle, at)
	}
	return b.Emit("chosen", at.Type(), "select $T, $T, $T", o.condition, o.arms[0].write(pass, b, at), o.arms[1].write(pass, b, at))
}
