package debuginfo

import (
	"cmp"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/internal/facts/metadata"
	"github.com/llegal/llegal/ir"
)

// checkOperands checks a debug record, or a call of an intrinsic that stands for one.
func (b *body) checkOperands(in ir.Instr, uses metadata.Uses) {
	r, ok := metadata.RecordOf(in, uses)
	if !ok {
		return
	}
	found := b.checkParts(in, &r)
	if found == nil {
		found = b.checkAgreement(in, &r)
	}
	if next := in.Next(); found == nil && in.Op() == ir.DebugRecord && next.Op() == ir.Phi && !b.pass.Faulty(next) {
		found = faultf(in.Span(), "%s cannot stand before a phi", r.Name).see(next.Span(), "the phi is here")
	}
	if found != nil && !b.pass.Faulty(in) {
		found.report(b.pass)
	}
}

// checkParts wants each operand to be of its kind.
func (b *body) checkParts(in ir.Instr, r *metadata.Record) *fault {
	part := func(use metadata.Use, kind mdnode.Kind, role string) *fault {
		if found := use.Kind(b.pass); found == kind || use.Form == mdnode.Absent {
			return nil
		}
		return wrongKind(b.pass, use.Item, 0, "the "+role+" of "+r.Name, metadata.Describe(kind)).always()
	}
	subject, role := mdnode.LocalVariable, "variable"
	if r.Verb == "label" {
		subject, role = mdnode.Label, "label"
	}
	found := cmp.Or(
		b.checkValue(r, r.Value, "value", 1<<mdnode.ArgList), part(r.Subject, subject, role), part(r.Expression, mdnode.Expression, "expression"),
		part(r.ID, mdnode.DIAssignID, "assignment"), b.checkValue(r, r.Address, "address", 0),
		part(r.AddressExpression, mdnode.Expression, "address expression"),
	)
	switch {
	case found != nil:
		return found
	case r.Location.Form == mdnode.Absent:
		return faultf(in.Span(), "a call of %s needs a !dbg location", r.Name).always()
	case in.Op() == ir.DebugRecord && r.Verb != "label": // a call's is an attachment, and LLVM passes over a label's
		return part(r.Location, mdnode.Location, "location")
	}
	return nil
}

// checkValue also takes an empty node, which once meant undef.
func (b *body) checkValue(r *metadata.Record, use metadata.Use, role string, others mdnode.Kinds) *fault {
	const withoutOperands mdnode.Kinds = 1<<mdnode.Expression | 1<<mdnode.DIAssignID
	kind := use.Kind(b.pass)
	if kind == mdnode.Constant || use.Form == mdnode.Absent || withoutOperands.Has(kind) || kind == mdnode.Tuple && use.Node(b.pass).Len() == 0 {
		return nil
	}
	return wrongKind(b.pass, use.Item, others, "the "+role+" of "+r.Name, "a value with its type").always()
}

// checkAgreement checks the operands against each other, and against the function.
func (b *body) checkAgreement(in ir.Instr, r *metadata.Record) *fault {
	subject, location := r.Subject.Node(b.pass), r.Location.Node(b.pass)
	if location.Kind() != mdnode.Location {
		return nil
	}
	if found := b.checkSameSubprogram(r, subject, location); found != nil || r.Verb == "label" {
		return found
	}
	if b.subprogram.Kind() == mdnode.Subprogram && !location.Field(inlinedAtField).IsSet() {
		if earlier, clash := b.arguments.add(b.pass, r.Subject.Item); clash {
			return faultf(r.Subject.Span(), "%s and %s are both argument %d of %s", describe(subject, r.Subject.Item),
				describe(earlier.Node(b.pass), earlier), subject.Field(argField).Value, b.function).
				see(earlier.Span(), "the other is described here").seeNode(b.pass, r.Subject.Item)
		}
	}
	if found := checkDescribed(b.pass, in, r); found.applies(b.pass) {
		return found
	}
	if r.Expression.Node(b.pass).Len() == 0 || subject.Field(flagsField).Flags()&artificialFlag != 0 {
		return nil // clang gives the members of an anonymous union artificial variables, which fragments overhang
	}
	return checkFragment(b.pass, r.Subject.Item, r.Expression.Item)
}

func (b *body) checkSameSubprogram(r *metadata.Record, subject, location metadata.Node) *fault {
	declared, used := subject.Field(scopeField), location.Field(scopeField)
	if declared.Slot == used.Slot && used.Form == mdnode.Ref {
		return nil
	}
	owner, ownerItem := subprogramOf(b.pass, declared)
	user, userItem := subprogramOf(b.pass, used)
	if metadata.Same(b.pass, owner, user) {
		return nil
	}
	return faultf(r.Subject.Span(), "%s belongs to the subprogram %s, but the location of this %s is in %s",
		describe(subject, r.Subject.Item), describe(owner, ownerItem), r.Name, describe(user, userItem)).
		see(declared.Span(), "its scope is here").see(used.Span(), "the location's scope is here").always()
}

// checkDescribed checks the value that a record gives its variable.
func checkDescribed(pass *analysis.Pass, in ir.Instr, r *metadata.Record) *fault {
	var value ir.Operand // of which the parser keeps no integer
	if r.Value.Form == mdnode.Typed {
		value = cmp.Or(in.Arg(0), in.Operand(0)).Element(0)
	}
	if t := value.Type(); r.Verb == "declare" && t != nil && !t.IsPointer() && !t.IsInt() && !t.IsUndefined() {
		return faultf(r.Value.Span(), "%s takes the variable's address, but %s is %s", r.Name, value, t).in(since(21))
	}
	if !isEntryValue(r.Expression.Node(pass)) || value.IsUndefined() {
		return nil
	}
	if _, isAsync := value.Local().Param().Attrs().Find("swiftasync"); isAsync {
		return nil
	}
	return faultf(r.Expression.Span(), "before instruction selection, DW_OP_LLVM_entry_value is only for a swiftasync parameter").in(since(17))
}
