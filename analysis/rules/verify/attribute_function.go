package verify

import (
	"slices"
	"strconv"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

// An attributeHolder is a function's header or a call.
type attributeHolder struct {
	pass   *analysis.Pass
	header *ir.Global // nil for a call
	call   ir.Instr
}

func (h attributeHolder) attrs() ir.Attrs {
	if h.header != nil {
		return h.header.Attrs()
	}
	return h.call.CallAttrs()
}

func (h attributeHolder) signature() *ir.Type {
	if h.header != nil {
		return h.header.ValueType
	}
	return h.call.CallType()
}

// numParams counts a call's variadic arguments too.
func (h attributeHolder) numParams() int {
	if h.header != nil {
		return h.header.NumParams()
	}
	return h.call.NumArgs()
}

func (h attributeHolder) param(i int) (ir.Attrs, *ir.Type) {
	if h.header != nil {
		param := h.header.Param(i)
		return param.Attrs(), param.Type()
	}
	arg := h.call.Arg(i)
	return arg.Attrs(), arg.Type()
}

func (h attributeHolder) has(name string) bool {
	_, found := h.pass.Attr(h.attrs(), name)
	return found
}

// bad is reported on the holder, since a group may suit its other users. The format follows the holder's name.
func (h attributeHolder) bad(attr ir.Attr, format string, args ...any) *fault {
	span, name := h.call.Callee().Span(), "this call"
	if h.header != nil {
		span, name = h.header.NameSpan(), h.header.String()
	}
	return faultf(span, "%s "+format, append([]any{name}, args...)...).see(attr.Span(), "the attribute is here")
}

// checkFunctionAttributes checks those that are written on the holder together with those of its groups.
func (h attributeHolder) checkFunctionAttributes() (found *fault) {
	if h.pass.Partial() {
		return nil
	}
	attrs := h.attrs()
	inForce := withRelational(make([]ir.Attr, 0, 8), attrs)
	for attr := range attrs.All() {
		if id, isGroup := attr.Group(); isGroup {
			for _, member := range relationalMembers.Of(h.pass)[id] {
				inForce = overriding(inForce, member)
			}
		}
	}
	for _, attr := range inForce {
		found = worst(found, h.check(attr))
	}
	return found
}

// isRelational is true of the attributes for which check has a case.
func isRelational(key string) bool {
	switch key {
	case "alwaysinline", "optnone", "optdebug", "sanitize_realtime", "readnone", "readonly", "allocsize", "builtin", "jumptable",
		"speculatable", "preallocated", `"sign-return-address-key"`, `"vector-function-abi-variant"`, `"alloc-variant-zeroed"`,
		`"modular-format"`, `"aarch64_pstate_sm_enabled"`, `"aarch64_zt0_undef"`:
		return true
	}
	return strings.HasPrefix(key, `"aarch64_`) && (slices.Contains(usesOfZA, key) || slices.Contains(usesOfZT0, key))
}

func (h attributeHolder) check(attr ir.Attr) *fault {
	isCall := h.header == nil
	switch name := attr.Name(); name {
	case "alwaysinline":
		return h.excludes(attr, "noinline")
	case "optnone":
		if !h.has("noinline") {
			return h.bad(attr, "is optnone, which needs noinline too")
		}
		return h.excludes(attr, "optsize", "minsize", "optdebug")
	case "optdebug":
		return h.excludes(attr, "optsize", "minsize")
	case "sanitize_realtime":
		return h.excludes(attr, "sanitize_realtime_blocking")
	case "readnone":
		return h.excludes(attr, "readonly", "writeonly").during(h.pass, release.Oldest, 15)
	case "readonly":
		return h.excludes(attr, "writeonly").during(h.pass, release.Oldest, 15)
	case "allocsize":
		return h.checkAllocSize(attr)
	case "builtin":
		if !isCall {
			return h.bad(attr, "is builtin, which applies only to a call")
		}
	case "jumptable":
		if !isCall && !h.header.UnnamedAddr {
			return h.bad(attr, "is jumptable, which needs unnamed_addr")
		}
	case "speculatable":
		if isCall {
			return h.checkSpeculatable(attr)
		}
	case "preallocated":
		if isCall && intrinsicOf(h.call) != "call.preallocated.arg" {
			return h.bad(attr, "is preallocated, which only a call of llvm.call.preallocated.arg can be")
		}
	case `"sign-return-address-key"`:
		if !h.has(`"sign-return-address"`) {
			return h.bad(attr, `has a key, so it needs "sign-return-address" too`).since(h.pass, 19)
		}
	case `"vector-function-abi-variant"`:
		return h.checkVectorVariants(attr).since(h.pass, 18)
	case `"alloc-variant-zeroed"`:
		return h.checkZeroedVariant(attr).since(h.pass, 21)
	case `"modular-format"`:
		return h.checkModularFormat(attr).since(h.pass, 22)
	default:
		return h.checkMatrixState(attr)
	}
	return nil
}

func (h attributeHolder) excludes(attr ir.Attr, others ...string) *fault {
	for _, other := range others {
		if h.has(other) {
			return h.bad(attr, "is both %s and %s", other, attr.Name())
		}
	}
	return nil
}

// checkMatrixState checks the attributes of AArch64's matrix extension, of which each piece of state takes one.
func (h attributeHolder) checkMatrixState(attr ir.Attr) *fault {
	switch name := attr.Name(); name {
	case `"aarch64_pstate_sm_enabled"`:
		return h.excludes(attr, `"aarch64_pstate_sm_compatible"`).since(h.pass, 16)
	case `"aarch64_zt0_undef"`:
		if h.header != nil {
			return h.bad(attr, "is %s, which applies only to a call", name).during(h.pass, 20, 22)
		}
	}
	return worst(h.checkSoleUse(attr, usesOfZA, 19), h.checkSoleUse(attr, usesOfZT0, 18))
}

var usesOfZA, usesOfZT0 = usesOfState("za"), usesOfState("zt0")

func usesOfState(state string) (keys []string) {
	for _, use := range [...]string{"new", "in", "out", "inout", "preserves"} {
		keys = append(keys, `"aarch64_`+use+"_"+state+`"`)
	}
	return keys
}

func (h attributeHolder) checkSoleUse(attr ir.Attr, uses []string, since int) *fault {
	i := slices.Index(uses, attr.Name())
	if i < 0 {
		return nil
	}
	others := slices.Concat(uses[:i], uses[i+1:])
	return worst(h.excludes(attr, others...).since(h.pass, since), h.excludes(attr, `"aarch64_za_state_agnostic"`).since(h.pass, 20))
}

func (h attributeHolder) checkAllocSize(attr ir.Attr) *fault {
	params := h.signature().Fields()
	for _, index := range attr.Ints() {
		if index >= uint64(len(params)) && h.signature() != nil {
			return h.bad(attr, "has %s, so allocsize cannot name number %d, counting from 0", printable.Plural(len(params), "parameter"), index)
		} else if t := h.signature(); t != nil && known(params[index]) && !params[index].IsInt() {
			return h.bad(attr, "takes %s as the parameter %d of allocsize, which must be an integer", params[index], index)
		}
	}
	return nil
}

func (h attributeHolder) checkSpeculatable(attr ir.Attr) *fault {
	if known := intrinsic.Resolve(h.call.CalleeName()); known != nil {
		return h.bad(attr, "is speculatable, but %s is not", h.call.Callee()).refusedBy(h.pass, known.Releases&^known.Speculatable)
	}
	if g := calledFunction(h.pass, h.call); callsIntrinsic(h.call) || isObscure(h.pass, h.call.Callee()) || g != nil && (attributeHolder{pass: h.pass, header: g}).has("speculatable") {
		return nil
	}
	return h.bad(attr, "is speculatable, but %s is not", h.call.Callee())
}

func (h attributeHolder) checkZeroedVariant(attr ir.Attr) *fault {
	variant := h.pass.Global(ir.QuoteName(attr.Value()))
	if !variant.IsFunction() || variant.Broken {
		return nil
	}
	family, hasFamily := h.pass.Attr(h.attrs(), `"alloc-family"`)
	variantFamily, _ := h.pass.Attr(variant.Attrs(), `"alloc-family"`)
	kind, _ := h.pass.Attr(variant.Attrs(), "allockind")
	if hasFamily && family.Value() != variantFamily.Value() || !slices.Contains(allocKinds(kind), "zeroed") || differ(h.signature(), variant.ValueType) {
		return h.bad(attr, `names %s as its zeroing variant, which needs the same type and "alloc-family", and zeroed in its allockind`, variant)
	}
	return nil
}

func (h attributeHolder) checkModularFormat(attr ir.Attr) *fault {
	const fewestParts = 5
	parts := strings.Split(attr.Value(), ",")
	if len(parts) < fewestParts {
		return h.bad(attr, "has a %s with fewer than %d parts", attr.Name(), fewestParts)
	}
	last := len(h.signature().Fields())
	if h.signature().IsVariadic() {
		last++
	}
	if first, err := strconv.ParseUint(parts[2], 10, 32); err != nil || first > uint64(last) {
		return h.bad(attr, "has a %s whose third part is not the position of an argument", attr.Name())
	}
	return nil
}
