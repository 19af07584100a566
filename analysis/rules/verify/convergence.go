package verify

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/base/rare"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

var convergence = &analysis.Analyzer{
	ID:       "verify/convergence",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A convergence token that is made or used in the wrong place, or a convergent call that lacks one.",
		Detail: "Once a function uses `llvm.experimental.convergence.*`, each convergent call in it needs a " +
			"`\"convergencectrl\"` bundle. `entry` stands in the entry block of a `convergent` function, and `entry` and " +
			"`loop` come before the other convergent calls of their block. A token from outside a cycle is used in it only " +
			"by one `loop` call in its header. Using a token ends the regions of all that were made after it.",
		Example: `declare void @barrier() convergent

define void @f() convergent {
  %token = call token @llvm.experimental.convergence.entry()
  call void @barrier()
  ret void
}
`,
	},
	Function: onlyWith(rare.Intrinsic, checkConvergence),
}

const (
	convergenceTag   = "convergencectrl"
	firstConvergence = 17 // the release that brought the tokens
)

// convergenceRole is "entry", "anchor" or "loop" for a call that makes a token, and else "".
func convergenceRole(in ir.Instr) string {
	role, found := strings.CutPrefix(in.CalleeName(), "llvm.experimental.convergence.")
	if found && (role == "entry" || role == "anchor" || role == "loop") {
		return role
	}
	return ""
}

// controllingToken is the operand of a call's "convergencectrl" bundle, or the zero Operand.
func controllingToken(in ir.Instr) ir.Operand {
	b, _ := in.Bundle(convergenceTag)
	return b.Operand(0)
}

func checkConvergence(pass *analysis.Pass, f *ir.Function) {
	var maker ir.Instr
	for in := range f.Instrs(ir.Call) {
		if in.NumArgs() == 0 && convergenceRole(in) != "" {
			maker = in
			break
		}
	}
	if !maker.Valid() || pass.Partial() { // a fragment lacks the attributes that say what is convergent
		return
	}
	tokens, sound := checkControlledCalls(pass, f, maker)
	if sound && isWhole(f) {
		checkConvergenceRegions(pass, f, tokens)
	}
}

// A convergentCall is convergent in some releases.
type convergentCall struct {
	ir.Instr
	releases release.Set
}

// isLeftToShaderRule reports whether spirv/missing-token, which has a fix, speaks for a call without a token.
func isLeftToShaderRule(pass *analysis.Pass, in ir.Instr) bool {
	return pass.Target.Family == target.Shader && intrinsicOf(in) == "spv.resource.getpointer"
}

// checkControlledCalls checks what needs no graph. It gives the token that each call uses, and whether those can be followed.
func checkControlledCalls(pass *analysis.Pass, f *ir.Function, maker ir.Instr) (tokens map[ir.Instr]ir.Operand, sound bool) {
	tokens, sound = map[ir.Instr]ir.Operand{}, true
	var previous convergentCall
	for in := range f.Instrs(ir.Call, ir.Invoke, ir.CallBr) {
		if pass.Faulty(in) {
			sound = false
			continue
		}
		token, role, convergentIn := controllingToken(in), convergenceRole(in), convergentReleases(pass, in)
		if token.Valid() {
			tokens[in] = token
		}
		var found *fault
		switch {
		case role != "":
			found = checkTokenMaker(pass, in, token, previous)
		case !token.Valid() && convergentIn != 0 && !isLeftToShaderRule(pass, in):
			found = faultf(in.BodySpan(), "%s is convergent, so it needs a %q bundle in a function that has convergence tokens", in.Callee(), convergenceTag).
				see(maker.Span(), "a token is made here").refusedBy(pass, convergentIn)
		case token.Valid() && convergentIn != release.All && !isObscure(pass, in.Callee()):
			found = faultf(token.Span(), "%s is not convergent, so it cannot take a convergence token", in.Callee()).
				refusedBy(pass, release.Between(firstConvergence, 20)&^convergentIn)
		}
		found = found.since(pass, firstConvergence)
		found.report(pass)
		sound = sound && (found == nil || role == "")
		if convergentIn != 0 && (previous.Block() != in.Block() || previous.releases&^convergentIn == 0) {
			previous = convergentCall{in, convergentIn}
		}
	}
	return tokens, sound
}

// convergentReleases are those in which a call is convergent. LLVM gives an intrinsic its own attributes.
func convergentReleases(pass *analysis.Pass, in ir.Instr) release.Set {
	if _, has := pass.Attr(in.CallAttrs(), "convergent"); has {
		return release.All
	} else if known := intrinsic.Resolve(in.CalleeName()); known != nil {
		return known.Convergent
	}
	if g := pass.GlobalOf(in.Callee()); g.IsFunction() {
		if _, has := pass.Attr(g.Attrs(), "convergent"); has {
			return release.All
		}
	}
	return 0
}

func checkTokenMaker(pass *analysis.Pass, in ir.Instr, token ir.Operand, previous convergentCall) *fault {
	f, role, name := in.Function(), convergenceRole(in), in.Callee()
	switch {
	case role == "loop" && !token.Valid():
		return faultf(in.BodySpan(), "%s needs a %q bundle with the token from outside the loop", name, convergenceTag)
	case role != "loop" && token.Valid():
		return faultf(token.Span(), "%s starts anew, so it takes no token", name)
	case role == "entry" && in.Block().Index() != 0:
		return faultf(in.BodySpan(), "%s must be in the entry block", name)
	case role != "anchor" && previous.Block() == in.Block():
		return faultf(in.BodySpan(), "%s must come before every other convergent call of its block", name).
			see(previous.Span(), "this stands before it").refusedBy(pass, previous.releases)
	}
	if _, isConvergent := pass.Attr(f.Attrs(), "convergent"); role == "entry" && !isConvergent && hasHeader(f) {
		return faultf(in.BodySpan(), "%s needs a convergent function, and %s is not", name, f).see(f.NameSpan(), "the function's header")
	}
	return nil
}
