package spirv

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

var sunkAddress = &analysis.Analyzer{
	ID:       "spirv/sunk-address",
	Severity: analysis.Error,
	Applies:  inShaders,
	Step:     phase.Shield,
	Doc: analysis.Doc{
		Summary: "At -O2, llc copies an address to another block as a byte offset.",
		Detail: "The pass CodeGenPrepare moves a GEP with constant indices into each block that accesses memory " +
			"through it, and writes the copy in bytes. From a global that copy is a constant expression, which llc cannot " +
			"compile. A constant GEP meets the same end outside the entry block, because llc first moves it there. From " +
			"any other base, the copy is reported only if it does not lead back to the member.",
		Fix: "Safe: compute the address again beside the access, where that pass leaves it alone.",
		Example: shaderTriple + `
@tile = internal addrspace(3) global [4 x i32] poison

define void @main() #0 {
entry:
  %id = call i32 @llvm.spv.flattened.thread.id.in.group()
  %leads = icmp eq i32 %id, 0
  br i1 %leads, label %write, label %done

write:
  store i32 9, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @tile, i64 8)
  br label %done

done:
  ret void
}

declare i32 @llvm.spv.flattened.thread.id.in.group()
` + computeEntry,
	},
	Function: checkSunkAddresses,
}

func checkSunkAddresses(pass *analysis.Pass, f *ir.Function) {
	if f.NumBlocks() < 2 || !model.Uses(pass, optimizing(pass, f)) {
		return
	}
	sunk := map[ir.Block][]ir.Instr{}
	for access := range pass.Instrs(f, accessOpcodes...) {
		if !isSunk(access) {
			continue
		}
		e, doubtful := sinkingOf(pass, access)
		if !model.Uses(pass, e.affects()|doubtful) {
			continue
		}
		block := access.Block()
		sunk[block] = append(sunk[block], access)
		e.at(access).MayFailIn(doubtful).Report(pass, "the address of this %s is computed in another block: it is copied here as a byte offset from %s, which a shader cannot follow",
			access.Op(), address.Locate(pass, access.Pointer()).Base).
			Offer(fixes.Fix{Title: "Compute the address in this block", Key: sinkKey{block}, Apply: func(e *fixes.Editor) { repeatAddresses(e, sunk[block]) }})
	}
}

type sinkKey struct{ block ir.Block }

// The limits of CodeGenPrepare's addressing modes.
const (
	maxSunkGEPs   = 5
	maxSunkOffset = 1<<16 - 2
)

// constantSteps are the GEPs with constant indices that end in a pointer, the last first. It stops at one too many.
func constantSteps(pointer ir.Operand) (steps []ir.Instr) {
	for gep := pointer.Def(); gep.Op() == ir.GetElementPtr && len(steps) <= maxSunkGEPs; gep = gep.Pointer().Def() {
		for i := 1; i < gep.NumOperands(); i++ {
			if _, constant := gep.Operand(i).Int(); !constant {
				return steps
			}
		}
		steps = append(steps, gep)
	}
	return steps
}

func isSunk(access ir.Instr) bool {
	steps := constantSteps(access.Pointer())
	return len(steps) <= maxSunkGEPs && slices.ContainsFunc(steps, func(gep ir.Instr) bool {
		if gep.IsConstant() {
			return !isAllZero(gep) && access.Block().Index() != 0
		}
		return !isAllZero(gep) && gep.Block() != access.Block()
	})
}

// sinkingOf is what comes of an access whose address is written as bytes from its base.
func sinkingOf(pass *analysis.Pass, access ir.Instr) (e effect, doubtful backend.Set) {
	place := address.Locate(pass, access.Pointer())
	base := declarations.Of(pass, place.Base).optimized.resolve(pass)
	member, stranded := memberAtOffset(pass.Layout, base, place.Offset)
	switch {
	case place.Offset == 0 || max(place.Offset, -place.Offset) > maxSunkOffset:
		return effect{}, backend.None
	case place.Base.Local().IsParam():
		return effect{}, backend.O2
	case base == nil:
		return effect{}, backend.None
	case base == ir.I8:
		return effect{wrong: backend.O2}, backend.None
	case takesTypeFromUse(pass.GlobalOf(place.Base)) && access.AccessType() == ir.I8:
		return effect{}, backend.O2
	case pass.GlobalOf(place.Base) != nil || stranded:
		return effect{fails: backend.O2}, backend.None
	}
	return judgeAccess(access, member).only(backend.O2), backend.None
}

// repeatAddresses gives the accesses of one block their own copies of the constant steps.
func repeatAddresses(e *fixes.Editor, accesses []ir.Instr) {
	copies := map[fixes.Text]fixes.Value{}
	for _, access := range accesses {
		steps := constantSteps(access.Pointer())
		base := steps[len(steps)-1].Pointer()
		pointer := fixes.Of(base)
		for _, gep := range slices.Backward(steps) {
			text := fixes.Format("getelementptr $F$V, $T", gep.Flags(), gep.StatedType(), pointer)
			for _, index := range gep.Indices() {
				text = fixes.Format("$V, $T", text, index)
			}
			if !copies[text].Valid() {
				copies[text] = e.Before(access).Emit(fixes.Hint(base.Name(), "gep"), gep.Type(), "$V", text)
			}
			pointer = copies[text]
		}
		e.Replace(access.Pointer(), pointer)
	}
}
