package common

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/object"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/ir"
)

var PointerMerge = &analysis.Analyzer{
	ID:       "dxil/pointer-merge",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL, target.DXC),
	Step:     phase.Address,
	Doc: analysis.Doc{
		Summary: "A `phi` merges pointers, or a `select` merges groupshared pointers.",
		Detail: "The back end cannot give a `phi` of pointers a pointee type, and the validator must trace each groupshared " +
			"pointer to one variable (`Instr.FailToResloveTGSMPointer`). Pointers into resources and cbuffers are exempt, " +
			"because they are lowered first, but a loop that carries one is a warning (llvm/llvm-project#211121). LLVM 21 " +
			"aborts on any merge of them.\n\nIn final DXIL, a groupshared pointer may come only from a GEP or a " +
			"`bitcast`.",
		Fix: "Safe, when each input is an element of the same one-dimensional array: merge the indices, then write one GEP.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

@tile = internal addrspace(3) global [64 x float] undef, align 4

define float @either(i1 %left, i32 %i, i32 %j) {
  %a = getelementptr inbounds [64 x float], ptr addrspace(3) @tile, i32 0, i32 %i
  %b = getelementptr inbounds [64 x float], ptr addrspace(3) @tile, i32 0, i32 %j
  %chosen = select i1 %left, ptr addrspace(3) %a, ptr addrspace(3) %b
  %x = load float, ptr addrspace(3) %chosen, align 4
  ret float %x
}
`,
	},
	Function: func(pass *analysis.Pass, f *ir.Function) {
		merges := pointerMerges{pass: pass}
		if pass.Target.Family == target.DXIL {
			merges.checkModern(f)
		} else if shader.MustBeLegal(pass) {
			merges.checkFinal(f)
		}
	},
}

// pointerMerges is the state of the check of one function.
type pointerMerges struct {
	pass    *analysis.Pass
	lastPhi ir.Instr // of the block of the latest finding
}

func isGroupsharedPointer(t *ir.Type) bool {
	return t.IsPointer() && t.AddrSpace() == addrspace.DXILGroupshared
}

func (m *pointerMerges) checkModern(f *ir.Function) {
	for merge := range m.pass.Instrs(f, ir.Phi, ir.Select) {
		switch t := merge.Type(); {
		case isGroupsharedPointer(t):
			m.offerIndexMerge(merge, m.pass.Report(merge.Span(), "%s is a %s of groupshared pointers: the validator "+
				"refuses one that it cannot trace to a single variable", merge, merge.Op()))
		case merge.Op() == ir.Phi && t.IsPointer() && t.AddrSpace() != addrspace.DXILCBuffer && shader.PointerMemories.Of(m.pass, f)[merge] != shader.ResourceMemory:
			m.offerIndexMerge(merge, m.pass.Report(merge.Span(), "%s is a phi of pointers: DXIL's pointers are typed, "+
				"and the back end cannot write this one", merge))
		case t.IsPointer() && shader.PointerMemories.Of(m.pass, f)[merge] == shader.ResourceMemory:
			reportResourceMerge(m.pass, merge)
		case t.IsPointer() && verdict.DirectX21(m.pass.Target).Some && selectsUnlikePointers(m.pass, merge):
			m.offerIndexMerge(merge, verdict.ReportIn21(m.pass, merge.Span(), "%s selects between pointers that the back end "+
				"gives other types than their uses", merge))
		}
	}
}

func reportResourceMerge(pass *analysis.Pass, merge ir.Instr) *analysis.Diagnostic {
	if merge.Op() == ir.Phi && headsLoop(pass, merge.Block()) {
		d := pass.Report(merge.Span(), "%s carries a pointer into a resource round a loop: the back end must trace it to one "+
			"operation, and may not finish", merge).As(analysis.Warning)
		return verdict.FailsIn21(pass, d, "aborts")
	}
	return verdict.ReportIn21(pass, merge.Span(), "%s is a %s of pointers into a resource: the back end follows them only "+
		"through GEPs", merge, merge.Op())
}

func headsLoop(pass *analysis.Pass, block ir.Block) bool {
	return loopHeads.Of(pass, block.Function())[block]
}

var loopHeads = &analysis.Fact[map[ir.Block]bool]{Compute: func(pass *analysis.Pass, f *ir.Function) map[ir.Block]bool {
	heads := map[ir.Block]bool{}
	for _, edge := range analysis.Flow.Of(pass, f).RetreatingEdges() {
		heads[edge.To] = true
	}
	return heads
}}

// selectsUnlikePointers reports whether a select has a whole array and an element, or rows, which become elements.
func selectsUnlikePointers(pass *analysis.Pass, merge ir.Instr) bool {
	arrays, elements := 0, 0
	for _, input := range mergeInputs(merge) {
		o, _ := object.AtRoot(pass, input)
		switch {
		case merge.Op() != ir.Select || !o.ValueType().IsArray():
			return false
		case !object.IsDerived(input):
			arrays++
		case input.Def().IndexedType().IsArray():
			return true
		default:
			elements++
		}
	}
	return arrays > 0 && elements > 0
}

func (m *pointerMerges) checkFinal(f *ir.Function) {
	for in := range f.Instrs() {
		if isGroupsharedPointer(in.Type()) && in.Op() != ir.GetElementPtr && in.Op() != ir.BitCast && !m.pass.Faulty(in) {
			m.offerIndexMerge(in, m.pass.Report(in.Span(), "%s comes from %s: the validator refuses a groupshared pointer "+
				"that it cannot trace to its variable (Instr.FailToResloveTGSMPointer)", in, in.Op()))
		}
	}
}

// mergedElements are the inputs of a merge, as elements of one array.
type mergedElements struct {
	array   ir.Operand
	flat    *ir.Type
	indices []fixes.Value
	flags   ir.Flags
}

func mergeInputs(merge ir.Instr) (inputs []ir.Operand) {
	if merge.Op() == ir.Select {
		return []ir.Operand{merge.Operand(1), merge.Operand(2)}
	} else if merge.Op() == ir.Phi {
		for value := range merge.Incoming() {
			inputs = append(inputs, value)
		}
	}
	return inputs
}

func elementsOf(pass *analysis.Pass, merge ir.Instr) (elements mergedElements, ok bool) {
	elements.flags = ir.InBounds
	for _, input := range mergeInputs(merge) {
		array, index := address.Folded(input), fixes.Int(ir.I32, 0)
		gep := array.Def()
		if gep.Op() == ir.GetElementPtr {
			array, index = address.Folded(gep.Pointer()), fixes.Of(gep.Operand(2))
		}
		o, isObject := object.At(pass, array)
		if !isObject || !o.ValueType().IsArray() || object.IsNestedArray(o.ValueType()) || elements.array.Valid() && !array.Same(elements.array) {
			return elements, false
		} else if gep.Op() == ir.GetElementPtr {
			if !object.IsElementGEP(gep, o.ValueType()) || pass.Faulty(gep) {
				return elements, false
			}
			elements.flags &= gep.Flags()
		}
		elements.array, elements.flat, elements.indices = array, o.ValueType(), append(elements.indices, index)
	}
	return elements, elements.array.Valid() && merge.Type() == pass.PointerTo(elements.flat.Elem(), merge.Type().AddrSpace())
}

func (m *pointerMerges) offerIndexMerge(merge ir.Instr, d *analysis.Diagnostic) {
	elements, ok := elementsOf(m.pass, merge)
	if !ok {
		return
	}
	last := merge // the GEP goes after it, or in its place
	if merge.Op() == ir.Phi {
		if m.lastPhi.Block() != merge.Block() {
			for m.lastPhi = merge; m.lastPhi.Next().Op() == ir.Phi; {
				m.lastPhi = m.lastPhi.Next()
			}
		}
		last = m.lastPhi
		if next := last.Next().Op(); next == ir.LandingPad || next == ir.CatchPad || next == ir.CleanupPad || next == ir.CatchSwitch {
			return
		}
	}
	d.Fix("Merge the indices into "+elements.array.String()+" instead", func(e *fixes.Editor) {
		gep := fixes.Format("getelementptr $F$V, $T, i32 0, $T", elements.flags, elements.flat, elements.array, mergeIndices(e, merge, elements.indices))
		if last == merge {
			e.Rewrite(merge, merge.Type(), "$V", gep)
			e.KeepAttachments(merge)
			return
		}
		name := merge.Local().Name()
		if ir.QuoteName(name) != name {
			name = "merged"
		}
		e.ReplaceInstr(merge, e.After(last).Emit(name, merge.Type(), "$V", gep))
	})
}

func mergeIndices(e *fixes.Editor, merge ir.Instr, indices []fixes.Value) fixes.Value {
	if !slices.ContainsFunc(indices, func(index fixes.Value) bool { return index != indices[0] }) {
		return indices[0]
	}
	name := fixes.Hint(merge.Local().Name(), "index")
	if merge.Op() == ir.Select {
		return e.Before(merge).Emit(name, ir.I32, "select $T, $T, $T", merge.Operand(0), indices[0], indices[1])
	}
	var edges []fixes.Text
	for _, block := range merge.Incoming() {
		edges = append(edges, fixes.Format("[ $V, $V ]", indices[len(edges)], block))
	}
	return e.Before(merge).Emit(name, ir.I32, "phi i32 $V", fixes.Join(", ", edges...))
}
