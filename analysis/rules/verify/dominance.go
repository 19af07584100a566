package verify

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
	"github.com/llegal/llegal/ir/flow"
)

var dominance = &analysis.Analyzer{
	ID:       "verify/dominance",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A value that is used where it may not have been computed.",
		Detail: "Every path from the entry to a use must pass the definition. A phi uses its value at the end of the " +
			"incoming block, and the result of an `invoke` exists only on its normal edge. Unreachable code and metadata " +
			"are exempt. Each value is reported at its first such use.",
		Example: "define i32 @f(i32 %x) {\n  %a = add i32 %b, 1\n  %b = mul i32 %x, 2\n  ret i32 %a\n}\n",
	},
	Function: checkDominance,
}

func checkDominance(pass *analysis.Pass, f *ir.Function) {
	var graph *flow.Graph
	var reported map[ir.Local]bool
	for _, v := range distantUses(f, make([]ir.Operand, 0, 64)) {
		if graph == nil {
			if !isWhole(f) {
				return
			}
			graph = flowOf(pass, f)
		}
		def, at := v.Def(), placeOfUse(v)
		if !at.Valid() || reaches(graph, def, v, at) || pass.Faulty(v.User()) {
			continue
		} else if reported == nil {
			reported = repeatedLocals(f)
		}
		if !reported[v.Local()] {
			reported[v.Local()] = true
			reportUndominated(pass, v, def, at)
		}
	}
}

func distantUses(f *ir.Function, uses []ir.Operand) []ir.Operand {
	entry := f.Block(0)
	for v := range f.Operands() {
		if v.Kind() == ir.LocalRef && isDistant(v, entry) {
			uses = append(uses, v)
		}
	}
	return uses
}

// isDistant is true of the use of a result, unless it follows its definition in that block or the entry has the definition.
func isDistant(v ir.Operand, entry ir.Block) bool {
	def := v.Def()
	if !def.Valid() || v.InMetadata() {
		return false
	}
	at, home := placeOfUse(v), def.Block()
	return def.Op() == ir.Invoke || !def.Precedes(at) || home != entry && home != at.Block()
}

// flowOf shares only a large graph with the other rules, because the cache would keep one of every function alive.
func flowOf(pass *analysis.Pass, f *ir.Function) *flow.Graph {
	const manyBlocks = 1 << 10
	if f.NumBlocks() >= manyBlocks {
		return analysis.Flow.Of(pass, f)
	}
	return flow.New(f)
}

// placeOfUse is the instruction before which v must be known: its user, or for a phi the incoming branch.
func placeOfUse(v ir.Operand) ir.Instr {
	user := v.User()
	if user.Op() == ir.Phi {
		return user.Operand(v.Index() + 1).Block().Last()
	}
	return user
}

func reaches(graph *flow.Graph, def ir.Instr, v ir.Operand, at ir.Instr) bool {
	if def == at && v.User().Op() == ir.Phi {
		return def.Op() != ir.Invoke || v.User().Block() == normalDestination(def) || !graph.Reachable(at.Block())
	} else if def.Op() != ir.Invoke || !graph.Reachable(at.Block()) {
		return graph.Available(def.Local(), at)
	}
	normal := normalDestination(def)
	if !graph.Dominates(normal, at.Block()) {
		return false
	}
	for pred := range normal.Predecessors() {
		if pred != def.Block() && !graph.Dominates(normal, pred) {
			return false
		}
	}
	return true
}

func normalDestination(invoke ir.Instr) ir.Block {
	return invoke.Operand(invoke.NumOperands() - 2).Block()
}

func reportUndominated(pass *analysis.Pass, v ir.Operand, def, at ir.Instr) {
	switch {
	case def == v.User() && def.Op() != ir.Phi:
		pass.Report(v.Span(), "%s is computed from itself, which only a phi can be", v)
	case def.Block() == at.Block() && def != at:
		pass.Report(v.Span(), "%s is used before it is defined", v).See(def.Span(), "it is defined here")
	default:
		pass.Report(v.Span(), "%s does not dominate this use: a path reaches %s without computing it in %s", v, at.Block(), def.Block()).
			See(def.Span(), "it is defined here")
	}
}
