package pointee

import (
	"fmt"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/ir"
)

// MaxDisagreeing is the most disagreements that are listed for one pointer.
const MaxDisagreeing = 8

// An Explanation is a pointee with its grounds. It is the zero value if the pointee's Type is nil.
type Explanation struct {
	Deduction
	// StorageClass is the target's name for the pointer's address space, or "".
	StorageClass string
	// KernelArgType is a parameter's entry in !kernel_arg_type, which is no evidence, or "".
	KernelArgType string
	// DirectX is what the DirectX back end deduces, by a method of its own. It is nil for other targets.
	DirectX *Deduction
}

// A Deduction is a pointee with what speaks for it and against it.
type Deduction struct {
	Pointee
	// Chain leads from the pointer to the place that decided, in a few steps at most. Each continues the one before:
	// "returned by @f2", "which returns the alloca". A default has none.
	Chain []Step
	// Disagreeing lists the places that ask for another pointee, each on its own: "the load of float".
	Disagreeing []Step
}

// A Step is a phrase about a place, in plain text that may quote the buffer. " on line N" can follow it.
type Step struct {
	Text string
	Span ir.Span
}

// Reason joins the chain into one phrase. line gives the number by which the caller knows the line of a span.
func (d Deduction) Reason(line func(ir.Span) int) string {
	if len(d.Chain) == 0 {
		return "the default, since nothing says otherwise"
	}
	texts := make([]string, len(d.Chain))
	for i, step := range d.Chain {
		texts[i] = step.Text
	}
	return fmt.Sprintf("%s on line %d", strings.Join(texts, ", "), line(d.Chain[len(d.Chain)-1].Span))
}

// Explain gives the grounds for [Of].
func Explain(pass *analysis.Pass, local ir.Local) Explanation {
	s := localSubject(pass, local)
	e := explain(pass, s, value{local: local}, local.Type())
	if e.Type == nil {
		return e
	}
	e.checkInputs(pass, local.Instr())
	for use := range local.Uses() {
		e.checkUse(pass, use)
	}
	if local.IsParam() {
		e.KernelArgType = kernelArgType(pass, local)
	}
	if e.DirectX != nil {
		*e.DirectX = directXLocal(pass, local, 0)
	}
	return e
}

// ExplainGlobal is [Explain] for a global's address.
func ExplainGlobal(pass *analysis.Pass, g *ir.Global) Explanation {
	e := explain(pass, globalSubject(pass, g), value{global: g}, g.Type)
	if e.Type == nil || g.IsFunction() {
		return Explanation{Deduction: e.Deduction}
	}
	for _, use := range pass.Module().GlobalUses(g.Name) {
		e.checkUse(pass, use)
	}
	if e.DirectX != nil {
		*e.DirectX = directXGlobal(pass, g)
	}
	return e
}

// ExplainResult is [Explain] for the pointer that a function returns.
func ExplainResult(pass *analysis.Pass, f *ir.Function) Explanation {
	e := explain(pass, resultSubject(pass, f), value{result: f}, f.ValueType.Result())
	if e.Type == nil {
		return e
	}
	for ret := range pass.Instrs(f, ir.Ret) {
		e.checkInputs(pass, ret)
	}
	if e.DirectX != nil {
		*e.DirectX = directXResult(pass, f)
	}
	return e
}

func explain(pass *analysis.Pass, s subject, v value, pointer *ir.Type) (e Explanation) {
	e.Pointee = s.pointee()
	if e.Type == nil {
		return e
	}
	if !e.Default {
		e.Chain = chain(pass, s, v)
	}
	e.StorageClass = storageClass(pass.Target, pointer.AddrSpace())
	if pass.Target.Family == target.DXIL {
		e.DirectX = &Deduction{}
	}
	return e
}

func kernelArgType(pass *analysis.Pass, param ir.Local) string {
	for _, attachment := range param.Function().Attachments() {
		if attachment.Kind == "kernel_arg_type" {
			return pass.Deref(attachment.Decode()).At(param.Index()).Text
		}
	}
	return ""
}

func (d *Deduction) disagree(span ir.Span, format string, args ...any) {
	if len(d.Disagreeing) < MaxDisagreeing {
		d.Disagreeing = append(d.Disagreeing, Step{fmt.Sprintf(format, args...), span})
	}
}

// differs reports whether other is a pointee of its own, and not the deduced one.
func (d *Deduction) differs(other Pointee) bool {
	return other.Type != nil && !other.Default && unrefined(other.Type) != unrefined(d.Type)
}

// checkInputs notes the operands of a phi, select or ret that point to something else.
func (d *Deduction) checkInputs(pass *analysis.Pass, in ir.Instr) {
	if op := in.Op(); op != ir.Phi && op != ir.Select && op != ir.Ret {
		return
	}
	for v := range in.Operands() {
		if other := ofOperand(pass, v); d.differs(other) {
			d.disagree(v.Span(), "%s, which points to %s, in the %s", v, other.Type, in.Op())
		}
	}
}

// checkUse notes a use that asks for another pointee.
func (d *Deduction) checkUse(pass *analysis.Pass, use ir.Operand) {
	user := use.User()
	if len(d.Disagreeing) == MaxDisagreeing || !user.Holder().Valid() || pass.Faulty(user) {
		return
	}
	if t := expectedAt(use); d.differs(Pointee{Type: t}) {
		d.disagree(user.Span(), "%s", describeUse(user, t))
		return
	}
	var other Pointee
	switch user.Op() {
	case ir.Phi, ir.Select:
		other = Of(pass, user.Local())
		if d.differs(other) {
			d.disagree(user.Span(), "the %s of pointers to %s", user.Op(), other.Type)
		}
	case ir.ICmp:
		other = ofOperand(pass, user.Operand(1-use.Index()))
		if d.differs(other) {
			d.disagree(user.Span(), "the comparison with a pointer to %s", other.Type)
		}
	case ir.Ret:
		other = resultSubject(pass, user.Function()).pointee()
		if d.differs(other) {
			d.disagree(user.Span(), "the ret of a pointer to %s", other.Type)
		}
	case ir.Call, ir.Invoke:
		if callee := pass.Module().Function(user.CalleeName()); callee != nil && use.Index() <= min(user.NumArgs(), callee.NumParams()) {
			other = Of(pass, callee.Local(use.Index()-1))
		}
		if d.differs(other) {
			d.disagree(user.Span(), "%s", describeUse(user, other.Type))
		}
	}
}

func ofOperand(pass *analysis.Pass, v ir.Operand) Pointee {
	if v.Kind() == ir.LocalRef {
		return Of(pass, v.Local())
	} else if t := v.Type().Pointee(); t != nil {
		return Pointee{Type: t}
	}
	t, _ := constantPointee(pass, v)
	return Pointee{Type: t}
}

// describeUse names an instruction that asks for the pointee t.
func describeUse(user ir.Instr, t *ir.Type) string {
	switch {
	case user.Op().IsCall():
		return fmt.Sprintf("the call that passes it to %s as a pointer to %s", user.Callee(), t)
	case user.Op() == ir.GetElementPtr:
		return fmt.Sprintf("the GEP into %s", t)
	default:
		return fmt.Sprintf("the %s of %s", user.Op(), t)
	}
}
