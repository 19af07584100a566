// Package pointee deduces what each opaque pointer points to, after the model of LLVM's SPIR-V back end but whatever
// the order of functions. [Of] gives the answer and [Explain] its grounds.
//
// The first of these steps that gives an answer wins:
//
//  1. What the definition declares: an alloca, a global, a GEP, byval and its kin, a typed pointer.
//  2. The first use of a parameter, an inttoptr, or the result of a call with no body.
//  3. The operands: of a cast, phi, select or ret, the callee of a call, the slot of a load.
//  4. The first use of any other value, with byte GEPs last, and then step 3 again.
//  5. The neighbours: what the value flows into, is compared with, is passed as, or is given by a caller.
//  6. The default, i8.
//
// Steps 1 and 2 need one function only. They are part of its graph, which also records how its pointers meet. The
// other steps are solved across graphs, but only for the nodes that can affect the pointer in question.
package pointee

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

// A Pointee is what a pointer points to.
type Pointee struct {
	// Type is nil for what is no scalar pointer, or has an error. A slot that is known to hold a pointer to i32 has the
	// typed pointer i32* here, even if the module's pointers are opaque.
	Type *ir.Type
	// Default marks the i8 of a pointer that nothing says anything about.
	Default bool
}

// Of is the pointee of a parameter or an instruction's result.
func Of(pass *analysis.Pass, local ir.Local) Pointee { return localSubject(pass, local).pointee() }

// A subject is a pointer that is asked about. Either settled is its pointee, or a cell of solution has that.
type subject struct {
	settled  *ir.Type
	solution *solution
	cell     int32
}

func (s subject) pointee() Pointee {
	if s.solution == nil {
		return Pointee{Type: s.settled}
	} else if t := s.solution.cell(s.cell).typ; t != nil {
		return Pointee{Type: t}
	}
	return Pointee{Type: ir.I8, Default: true}
}

func localSubject(pass *analysis.Pass, local ir.Local) subject {
	if t := local.Type(); !t.IsPointer() || t.Pointee() != nil {
		return subject{settled: t.Pointee()}
	}
	g := graphs.Of(pass, local.Function())
	return nodeSubject(pass, g, g.nodeOf(local))
}

func resultSubject(pass *analysis.Pass, f *ir.Function) subject {
	if t := f.ValueType.Result(); !t.IsPointer() || t.Pointee() != nil {
		return subject{settled: t.Pointee()}
	}
	g := graphs.Of(pass, f)
	return nodeSubject(pass, g, g.result)
}

func nodeSubject(pass *analysis.Pass, g *graph, n int32) subject {
	if n == noNode {
		return subject{}
	} else if g.nodes[n].final {
		return subject{settled: g.nodes[n].typ}
	}
	s := moduleSolution.Of(pass)
	return subject{solution: s, cell: s.solveNode(g, n)}
}

func globalSubject(pass *analysis.Pass, g *ir.Global) subject {
	t, _ := globalPointee(pass, g)
	if !isSlot(t) {
		return subject{settled: t}
	}
	s := moduleSolution.Of(pass)
	return subject{solution: s, cell: s.solveSlot(symbol{nameOf(pass, g.Name), t})}
}
