package verify

import (
	"slices"

	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// checkParams checks the attributes of each parameter or argument, and how they go together.
func (h attributeHolder) checkParams() (found *fault) {
	count := h.numParams()
	fixed := count
	if t := h.call.StatedType(); t.IsVariadic() {
		fixed = len(t.Fields())
	}
	var taken []string
	for i := range count {
		attrs, t := h.param(i)
		if attrs.Len() == 0 {
			continue
		} else if f := checkValueAttributes(h.pass, attrs, onParam, t); f != nil {
			found = worst(found, f)
		}
		before := len(taken)
		for attr := range attrs.All() {
			switch name := attr.Keyword(); name {
			case "sret", "swiftself", "swifterror", "swiftasync", "returned", "nest":
				isUnique := i < fixed || name == "returned" || name == "nest"
				if isUnique && slices.Contains(taken[:before], name) {
					return badAttribute(attr, "only one parameter can be %s", name)
				}
				taken = append(taken, name)
				found = worst(found, h.checkPosition(attr, i, fixed))
			case "inalloca":
				found = worst(found, h.checkPosition(attr, i, fixed))
			case "immarg", "elementtype":
				if i < fixed {
					found = worst(found, h.checkForIntrinsic(attr, i))
				}
			case "writable":
				found = worst(found, h.checkWritable(attr))
			}
		}
	}
	return found
}

// checkPosition takes the number of parameters before the variadic ones.
func (h attributeHolder) checkPosition(attr ir.Attr, i, fixed int) *fault {
	switch name := attr.Keyword(); {
	case name == "inalloca" && i != fixed-1 && i != h.numParams()-1:
		return badAttribute(attr, "only the last parameter can be inalloca")
	case name == "sret" && i >= fixed && intrinsicOf(h.call) != statepointName:
		return badAttribute(attr, "a variadic argument cannot be sret")
	case name == "sret" && i > 1 && i < fixed:
		return badAttribute(attr, "only the first or second parameter can be sret")
	case name == "returned":
		_, t := h.param(i)
		if result := h.signature().Result(); known(t) && known(result) && !isLosslessCast(t, result) {
			return badAttribute(attr, "a parameter of type %s cannot be returned as %s", t, result)
		}
	}
	return nil
}

func isLosslessCast(a, b *ir.Type) bool {
	isRegister := func(t *ir.Type) bool { return t.IsVector() || t.Kind() == ir.OpaqueHardwareType }
	return sameButForPointees(a, b) || isRegister(a) && isRegister(b) && (bitsOf(a) == bitsOf(b) || a.Scalar().IsPointer() && b.Scalar().IsPointer())
}

func (h attributeHolder) checkForIntrinsic(attr ir.Attr, i int) *fault {
	isImmarg := attr.Keyword() == "immarg"
	switch {
	case h.header != nil && !isImmarg:
		return badAttribute(attr, "elementtype applies only to the argument of a call")
	case h.header != nil && h.header.IsIntrinsic(), !isImmarg && (callsIntrinsic(h.call) || h.call.Callee().Kind() == ir.InlineAsm):
		return nil
	case !isImmarg:
		return badAttribute(attr, "elementtype applies only to the argument of an intrinsic or of inline assembly")
	case !callsIntrinsic(h.call):
		return badAttribute(attr, "immarg applies only to an intrinsic's parameters")
	}
	known, declared := intrinsic.Resolve(h.call.CalleeName()), calledFunction(h.pass, h.call)
	takesLiteral := func(form intrinsic.Form) bool { return i < len(form.Params) && form.Params[i].Immediate }
	if known != nil && !slices.ContainsFunc(known.Forms, takesLiteral) || known == nil && declared != nil && !declared.Param(i).Attrs().Has("immarg") {
		return badAttribute(attr, "this parameter of %s is not immarg, so its argument cannot be", h.call.Callee())
	}
	return nil
}

func (h attributeHolder) checkWritable(attr ir.Attr) *fault {
	memory, limited := h.pass.Attr(h.attrs(), "memory")
	if !limited || h.pass.Partial() || mayWriteArguments(memory) {
		return nil
	}
	return badAttribute(attr, "writable contradicts %s, which writes nothing through an argument", memory.Span().Text())
}

// mayWriteArguments reads memory(...), in which what is said of argmem overrides what is said first, of all memory.
func mayWriteArguments(memory ir.Attr) (writes bool) {
	location := ""
	for t := range memory.Span().Tokens() {
		switch text := t.Text(); {
		case t.Kind == ir.TokenLabel:
			location = t.Name()
		case (text == "none" || text == "read" || text == "write" || text == "readwrite") && (location == "" || location == "argmem"):
			writes = text == "write" || text == "readwrite"
		}
	}
	return writes
}
