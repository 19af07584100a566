package verify

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/facts/reading"
	"github.com/llegal/llegal/internal/llvm/construct"
	"github.com/llegal/llegal/ir"
)

var call = &analysis.Analyzer{
	ID:       "verify/call",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A call that does not match the function that it calls.",
		Detail: "Arguments that do not fit the function type written in the call are an error, and so is a callee that " +
			"is no pointer. LLVM 22 accepts a call whose type is not the callee's, though running it is undefined, so " +
			"that is a warning, except for an intrinsic and for `dxil-ms-dx`. `objc_msgSend` and its kin take any type.",
		Example: "declare float @scale(float, i32)\n\ndefine float @f(float %x) {\n  %y = call float @scale(float %x)\n  ret float %y\n}\n",
	},
	Function: eachInstr(checkCall, ir.Call, ir.Invoke, ir.CallBr),
}

func checkCall(pass *analysis.Pass, in ir.Instr) *fault {
	if stated := in.StatedType(); stated.Kind() == ir.FunctionType {
		if f := checkArguments(in, stated, "the call's function type"); f != nil {
			return f
		}
	}
	return worst(checkCallee(pass, in), checkFastMath(in), checkPassedValues(pass, in))
}

// checkPassedValues checks the types that a call of no intrinsic passes and gets. A header answers for a direct call's.
func checkPassedValues(pass *analysis.Pass, in ir.Instr) *fault {
	callee, result := in.Callee(), in.Type()
	isDirect := callee.Kind() == ir.GlobalRef
	switch {
	case callsIntrinsic(in):
		return nil
	case in.Op() == ir.CallBr && callee.Kind() != ir.InlineAsm:
		return faultf(callee.Span(), "callbr calls inline assembly, not %s", callee)
	case !isDirect && (result == ir.TokenTy || result == ir.X86AMX):
		return faultf(in.StatedTypeSpan(), "only an intrinsic can return %s", result)
	case isOveraligned(pass, result):
		return faultf(in.StatedTypeSpan(), "%s is aligned to more than 4 GiB, so no call can return it", result).since(pass, 15)
	}
	for i, arg := range in.Args() {
		switch t := arg.Type(); {
		case !isDirect && (t == ir.TokenTy || t == ir.MetadataTy) && (!in.StatedType().IsVariadic() || i < len(in.StatedType().Fields())):
			return faultf(arg.FullSpan(), "only an intrinsic can take %s", t)
		case t == ir.Label:
			return faultf(arg.FullSpan(), "no call can pass a label").since(pass, 21)
		case isOveraligned(pass, t):
			return faultf(arg.FullSpan(), "%s is aligned to more than 4 GiB, so no call can pass it", t).since(pass, 15)
		}
	}
	return nil
}

func isOveraligned(pass *analysis.Pass, t *ir.Type) bool {
	const limit = 1 << 32
	return t.IsVector() && bitsOf(t) > limit && !suitsLayout(pass, func(l *ir.Layout) bool { return l.Align(t) <= limit })
}

func checkArguments(in ir.Instr, signature *ir.Type, whose string) *fault {
	params := signature.Fields()
	if count := in.NumArgs(); count < len(params) || count > len(params) && !signature.IsVariadic() {
		return faultf(in.BodySpan(), "%s takes %s, but the call passes %d", whose, printable.Plural(len(params), "argument"), count)
	}
	var found *fault
	for i, param := range params {
		if arg := in.Arg(i); differ(arg.Type(), param) && (found == nil || found.onlyPointee) {
			found = worst(found, faultf(arg.FullSpan(), "%s takes %s as argument %d, but %s is %s", whose, param, i+1, arg, arg.Type()).between(arg.Type(), param))
		}
	}
	return found
}

func checkCallee(pass *analysis.Pass, in ir.Instr) *fault {
	callee := in.Callee()
	var t *ir.Type
	switch callee.Kind() {
	case ir.GlobalRef:
		if g := pass.GlobalOf(callee); g != nil && !g.Broken && !pass.Partial() {
			return worst(checkCalleeSpace(pass, in, globalTypeIn(pass, g, in.CallAddrSpace())), checkDirectCall(pass, in, g))
		}
	case ir.LocalRef:
		t = callee.Local().Type()
	case ir.ConstantExpr:
		t = callee.Def().Type()
	case ir.IntLiteral, ir.FloatLiteral, ir.NoneLiteral, ir.StringLiteral, ir.ArrayLiteral, ir.StructLiteral, ir.VectorLiteral:
		return faultf(callee.Span(), "%s cannot be called: it is no pointer", callee)
	}
	if known(t) && !t.IsPointer() {
		return faultf(callee.Span(), "%s cannot be called: it is %s, not a pointer", callee, describeType(t))
	} else if f := checkCalleeSpace(pass, in, t); f != nil && !pass.Partial() {
		return f
	} else if t.Pointee() != nil && differ(t.Pointee(), in.CallType()) {
		return pointeeFault(callee, in.CallType(), t.Pointee())
	}
	return nil
}

func checkCalleeSpace(pass *analysis.Pass, in ir.Instr, t *ir.Type) *fault {
	if !t.IsPointer() || t.AddrSpace() == in.CallAddrSpace() || !in.StatesAddrSpace() && mayHoldProgram(pass, t.AddrSpace()) {
		return nil
	}
	return faultf(in.Callee().Span(), "%s is in address space %d, so the call must say addrspace(%[2]d)", in.Callee(), t.AddrSpace())
}

func checkDirectCall(pass *analysis.Pass, in ir.Instr, g *ir.Global) *fault {
	if !g.IsFunction() || callFits(in, g.ValueType) || isMessageSend(pass, g) {
		return nil
	}
	f := signatureFault(pass, in, g.ValueType).see(g.NameSpan(), "it is declared here")
	if f == nil || f.onlyPointee || g.IsIntrinsic() || pass.Target.Family == target.DXC {
		return f
	}
	if name := wrongCallType(pass); !reading.Allows(pass, name) {
		return f.asConstruct(pass, name)
	}
	return f.unless(true, "LLVM 22 accepts that, but the call's behavior is undefined")
}

// isMessageSend is true of Objective-C's dispatchers, which are meant to be called with the type of the method.
func isMessageSend(pass *analysis.Pass, g *ir.Global) bool {
	return strings.HasPrefix(g.Name, "objc_msgSend") && pass.Target.Family != target.DXC && reading.Allows(pass, wrongCallType(pass))
}

// wrongCallType is the construct of a call whose type is not its callee's, or "" if that is left to opaque pointers.
func wrongCallType(pass *analysis.Pass) string {
	switch {
	case pass.TypedPointers():
		return construct.WrongPointee
	case !reading.Allows(pass, construct.WrongCallType) && !reading.SpellsPtr(pass):
		return construct.WrongCallType
	}
	return ""
}

// callFits reports whether a call has the given function type, without building the call's own.
func callFits(in ir.Instr, signature *ir.Type) bool {
	stated, params := in.StatedType(), signature.Fields()
	if stated != signature.Result() || signature.IsVariadic() || len(params) != in.NumArgs() {
		return stated == signature
	}
	for i, param := range params {
		if in.Arg(i).Type() != param {
			return false
		}
	}
	return true
}

func signatureFault(pass *analysis.Pass, in ir.Instr, signature *ir.Type) *fault {
	name, own := in.Callee().String(), in.CallType()
	var result *fault
	if differ(in.Type(), signature.Result()) {
		result = faultf(in.StatedTypeSpan(), "%s returns %s, but the call expects %s", name, signature.Result(), in.Type()).between(in.Type(), signature.Result())
	}
	if f := worst(result, checkArguments(in, signature, name)); f != nil {
		return f
	} else if (own.IsVariadic() || len(signature.Fields()) == 0) && !strings.HasPrefix(in.CalleeName(), "llvm.") && pass.Target.Family != target.DXC &&
		reading.Allows(pass, wrongCallType(pass)) {
		return nil // how C calls a function that has no prototype
	}
	return faultf(in.StatedTypeSpan(), "%s has the type %s, but it is called as %s", name, signature, own).between(signature, own)
}
