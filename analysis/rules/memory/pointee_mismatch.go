package memory

import (
	"fmt"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/pointee"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var pointeeMismatch = &analysis.Analyzer{
	ID:       "spirv/pointee-mismatch",
	Severity: analysis.Warning,
	Applies:  target.In(target.Kernel),
	Step:     phase.Cast,
	Doc: analysis.Doc{
		Summary: "Pointers that meet in a `phi`, `select`, `icmp`, `ret` or call point to different types.",
		Detail: "SPIR-V pointers are typed, so llc deduces a pointee for each and inserts `OpBitcast` where two disagree " +
			"(llvm/llvm-project#109660). Only pointees that the text declares, or that a parameter's first use gives, are " +
			"compared. Byte GEPs, loaded pointers, `null`, and an aggregate passed as its first member are ordinary compiler " +
			"output and are not reported.\n\n" +
			"At -O0 llc fails if a phi lists a value that needs a cast twice for one block, as after a `switch`. llc casts each " +
			"entry separately, and aborts. There, byte GEPs, first members and `null` need the cast too. It stays a warning " +
			"if llc's answer may depend on the order of functions, as for a call's result.",
		Fix: "Safe: write the cast, as a GEP of the wanted type whose only index is 0. llc ignores `bitcast ptr to ptr`. " +
			"`instsimplify` and `llc -O2` delete such a GEP, so apply this fix last. There is none for a type that SPIR-V lacks.",
		Example: `target triple = "spirv64-unknown-unknown"

@count = addrspace(1) global i32 0
@scale = addrspace(1) global float 1.0

define i32 @bits(i1 %whole) {
  %p = select i1 %whole, ptr addrspace(1) @count, ptr addrspace(1) @scale
  %x = load i32, ptr addrspace(1) %p, align 4
  ret i32 %x
}
`,
	},
	Function: checkPointeeMismatch,
}

const needsBitcast = "SPIR-V pointers are typed, so the back end must insert a bitcast"

// A typedUse is an operand with a pointee: the one that it has, or the one that it is to be cast to.
type typedUse struct {
	ir.Operand
	pointee *ir.Type
}

// A mismatchCheck asks for a pointee only once two pointers meet, which in many functions is never.
type mismatchCheck struct {
	pass     *analysis.Pass
	f        *ir.Function
	firm     *pointee.Firm
	firstRet ir.Operand // the first with a pointee, or else the latest
}

func (c *mismatchCheck) typed(v ir.Operand) typedUse { return typedUse{v, c.firm.Of(v)} }

func checkPointeeMismatch(pass *analysis.Pass, f *ir.Function) {
	if pass.TypedPointers() {
		return
	}
	c := mismatchCheck{pass: pass, f: f, firm: pointee.FirmIn(pass, f)}
	for in := range pass.Instrs(f, ir.Phi, ir.Select, ir.ICmp, ir.Ret, ir.Call, ir.Invoke) {
		switch op := in.Op(); {
		case op == ir.Phi && in.Type().IsPointer():
			c.checkPhi(in)
		case op == ir.Select && in.Type().IsPointer():
			c.checkPair(in, "selects between", in.Operand(1), in.Operand(2))
		case op == ir.ICmp && in.Operand(0).Type().IsPointer():
			c.checkPair(in, "compares", in.Operand(0), in.Operand(1))
		case op == ir.Ret && in.Operand(0).Type().IsPointer():
			c.checkRet(in)
		case op.IsCall():
			c.checkCall(in)
		}
	}
}

// leads reports whether inner is outer, or its first member at some depth. All pointers count as one type.
func leads(inner, outer *ir.Type) bool {
	member, _ := address.LeadingMember(outer, func(t *ir.Type) bool { return t == inner || t.IsPointer() && inner.IsPointer() })
	return member != nil
}

func conflict(a, b *ir.Type) bool { return a != nil && b != nil && !leads(a, b) && !leads(b, a) }

func (c *mismatchCheck) checkPair(in ir.Instr, verb string, x, y ir.Operand) {
	if first, second := c.typed(x), c.typed(y); conflict(first.pointee, second.pointee) {
		offerCasts(c.reportPair(in, verb, first, second), typedUse{y, first.pointee})
	}
}

func (c *mismatchCheck) reportPair(in ir.Instr, verb string, first, second typedUse) *analysis.Diagnostic {
	d := c.pass.Report(in.Span(), "%s %s %s, which points to %s, and %s, which points to %s: %s",
		in, verb, first.Operand, first.pointee, second.Operand, second.pointee, needsBitcast)
	return c.seeDefinition(c.seeDefinition(d, first), second)
}

func (c *mismatchCheck) seeDefinition(d *analysis.Diagnostic, v typedUse) *analysis.Diagnostic {
	span := v.Local().NameSpan()
	if g := c.pass.GlobalOf(v.Operand); g != nil {
		span = g.NameSpan()
	}
	return d.See(span, "%s points to %s", v.Operand, v.pointee)
}

func (c *mismatchCheck) checkRet(ret ir.Instr) {
	if first := c.typed(c.firstRet); first.pointee == nil {
		c.firstRet = ret.Operand(0)
	} else if returned := c.typed(ret.Operand(0)); conflict(first.pointee, returned.pointee) {
		d := c.pass.Report(ret.Span(), "%s points to %s, but an earlier ret of %s gives a pointer to %s: %s",
			returned.Operand, returned.pointee, c.f, first.pointee, needsBitcast).
			See(first.User().Span(), "%s, a pointer to %s, is returned here", first.Operand, first.pointee)
		offerCasts(c.seeDefinition(d, returned), typedUse{returned.Operand, first.pointee})
	}
}

// checkCall reports the first conflict at a call, of an argument or of a use of the result. Its fix mends all of them.
func (c *mismatchCheck) checkCall(call ir.Instr) {
	var casts []typedUse
	var d *analysis.Diagnostic
	for i, arg := range call.Args() {
		if !arg.Type().IsPointer() {
			continue
		}
		callee := c.pass.GlobalOf(call.Callee())
		if !callee.IsFunction() || !callee.Defined {
			return
		}
		given := c.typed(arg)
		if given.pointee == nil {
			continue
		}
		wanted := c.firm.OfParameter(callee, i)
		if !conflict(given.pointee, wanted) {
			continue
		}
		casts = append(casts, typedUse{arg, wanted})
		if d == nil {
			d = c.pass.Report(call.Span(), "%s points to %s, but parameter %d of %s points to %s: %s", arg, given.pointee, i+1, callee, wanted, needsBitcast)
		}
		c.seeDefinition(d.See(callee.Param(i).Span(), "this parameter points to %s", wanted), given)
	}
	if call.Type().IsPointer() {
		for use := range call.Uses() {
			wanted := pointee.Accessed(use)
			if wanted == nil || wanted == ir.I8 {
				continue
			}
			returned := c.firm.OfLocal(call.Local())
			if !conflict(returned, wanted) || pointee.IsCast(use.User()) || c.pass.Faulty(use.User()) {
				continue
			}
			casts = append(casts, typedUse{use, wanted})
			if d == nil {
				d = c.pass.Report(call.Span(), "%s returns a pointer to %s, but %s is used as a pointer to %s: %s", call.Callee(), returned, call, wanted, needsBitcast)
			}
			if len(casts) <= pointee.MaxDisagreeing {
				d.See(use.User().Span(), "it is used as a pointer to %s here", wanted)
			}
		}
	}
	if d != nil {
		offerCasts(d, casts...)
	}
}

func offerCasts(d *analysis.Diagnostic, casts ...typedUse) {
	if slices.ContainsFunc(casts, func(cast typedUse) bool { return !canCast(cast) }) {
		return
	}
	title := fmt.Sprintf("Cast %s to a pointer to %s", casts[0].Operand, casts[0].pointee)
	if slices.ContainsFunc(casts, func(cast typedUse) bool { return !cast.Same(casts[0].Operand) || cast.pointee != casts[0].pointee }) {
		title = "Cast the pointers that disagree"
	}
	d.Fix(title, func(e *fixes.Editor) { insertCasts(e, casts) })
}

func canCast(cast typedUse) bool {
	user := cast.User()
	switch {
	case !cast.pointee.IsSized() || cast.pointee.Find(isForeign) != nil:
		return false
	case user.Op() == ir.Phi:
		terminator := incomingBlock(cast.Operand).Last()
		return terminator.Op().IsTerminator() && terminator.Op() != ir.CatchSwitch && terminator != cast.Def()
	case user.Op() == ir.Ret:
		return !user.Prev().Has(ir.MustTail)
	}
	// These arguments must be the alloca or the call that made them.
	return !cast.Attrs().Has("swifterror") && !cast.Attrs().Has("inalloca") && !cast.Attrs().Has("preallocated")
}

// isForeign reports whether SPIR-V lacks a type. The fix for that would change the cast, which would then be made again.
func isForeign(t *ir.Type) bool {
	if t.IsVector() {
		return t.Elem().IsPointer() || !slices.Contains([]uint64{2, 3, 4, 8, 16}, t.Len())
	}
	return t.IsInt() && !slices.Contains([]int{1, 8, 16, 32, 64}, t.Bits())
}

func incomingBlock(entry ir.Operand) ir.Block { return entry.User().Operand(entry.Index() + 1).Block() }

func insertCasts(e *fixes.Editor, casts []typedUse) {
	byBlock := map[ir.Block]fixes.Value{} // the entries of a phi for one block must stay equal
	for _, cast := range casts {
		var from ir.Block
		if cast.User().Op() == ir.Phi {
			from = incomingBlock(cast.Operand)
		}
		if !from.Valid() || !byBlock[from].Valid() {
			byBlock[from] = e.BeforeUse(cast.Operand).Emit(fixes.Hint(cast.Name(), "cast"), cast.Type(), "getelementptr $V, $T, i32 0", cast.pointee, cast.Operand)
		}
		e.Replace(cast.Operand, byBlock[from])
	}
}
