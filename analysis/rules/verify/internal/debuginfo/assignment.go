package debuginfo

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/internal/facts/metadata"
	"github.com/llegal/llegal/ir"
)

// A !DIAssignID ties the instructions that write a variable to the #dbg_assign records that describe the write.

func checkAssigned(pass *analysis.Pass, in ir.Instr, use metadata.Use) *fault {
	if in.Op() == ir.Alloca || in.Op() == ir.Store || strings.HasPrefix(in.CalleeName(), "llvm.") || use.Kind(pass) != mdnode.DIAssignID {
		return nil
	}
	return faultf(use.Span(), "!DIAssignID is for an alloca, a store or an intrinsic, not for this %s", in.Op())
}

// assignments are the numbers of the nodes that a function's instructions carry, and that its records name.
type assignments struct{ carried, named []uint32 }

func eachAssignment(f *ir.Function, visit func(use metadata.Use, isRecord bool)) {
	for in, uses := range metadata.Instrs(f) {
		use, isRecord := uses.Last(mdnode.AssignID), uses.Operands().Len() >= 6
		if isRecord {
			r, _ := metadata.RecordOf(in, uses)
			use = r.ID
		}
		if use.Form == mdnode.Ref {
			visit(use, isRecord)
		}
	}
}

var assignmentsOf = &analysis.Fact[assignments]{
	Compute: func(_ *analysis.Pass, f *ir.Function) (found assignments) {
		eachAssignment(f, func(use metadata.Use, isRecord bool) {
			if isRecord {
				found.named = append(found.named, use.Value)
			} else {
				found.carried = append(found.carried, use.Value)
			}
		})
		return found
	},
}

// checkSharedAssignments wants the instructions and the records of one assignment to be in one function.
func checkSharedAssignments(pass *analysis.Pass) {
	if !slices.ContainsFunc(pass.Module().Chunks(), carriesAssignment) {
		return
	}
	all, functions := assignmentsOf.All(pass), pass.Module().Functions()
	carriers := newByID[int32](pass.Module()) // one more than the function's position
	for i, own := range all {
		for _, id := range own.carried {
			carriers.set(id, int32(i+1))
		}
	}
	reported := map[int]bool{}
	report := func(id uint32, namer, carrier int) {
		if namer != carrier && carrier >= 0 && !reported[namer] {
			reported[namer] = true
			faultf(findAssignment(functions[namer], id, true), "this record in %s describes an instruction of %s", functions[namer], functions[carrier]).
				see(findAssignment(functions[carrier], id, false), "the instruction is here").report(pass)
		}
	}
	namers := newByID[int32](pass.Module())
	for i, own := range all {
		for _, id := range own.named {
			namers.set(id, int32(i+1))
			report(id, i, int(carriers.of(id))-1)
		}
	}
	for i, own := range all {
		for _, id := range own.carried {
			if namer := namers.of(id); namer != 0 {
				report(id, int(namer)-1, i)
			}
		}
	}
}

func findAssignment(f *ir.Function, id uint32, inRecord bool) (span ir.Span) {
	eachAssignment(f, func(use metadata.Use, isRecord bool) {
		if use.Value == id && isRecord == inRecord && !span.Valid() {
			span = use.Span()
		}
	})
	return span
}

func carriesAssignment(c *ir.Chunk) bool { return c.Outline().Roles.Has(mdnode.AssignID) }
