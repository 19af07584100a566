// Package scalarize splits vector instructions into one instruction per lane.
//
// Instructions that hand vectors to each other are split together, so that lanes flow straight from one to the next.
// A lane is extracted only from a vector that comes from outside, such as a call, and a vector is rebuilt only for a
// user outside. Lanes that nothing reads are not computed.
package scalarize

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/facts/web"
	"github.com/llegal/llegal/ir"
	"github.com/llegal/llegal/ir/flow"
)

const (
	// MaxLanes is the length of the longest vector that is split. It is also the longest that DXIL has.
	MaxLanes = 1024
	// maxGroupLanes cuts a huge web into several fixes, each well within fixes.MaxText.
	maxGroupLanes = 1 << 15
)

// A Group is instructions that are split in one edit. It serves as the key of their fix.
type Group struct {
	instrs []ir.Instr // with the extracts and inserts among them, in the order of the web
	chosen func(ir.Instr) bool
	layout *ir.Layout
	graph  *flow.Graph
	// illegal, if set, is true of the vectors of which nothing may be left.
	illegal func(*ir.Type) bool
	// hasFreeze says that a scalar which every lane reads is frozen first. A target that has no freeze has no undef either.
	hasFreeze bool
	// slots has the addresses of the lanes of each alloca that is split.
	slots map[ir.Instr][]fixes.Value
}

// Groups makes a fact that gives the group of each instruction that is wanted and can be split. Wanted may be true of
// arithmetic, compares, casts, select, phi, freeze, shufflevector, load and store, and of an extractelement or
// insertelement whose index is a variable.
func Groups(wanted func(*analysis.Pass, ir.Instr) bool) *analysis.Fact[map[ir.Instr]*Group] {
	return &analysis.Fact[map[ir.Instr]*Group]{Compute: func(pass *analysis.Pass, f *ir.Function) map[ir.Instr]*Group {
		groups := map[ir.Instr]*Group{}
		chosen := func(in ir.Instr) bool { return groups[in] != nil }
		layout, graph := pass.Layout, analysis.Flow.Of(pass, f)
		splits := func(in ir.Instr) bool {
			return wanted(pass, in) && Widest(in).Len() <= MaxLanes && Obstacle(layout, in) == ""
		}
		for _, w := range web.Find(pass, f, classify) {
			if w.Unknown || !hasLanes(w) || countLanes(w, splits) > fixes.MaxElements {
				continue
			}
			var group *Group
			var lanes uint64
			for _, in := range w.Instrs {
				if group == nil || lanes > maxGroupLanes {
					group, lanes = &Group{chosen: chosen, layout: layout, graph: graph}, 0
				}
				group.instrs = append(group.instrs, in)
				if splits(in) {
					groups[in] = group
				}
				if groups[in] != nil || in.Op() == ir.InsertElement { // an insert may be split along
					lanes += min(Widest(in).Len(), MaxLanes)
				}
			}
		}
		return groups
	}}
}

func classify(t *ir.Type, _ ir.Instr) *ir.Type {
	if !t.IsVector() || t.IsScalable() {
		return nil
	}
	return ir.Void // vectors of all types are one class
}

// hasLanes reports whether there is a place to extract the lanes of each vector in a web.
func hasLanes(w *web.Web) bool {
	for _, in := range w.Instrs {
		for v := range in.Operands() {
			if v.Type().IsVector() && (v.Kind() == ir.ConstantExpr || v.Def().Op().IsTerminator()) {
				return false
			}
		}
	}
	return true
}

func countLanes(w *web.Web, counts func(ir.Instr) bool) (lanes uint64) {
	for _, in := range w.Instrs {
		if counts(in) {
			lanes += Widest(in).Len()
		}
	}
	return lanes
}

// Widest is the longest fixed vector type among an instruction's result and first operand, or nil. Other operands
// never have more lanes.
func Widest(in ir.Instr) *ir.Type {
	var widest *ir.Type
	for _, t := range [...]*ir.Type{in.Type(), in.Operand(0).Type()} {
		if t.IsVector() && !t.IsScalable() && t.Len() > widest.Len() {
			widest = t
		}
	}
	return widest
}

// Obstacle says why splitting an instruction would change its meaning, or is "".
func Obstacle(layout *ir.Layout, in ir.Instr) string {
	switch in.Op() {
	case ir.Load, ir.Store:
		if in.Has(ir.Volatile | ir.Atomic) {
			return "a volatile or atomic access cannot be split"
		}
		if t := in.AccessType(); !address.HasPlainLanes(layout, t) {
			return "lanes of " + t.Elem().String() + " are packed in memory, so they have no addresses of their own"
		}
	case ir.BitCast:
		from, to := in.Operand(0).Type().Scalar(), in.Type().Scalar()
		if from.IsNumber() != to.IsNumber() {
			return "the other type has no lanes"
		}
		if !from.IsNumber() && length(in.Operand(0).Type()) != length(in.Type()) {
			return "only numbers can be cut into lanes, or joined from them"
		}
	}
	return ""
}

// Split rewrites the group.
func (g *Group) Split(e *fixes.Editor) {
	s := &splitter{
		Editor: e, Group: g, split: map[ir.Instr]*vector{}, chains: map[ir.Local]chain{}, extracted: map[laneID]fixes.Value{},
		pinned: map[ir.Instr]fixes.Value{}, addresses: map[ir.Instr]fixes.Value{},
	}
	s.choose()
	s.demand()
	for _, in := range g.instrs {
		if v := s.split[in]; v != nil {
			s.rewrite(in, v)
		} else if s.readsSplitLane(in) {
			s.replaceExtract(in)
		} else if index, fixed := fixedIndex(in); fixed && in.Op() == ir.ExtractElement && (g.illegal != nil || s.readsInsertedLane(in)) {
			s.ReplaceInstr(in, s.lane(in.Operand(0), index))
		}
	}
	for _, in := range g.instrs {
		if v := s.split[in]; v != nil && in.Op() == ir.Phi {
			s.definePhi(in, v)
		}
	}
}
