package scalarize

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/facts/web"
	"github.com/llegal/llegal/internal/legalize/slot"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// WebObstacle says what keeps an instruction from being split by [SplitWeb], or is "".
func WebObstacle(layout *ir.Layout, in ir.Instr) string {
	for v := range in.Operands() {
		if v.Type().IsVector() && (v.Kind() == ir.ConstantExpr || v.Def().Op().IsTerminator()) {
			return "meets a vector whose lanes cannot be read"
		}
	}
	switch in.Op() {
	case ir.Load, ir.Store:
		t := in.AccessType()
		inBytes := t.Elem().IsNumber() && t.Elem().Bits()%8 == 0 && in.Pointer().Type().Pointee() == nil
		if !address.HasPlainLanes(layout, t) && !inBytes {
			return "is in memory, where its lanes have no addresses of their own"
		}
	case ir.BitCast:
		if Obstacle(layout, in) != "" {
			return "is cast to or from a type with no lanes"
		}
	}
	return ""
}

// SplitWeb leaves nothing of a web of illegal vectors. None of them may be a parameter, be returned, be a member of an
// aggregate, or meet a call that is not [IsLaneWise]. An alloca among its instructions must be a slot.
func SplitWeb(e *fixes.Editor, pass *analysis.Pass, w *web.Web, illegal func(*ir.Type) bool, hasFreeze bool) {
	chosen := map[ir.Instr]bool{}
	g := &Group{layout: pass.Layout, graph: analysis.Flow.Of(pass, w.Instrs[0].Function()), illegal: illegal, slots: map[ir.Instr][]fixes.Value{}}
	g.hasFreeze = hasFreeze
	g.chosen = func(in ir.Instr) bool { return chosen[in] }
	for _, in := range w.Instrs {
		switch _, fixed := fixedIndex(in); {
		case in.Op() == ir.Alloca:
			names := make([]string, in.StatedType().Len())
			for index := range names {
				names[index] = laneName(in.Local(), index)
			}
			g.slots[in] = slot.Split(e, in, in.StatedType().Elem(), names)
		case intrinsic.IsLifetimeMarker(in.CalleeName()):
			e.Erase(in)
		case g.graph.Reachable(in.Block()):
			g.instrs, chosen[in] = append(g.instrs, in), !fixed || in.Op() != ir.ExtractElement
		case in.Local().Valid() && !illegal(in.Type()):
			e.ReplaceInstr(in, e.Undefined(in.Type()))
		default:
			e.Erase(in)
		}
	}
	g.Split(e)
}

func (g *Group) isIllegal(t *ir.Type) bool { return g.illegal != nil && g.illegal(t) }

func (s *splitter) laneGEP(in ir.Instr, index int) fixes.Value {
	var operands []fixes.Value
	for v := range in.Operands() {
		operands = append(operands, s.lane(v, index))
	}
	return s.Before(in).Emit(laneName(in.Local(), index), in.Type().Elem(),
		"getelementptr $F$V, $V", in.Flags(), in.StatedType(), fixes.List(operands...))
}
