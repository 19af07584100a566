package verify

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/base/rare"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

var statepoint = &analysis.Analyzer{
	ID:       "verify/statepoint",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A `gc.statepoint` that does not match the call that it wraps, or a `gc.result` or `gc.relocate` that does not match its statepoint.",
		Detail: "After the callee, whose `elementtype` is its function type, come the number of arguments, the flags, the " +
			"arguments and two zeros. Only `gc.result` and `gc.relocate` use the token. A relocation names two pointers of " +
			"the `\"gc-live\"` bundle, and keeps the address space.",
		Example: `declare void @poll(i32)

define void @f() gc "statepoint-example" {
  %token = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void (i32)) @poll, i32 0, i32 0, i32 0, i32 0)
  ret void
}
`,
	},
	Function: onlyWith(rare.Intrinsic, func(pass *analysis.Pass, f *ir.Function) {
		var lists liveLists
		checkInstrs(pass, f, func(pass *analysis.Pass, in ir.Instr) *fault { return checkStatepointCall(pass, in, &lists) }, callsAndInvokes)
	}),
}

var callsAndInvokes = []ir.Opcode{ir.Call, ir.Invoke}

// liveLists has the "gc-live" bundle of each statepoint, which is read once for all its relocations.
type liveLists map[ir.Instr]ir.Bundle

func (l *liveLists) of(source ir.Instr) (ir.Bundle, bool) {
	live, read := (*l)[source]
	if !read {
		if *l == nil {
			*l = liveLists{}
		}
		live, _ = source.Bundle("gc-live")
		(*l)[source] = live
	}
	return live, live.Span.Valid()
}

const (
	statepointName = "experimental.gc.statepoint"
	resultName     = "experimental.gc.result"
	relocateName   = "experimental.gc.relocate"
)

// The arguments of a statepoint.
const (
	patchBytesArg = iota + 1
	wrappedCalleeArg
	wrappedCountArg
	statepointFlagsArg
	firstWrappedArg
)

func checkStatepointCall(pass *analysis.Pass, in ir.Instr, lists *liveLists) (found *fault) {
	if !strings.HasPrefix(in.CalleeName(), "llvm.experimental.gc.") {
		return nil
	}
	switch base := intrinsicOf(in); {
	case base == statepointName && in.NumArgs() >= firstWrappedArg && in.Type() == ir.TokenTy:
		found = worst(checkWrappedCall(pass, in), checkStatepointMemory(pass, in), checkStatepointUses(in))
	case base == resultName && in.NumArgs() == 1 && in.Arg(0).Type() == ir.TokenTy:
		found = checkStatepointResult(pass, in)
	case base == relocateName && in.NumArgs() == 3 && in.Arg(0).Type() == ir.TokenTy:
		found = checkRelocation(pass, in, lists)
	}
	return found.since(pass, release.Oldest)
}

// wrappedType is the function type of a statepoint's callee, or whatever is stated in its place.
func wrappedType(in ir.Instr) *ir.Type {
	callee := in.Arg(wrappedCalleeArg)
	if attr, ok := callee.Attrs().Find("elementtype"); ok {
		return attr.Type()
	}
	return callee.Type().Pointee()
}

func checkWrappedCall(pass *analysis.Pass, in ir.Instr) *fault {
	callee, signature := in.Arg(wrappedCalleeArg), wrappedType(in)
	var untyped *fault
	if !callee.Attrs().Has("elementtype") {
		untyped = faultf(callee.FullSpan(), "the callee of a statepoint needs its function type, as in elementtype(void ())").since(pass, 15)
	}
	if signature == nil {
		return untyped
	} else if signature.Kind() != ir.FunctionType {
		return faultf(callee.FullSpan(), "the callee of a statepoint must point to a function, not to %s", signature)
	}
	return worst(untyped, checkStatepointLiterals(in), checkWrappedArguments(in, signature))
}

func checkStatepointLiterals(in ir.Instr) *fault {
	const allFlags = 3
	if bytes, _ := in.Arg(patchBytesArg).Int(); bytes < 0 {
		return faultf(in.Arg(patchBytesArg).Span(), "a statepoint cannot reserve %d bytes for patching", bytes)
	} else if flags, _ := in.Arg(statepointFlagsArg).Uint(); flags > allFlags {
		return faultf(in.Arg(statepointFlagsArg).Span(), "the flags of a statepoint are from 0 to %d, and %d is not", allFlags, flags)
	}
	return nil
}

func checkWrappedArguments(in ir.Instr, signature *ir.Type) *fault {
	params, countArg := signature.Fields(), in.Arg(wrappedCountArg)
	count, isLiteral := countArg.Int()
	switch {
	case !isLiteral:
		return nil
	case count < int64(len(params)) || count > int64(len(params)) && !signature.IsVariadic():
		return faultf(countArg.Span(), "the callee of this statepoint takes %s, but it counts %d", printable.Plural(len(params), "argument"), count)
	case signature.IsVariadic() && signature.Result() != ir.Void:
		return faultf(in.Arg(wrappedCalleeArg).FullSpan(), "the variadic callee of a statepoint must return void, not %s", signature.Result())
	}
	end := firstWrappedArg + int(count)
	if in.NumArgs() != end+2 || !in.Arg(end).IsZero() || !in.Arg(end+1).IsZero() {
		return faultf(in.BodySpan(), "this statepoint must end in two zeros after its callee's %s; other values go in operand bundles", printable.Plural(int(count), "argument"))
	}
	for i, param := range params {
		arg := in.Arg(firstWrappedArg + i)
		if f := mustBe(arg, param, "this argument of the statepoint's callee"); f != nil {
			return f
		} else if attr, ok := arg.Attrs().Find("sret"); ok && signature.IsVariadic() {
			return badAttribute(attr, "the variadic callee of a statepoint cannot have an sret argument")
		}
	}
	return nil
}

func checkStatepointMemory(pass *analysis.Pass, in ir.Instr) *fault {
	for _, name := range [...]string{"readnone", "readonly", "argmemonly", "memory"} {
		attr, ok := pass.Attr(in.CallAttrs(), name)
		if ok && (name != "memory" || attr.Value() == "none" || attr.Value() == "read" || attr.Value() == "argmem: readwrite") && !hasBundles(in) {
			return faultf(in.BodySpan(), "a statepoint may write all memory, so it cannot be %s", attr.Span().Text())
		}
	}
	return nil
}

func checkStatepointUses(in ir.Instr) *fault {
	for use := range in.Uses() {
		if base := intrinsicOf(use.User()); base != resultName && base != relocateName {
			return faultf(use.Span(), "%s is the token of a statepoint, which only gc.result and gc.relocate can use", use).see(in.Span(), "the statepoint")
		}
	}
	return nil
}

func notStatepoint(pass *analysis.Pass, token ir.Operand) *fault {
	f := faultf(token.Span(), "%s needs the token of a statepoint, but %s is none", token.User().Callee(), token)
	switch {
	case isObscure(pass, token):
		return nil
	case token.IsUndefined():
		return f.during(pass, release.Oldest, 15)
	}
	return f
}

func checkStatepointResult(pass *analysis.Pass, in ir.Instr) *fault {
	source := in.Arg(0).Def()
	if intrinsicOf(source) != statepointName {
		return notStatepoint(pass, in.Arg(0))
	}
	if wanted := wrappedType(source).Result(); differ(in.Type(), wanted) {
		return faultf(in.StatedTypeSpan(), "the callee of %s returns %s, but gc.result expects %s", source, wanted, in.Type()).between(wanted, in.Type())
	}
	return nil
}

func checkRelocation(pass *analysis.Pass, in ir.Instr, lists *liveLists) *fault {
	if t := in.Type(); known(t) && !t.Scalar().IsPointer() {
		return faultf(in.StatedTypeSpan(), "gc.relocate gives a pointer or a vector of them, not %s", t)
	}
	source := in.Arg(0).Def()
	if source.Op() == ir.LandingPad {
		if in.Function().Incomplete || in.Function().Headless {
			return nil
		}
		source = onlyPredecessor(source.Block()).Last()
	}
	if intrinsicOf(source) != statepointName {
		return notStatepoint(pass, in.Arg(0))
	}
	live, hasLive := lists.of(source)
	if !hasLive {
		return nil // the indices count the statepoint's arguments
	}
	var derived ir.Operand
	for _, arg := range [...]ir.Operand{in.Arg(1), in.Arg(2)} {
		index, _ := arg.Uint()
		if index >= uint64(live.Len()) {
			return faultf(arg.Span(), "index %s is out of range: the statepoint has %s", arg, printable.Plural(live.Len(), "live value")).see(live.Span, "they are listed here")
		}
		derived = live.Operand(int(index))
		if t := derived.Type(); known(t) && !t.Scalar().IsPointer() {
			return faultf(arg.Span(), "gc.relocate moves pointers, but %s is %s", derived, t).see(derived.Span(), "it is listed here")
		} else if f := checkCollected(pass, in, arg, derived); f != nil {
			return f
		}
	}
	if t := derived.Type(); known(t) && (t.IsVector() != in.Type().IsVector() || t.AddrSpace() != in.Type().AddrSpace()) {
		return faultf(in.StatedTypeSpan(), "gc.relocate cannot turn %s, which is %s, into %s", derived, t, in.Type())
	}
	return nil
}

// checkCollected knows the collectors that manage one address space only.
func checkCollected(pass *analysis.Pass, in ir.Instr, index, pointer ir.Operand) *fault {
	collector, _ := in.Function().GC()
	if collector != "statepoint-example" && collector != "coreclr" || pointer.Type().AddrSpace() == 1 {
		return nil
	}
	return faultf(index.Span(), "the collector %s moves only pointers into address space 1, but %s is %s", collector, pointer, pointer.Type()).since(pass, 16)
}
