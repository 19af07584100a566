package pointee

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/llvm/mangled"
	"github.com/llegal/llegal/ir"
)

// maxStars bounds how often a slot is refined, since a chain of slots would otherwise give types of its own length.
const maxStars = 8

// isSlot reports whether a pointee is a pointer of which nothing more is known.
func isSlot(t *ir.Type) bool { return t.IsPointer() && t.Pointee() == nil }

// refined is the slot that holds a pointer to content.
func refined(slot, content *ir.Type) *ir.Type {
	stars := 1
	for t := content; t.IsPointer(); t = t.Pointee() {
		if stars++; stars > maxStars {
			return slot
		}
	}
	return ir.PointerTo(content, slot.AddrSpace())
}

// unrefined is a pointee as a module with opaque pointers spells it.
func unrefined(t *ir.Type) *ir.Type {
	if t.Pointee() != nil {
		return ir.PointerTo(nil, t.AddrSpace())
	}
	return t
}

// declaredBy is the pointee that an instruction or a constant expression states, if any.
func declaredBy(in ir.Instr) (t *ir.Type, firm bool) {
	switch in.Op() {
	case ir.Alloca:
		return in.StatedType(), true
	case ir.GetElementPtr:
		t = in.IndexedType()
	case ir.Call:
		t = address.BufferElement(in)
	}
	return t, t != ir.I8
}

// castBuiltins return their first argument in another space.
var castBuiltins = []string{"to_global", "to_local", "to_private", "__to_global", "__to_local", "__to_private"}

// castFamilies begin names that are reserved, and that go on with a type or a space.
var castFamilies = []string{"llvm.ptr.annotation", "llvm.spv.generic.cast.to.ptr.explicit", "__spirv_GenericCastToPtr"}

func isCastCall(call ir.Instr) bool {
	name := mangled.SourceName(call.CalleeName())
	return slices.Contains(castBuiltins, name) || slices.ContainsFunc(castFamilies, func(family string) bool { return strings.HasPrefix(name, family) })
}

// pointeeAttr is the attribute that states a parameter's pointee.
func pointeeAttr(param ir.Param) (ir.Attr, bool) {
	for attr := range param.Attrs().All() {
		if attr.Type() == nil {
			continue
		} else if name := attr.Name(); name == "byval" || name == "byref" || name == "sret" {
			return attr, true
		}
	}
	return ir.Attr{}, false
}

// uncast strips the casts off a constant.
func uncast(v ir.Operand) ir.Operand {
	for def := v.Def(); def.IsConstant() && (def.Op() == ir.BitCast || def.Op() == ir.AddrSpaceCast); def = v.Def() {
		v = def.Operand(0)
	}
	return v
}

// constantPointee is the pointee of a global's address or of a constant expression.
func constantPointee(pass *analysis.Pass, v ir.Operand) (t *ir.Type, firm bool) {
	v = uncast(v)
	if v.Kind() == ir.ConstantExpr {
		return declaredBy(v.Def())
	}
	t, _ = globalPointee(pass, pass.GlobalOf(v))
	return t, true
}

// globalPointee is a global's type. That of a slot is refined by its initializer, which is then returned too.
func globalPointee(pass *analysis.Pass, g *ir.Global) (t *ir.Type, initializer ir.Operand) {
	var slots []*ir.Global
	for g != nil && !g.Broken {
		t = g.ValueType
		if !isSlot(t) || !g.IsVariable() || len(slots) == maxStars {
			break
		}
		v := uncast(g.Initializer())
		content, _ := declaredBy(v.Def())
		next := pass.GlobalOf(v)
		if content != nil {
			slots, t, g = append(slots, g), content, nil
		} else if next == nil || next.Broken || next == g {
			break
		} else {
			slots, g = append(slots, g), next
		}
	}
	for i := len(slots) - 1; i >= 0; i-- {
		t, initializer = refined(slots[i].ValueType, t), slots[i].Initializer()
	}
	return t, initializer
}
