package metadata

import (
	"strings"

	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/ir"
)

// SubprogramFlags is the field that replaced isDefinition and its like.
var SubprogramFlags = mdnode.FieldOf("spFlags")

var isDefinitionField, definitionFlag = mdnode.FieldOf("isDefinition"), mdnode.ValueOf("DISPFlagDefinition")

// IsDefinition reports whether a subprogram or a global variable describes a definition.
func IsDefinition(n Node) bool {
	flags := n.Field(SubprogramFlags)
	switch flags.Form {
	case mdnode.Absent:
		stated := n.Field(isDefinitionField)
		return stated.Form != mdnode.Bool || stated.Value != 0
	case mdnode.Word:
		return flags.Flags()&definitionFlag != 0
	}
	return uint64(flags.Value)&definitionFlag != 0
}

// Flags is the union of the numbers and known flags in a field.
func (it Item) Flags() (flags uint64) {
	if it.Form != mdnode.Word {
		flags, _ = it.Uint()
		return flags
	}
	for t := range it.Decode().Span.Tokens() {
		if t.Kind == ir.TokenInt {
			flags |= ParseNumber(t.Text()).Uint64()
		} else if slot, known := mdnode.EnumOf(t.Text()); known {
			flags |= uint64(slot.Value)
		}
	}
	return flags
}

// A Record is a debug record, or a call of the intrinsic that came before it. The parts that it lacks are absent.
type Record struct {
	// Name is "#dbg_value" or "@llvm.dbg.value", and Verb is "value".
	Name, Verb string
	// Subject is the variable or the label.
	Value, Subject, Expression     Use
	ID, Address, AddressExpression Use
	Location                       Use
}

// RecordOf reads an instruction with its uses. It is false for any other, and for a call with the wrong operands.
func RecordOf(in ir.Instr, uses Uses) (r Record, ok bool) {
	operands := uses.Operands()
	count := operands.Len()
	switch {
	case count == 0:
		return r, false
	case in.Op() == ir.DebugRecord:
		text := in.BodySpan().Text()
		r.Name = text[:max(0, strings.IndexAny(text, "( \t\r\n;/"))]
		r.Verb, ok = strings.CutPrefix(r.Name, "#dbg_")
		count--
		r.Location = operands.At(count)
	default:
		r.Name, r.Location = in.Callee().Text(), uses.Last(mdnode.Dbg)
		r.Verb, ok = strings.CutPrefix(r.Name, "@llvm.dbg.")
	}
	switch {
	case ok && count == 1 && r.Verb == "label":
		r.Subject = operands.At(0)
	case ok && count == 6 && r.Verb == "assign":
		r.ID, r.Address, r.AddressExpression = operands.At(3), operands.At(4), operands.At(5)
		fallthrough
	case ok && count == 3 && (r.Verb == "value" || r.Verb == "declare" || r.Verb == "declare_value" || r.Verb == "addr"):
		r.Value, r.Subject, r.Expression = operands.At(0), operands.At(1), operands.At(2)
	default:
		return Record{}, false
	}
	return r, true
}
