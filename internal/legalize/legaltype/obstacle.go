package legaltype

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/web"
	"github.com/llegal/llegal/internal/legalize/aggregate"
	"github.com/llegal/llegal/internal/legalize/expand"
	"github.com/llegal/llegal/internal/legalize/narrow"
	"github.com/llegal/llegal/internal/legalize/scalarize"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

func (l Legal) firstObstacle(layout *ir.Layout, w *web.Web, slots map[ir.Instr]bool) (in ir.Instr, why string) {
	for _, in := range w.Instrs {
		if slots[in.Pointer().Def()] && l.operandObstacle(in, w.Class) == "" { // its layout is of no concern
			continue
		}
		if why := l.obstacle(layout, in, w.Class); why != "" {
			return in, why
		}
	}
	return ir.Instr{}, ""
}

// obstacle says what keeps an instruction of a web from being rewritten, or is "".
func (l Legal) obstacle(layout *ir.Layout, in ir.Instr, class *ir.Type) string {
	if why := l.operandObstacle(in, class); why != "" {
		return why
	}
	switch op := in.Op(); {
	case op == ir.Ret:
		return "is returned"
	case op.IsCall():
		if !intrinsic.IsLifetimeMarker(in.CalleeName()) && (class != vectors || !scalarize.IsLaneWise(in)) {
			return "is an argument or the result of a call"
		}
	case in.Has(ir.Atomic) || op == ir.AtomicRMW || op == ir.CmpXchg:
		return "is accessed atomically"
	case class == ir.I8 && in.AccessType() == ir.I8:
		return "is in memory whose layout would change"
	case op == ir.ExtractValue || op == ir.InsertValue:
		return "is a member of an aggregate"
	case class != vectors && l.typeIn(in, vectors) != vectors:
		return "meets a vector that must be split first"
	case !op.IsPure() && op != ir.Phi && op != ir.Switch && op != ir.Load && op != ir.Store && op != ir.Alloca:
		return "takes part in this " + op.String()
	}
	switch class {
	case vectors:
		return scalarize.WebObstacle(layout, in)
	case wideIntegers:
		return narrow.Obstacle(layout, in, l.Word)
	}
	if in.Op() == ir.BitCast && (in.Type().ByteBits() > 0 || in.Operand(0).Type().ByteBits() > 0) {
		return "is cast to or from a byte type"
	}
	return ""
}

func (l Legal) operandObstacle(in ir.Instr, class *ir.Type) string {
	tooLarge := func(t *ir.Type) bool {
		return t.IsVector() && t.Len() > scalarize.MaxLanes || t.Bits() > narrow.MaxBits
	}
	if tooLarge(l.typeIn(in, class)) {
		return "is too large"
	}
	for v := range in.Operands() {
		switch {
		case l.classOf(v.Type()) != class:
		case tooLarge(v.Type()):
			return "is too large"
		case v.Local().IsParam():
			return "is a parameter"
		case v.Kind() == ir.ConstantExpr:
			return "is a constant expression here"
		}
	}
	return ""
}

// offerFirstStep offers what removes the obstacle of a web.
func (l *Legalizer) offerFirstStep(pass *analysis.Pass, d *analysis.Diagnostic, p *plan) {
	in, legal := p.obstacle, l.legal(pass.Target)
	crossesHeader := in.Op() == ir.Ret
	for v := range in.Operands() {
		crossesHeader = crossesHeader || v.Local().IsParam() && legal.classOf(v.Type()) == p.Class
	}
	callee, lanes := pass.GlobalOf(in.Callee()), l.plans.Of(pass, in.Function())[member{in, vectors}]
	switch {
	case crossesHeader:
		l.offerSignature(pass, d, in.Function().Global)
	case callee.IsFunction() && callee.Defined:
		l.offerSignature(pass, d, callee)
	case lanes != nil && lanes.isReady():
		d.Offer(l.fix(pass, lanes))
	case lanes != nil && lanes != p && lanes.obstacle.Valid():
		l.offerFirstStep(pass, d, lanes)
	case legal.isPacked(in):
		l.offerPacking(pass, d, p)
	case aggregate.SplitsAway(pass, in):
		aggregate.OfferSplit(pass, d, in)
	default:
		l.offerExpansions(pass, d, p.Instrs)
	}
}

// An expansionKey names the expansion of all the intrinsics in a web, by its first instruction.
type expansionKey ir.Instr

// offerExpansions writes out the intrinsics that the instructions call or extract from, all in one fix. Those that work
// lane by lane are left to be split with their vectors.
func (l *Legalizer) offerExpansions(pass *analysis.Pass, d *analysis.Diagnostic, instrs []ir.Instr) {
	var safe, unsafe []fixes.Fix
	var expanded []ir.Instr
	seen := map[ir.Instr]bool{}
	for _, call := range instrs {
		if call.Op() == ir.ExtractValue {
			call = call.Operand(0).Def()
		}
		if call.Op() != ir.Call || seen[call] || scalarize.IsLaneWise(call) {
			continue
		}
		seen[call] = true
		switch fix, found := expand.Call(call, l.writable(pass)); {
		case found && fix.Unsafe:
			unsafe = append(unsafe, fix)
		case found:
			safe, expanded = append(safe, fix), append(expanded, call)
		}
	}
	if len(safe) == 0 && len(unsafe) > 0 {
		d.Offer(unsafe[0])
	}
	if len(safe) == 0 {
		return
	}
	d.Offer(fixes.Fix{Title: "Write out the intrinsics on it", Key: expansionKey(instrs[0]), Apply: func(e *fixes.Editor) {
		for _, fix := range safe {
			fix.Apply(e)
		}
		deleteDeclarations(e, expanded)
	}})
}
