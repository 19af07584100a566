package verify

import (
	"fmt"
	"slices"
	"sort"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/base/rare"
	"github.com/llegal/llegal/internal/facts/reading"
	"github.com/llegal/llegal/ir"
)

// A fault is a finding that is not reported yet. Checks return one, or nil, so that they serve both instructions and
// constant expressions, and so that an instruction gets one message. Its methods accept nil.
type fault struct {
	span        ir.Span
	message     string
	remark      string // on the versions that accept it
	onlyPointee bool
	tolerated   bool // some version of LLVM accepts it
	related     ir.Span
	note        string
	fix         fixes.Fix
}

func faultf(span ir.Span, format string, args ...any) *fault {
	for i, arg := range args {
		if t, ok := arg.(*ir.Type); ok {
			args[i] = brief(t)
		}
	}
	return &fault{span: span, message: fmt.Sprintf(format, args...)}
}

// brief spells a type, or the start of a very long one.
func brief(t *ir.Type) string {
	const longest = 200
	if text := t.String(); len(text) > longest {
		return strings.ToValidUTF8(text[:longest], "") + "..."
	}
	return t.String()
}

func (f *fault) see(span ir.Span, note string) *fault {
	if f != nil {
		f.related, f.note = span, note
	}
	return f
}

// between marks a fault that consists in two types being different, which is milder if only their pointees are.
func (f *fault) between(a, b *ir.Type) *fault {
	f.onlyPointee = sameButForPointees(a, b)
	return f
}

// rewrite offers to replace a span. The other half of the fault may be what is wrong, so that is a guess.
func (f *fault) rewrite(title string, span ir.Span, text string) *fault {
	f.fix = guess(title, func(e *fixes.Editor) { e.ReplaceText(span, "$V", text) })
	return f
}

func guess(title string, apply func(*fixes.Editor)) fixes.Fix {
	return fixes.Fix{Title: title + " (a guess)", Unsafe: true, Apply: apply}
}

func (f *fault) report(pass *analysis.Pass) {
	if f == nil || f.onlyPointee && ignoresPointees(pass) {
		return
	}
	d := pass.Report(f.span, "%s", f.message)
	if f.remark != "" {
		d.Message += "; " + f.remark
	}
	if f.related.Chunk == f.span.Chunk || !pass.Partial() {
		d.See(f.related, "%s", f.note)
	}
	if f.fix.Apply != nil {
		d.Offer(f.fix)
	}
	if f.onlyPointee {
		asPointeeFinding(pass, d)
	} else if f.tolerated {
		d.As(analysis.Warning)
	} else {
		d.As(analysis.Error)
	}
}

func (f *fault) isMild() bool { return f.onlyPointee || f.tolerated }

// unless makes the fault a warning if some version of LLVM accepts it, and then says which.
func (f *fault) unless(accepted bool, remark string) *fault {
	if f != nil && accepted {
		f.tolerated, f.remark = true, remark
	}
	return f
}

// asConstruct judges a fault that is a construct which only some releases read. It is nil if the named ones all do, and
// stays as it is if none is named.
func (f *fault) asConstruct(pass *analysis.Pass, name string) *fault {
	if f == nil || !reading.Named(pass) {
		return f
	}
	refusal, refused := reading.Refused(pass, name)
	if !refused {
		return nil
	}
	f.tolerated, f.remark = refusal.Severity != analysis.Error, refusal.String()
	return f
}

// worst is the first fault that every version of LLVM refuses, or else the first.
func worst(faults ...*fault) (chosen *fault) {
	for _, f := range faults {
		if f != nil && (chosen == nil || chosen.isMild() && !f.isMild()) {
			chosen = f
		}
	}
	return chosen
}

// eachInstr makes a rule's function of a check on single instructions. It passes over one with a keyword from a newer
// LLVM, which may have other rules for it.
func eachInstr(check func(*analysis.Pass, ir.Instr) *fault, ops ...ir.Opcode) func(*analysis.Pass, *ir.Function) {
	return func(pass *analysis.Pass, f *ir.Function) { checkInstrs(pass, f, check, ops) }
}

// onlyWith spares a rule's function the chunks that lack what it is about.
func onlyWith(constructs rare.Set, check func(*analysis.Pass, *ir.Function)) func(*analysis.Pass, *ir.Function) {
	return func(pass *analysis.Pass, f *ir.Function) {
		if f.Span.Chunk.MayHave(constructs) {
			check(pass, f)
		}
	}
}

// checkInstrs is not part of the closure, where its loop would allocate.
func checkInstrs(pass *analysis.Pass, f *ir.Function, check func(*analysis.Pass, ir.Instr) *fault, ops []ir.Opcode) {
	for in := range f.Instrs(ops...) {
		if found := check(pass, in); found != nil && !pass.Faulty(in) && !hasProblem(in.Span(), ir.UnknownKeyword) && !leftToOperandType(pass, in, found) {
			found.report(pass)
		}
	}
}

// hasProblem reports whether the first thing that the parser found wrong within a span is of a kind.
func hasProblem(span ir.Span, kind ir.ProblemKind) bool {
	problems := span.Chunk.Problems()
	i := sort.Search(len(problems), func(i int) bool { return problems[i].Start >= span.Start })
	return i < len(problems) && problems[i].Start < span.End && problems[i].Kind == kind
}

// differ reports whether two types are known, and different.
func differ(a, b *ir.Type) bool { return a != b && known(a) && known(b) }

func known(t *ir.Type) bool { return t != nil && !t.IsUndefined() }

// sameButForPointees reports whether two types are one to a version of LLVM that reads every pointer as ptr.
func sameButForPointees(a, b *ir.Type) bool {
	switch {
	case a == b:
		return true
	case a.Kind() != b.Kind() || a.Name() != "" || b.Name() != "" || a.Len() != b.Len():
		return false
	case a.IsPointer():
		return a.AddrSpace() == b.AddrSpace()
	case a.IsArray() || a.IsVector():
		return a.IsScalable() == b.IsScalable() && sameButForPointees(a.Elem(), b.Elem())
	case a.IsStruct() || a.Kind() == ir.FunctionType:
		return a.IsPacked() == b.IsPacked() && a.IsVariadic() == b.IsVariadic() && sameButForPointees(a.Result(), b.Result()) &&
			slices.EqualFunc(a.Fields(), b.Fields(), sameButForPointees)
	}
	return false
}

// mustBe checks the stated type of an operand, which has the given role in its user.
func mustBe(v ir.Operand, wanted *ir.Type, role string) *fault {
	if !differ(v.Type(), wanted) {
		return nil
	}
	return faultf(v.FullSpan(), "%s must be %s, but %s is %s", role, wanted, v, v.Type()).between(v.Type(), wanted)
}

// need checks that an operand's type is of a class, such as "an integer".
func need(ok bool, v ir.Operand, role, class string) *fault {
	if ok || !known(v.Type()) {
		return nil
	}
	return faultf(v.FullSpan(), "%s of %s must be %s, but %s is %s", role, v.User().Op(), class, v, v.Type())
}
