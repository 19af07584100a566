package verify

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/reading"
	"github.com/llegal/llegal/internal/facts/respell"
	"github.com/llegal/llegal/internal/llvm/construct"
	"github.com/llegal/llegal/ir"
)

var undefinedName = &analysis.Analyzer{
	ID:       "verify/undefined-name",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A value, block, global, comdat or metadata node that is used but not defined.",
		Detail: "Each name is reported at its first use in a function. An intrinsic needs no declaration, except for " +
			"`dxil-ms-dx` and a named release before 18. Nothing is reported in a fragment, or in a pass dump of one function.",
		Fix: "Unsafe, because they guess: write the nearest defined name of the right type, or declare a function " +
			"with the types of its call.",
		Example: "define i32 @f(i32 %count) {\n  %next = add i32 %cuont, 1\n  ret i32 %next\n}\n",
	},
	Chunk: func(pass *analysis.Pass, c *ir.Chunk) {
		if !pass.Partial() {
			checkUndefinedOperands(pass, c)
			checkUndefinedMetadata(pass, c)
		}
	},
	Global: func(pass *analysis.Pass, g *ir.Global) {
		if name, span := g.Comdat(); span.Valid() && !pass.Partial() {
			if _, defined := pass.Comdat(name); !defined {
				pass.Report(span, "comdat $%s is not defined", name)
			}
		}
	},
}

const (
	maxSearches = 32 // with more names missing from a chunk, they are not slips, and none gets a suggestion
	maxRelated  = 8
)

// A missing name is one that a function, or the rest of a chunk, uses without a definition.
type missing struct {
	function *ir.Function
	kind     ir.OperandKind
	name     string
}

func checkUndefinedOperands(pass *analysis.Pass, c *ir.Chunk) {
	var order []missing
	var uses map[missing][]ir.Operand
	for v := range c.Operands() {
		kind := v.Kind()
		if !(kind == ir.LocalRef && !v.Local().Valid() || kind == ir.GlobalRef && pass.GlobalOf(v) == nil) || isExcused(pass, v) {
			continue
		}
		key := missing{c.FunctionAt(v.Span().Start), kind, v.Name()}
		if uses == nil {
			uses = map[missing][]ir.Operand{}
		}
		uses[key] = append(uses[key], v)
		if len(uses[key]) == 1 {
			order = append(order, key)
		}
	}
	for _, key := range order {
		reportMissing(pass, key, uses[key], len(order) <= maxSearches)
	}
}

// isExcused reports whether an undefined name needs no definition, or may have lost it to another error.
func isExcused(pass *analysis.Pass, v ir.Operand) bool {
	f, name := v.Span().Chunk.FunctionAt(v.Span().Start), v.Name()
	switch {
	case f != nil && f.Headless:
		return true
	case v.Kind() == ir.LocalRef:
		return f == nil || f.Broken && (isNumber(name) || strings.Contains(f.HeaderSpan().Text(), name)) ||
			f.Incomplete && (isNumber(name) || v.Type() == ir.Label || isOnBadLine(f, name))
	case isNumber(name):
		return hasUnnamedGlobal.Of(pass)
	}
	return isCallee(v) && strings.HasPrefix(name, "llvm.") && !strings.HasPrefix(name, "llvm.genx.") && pass.Target.Family != target.DXC &&
		!mustDeclare(pass)
}

func mustDeclare(pass *analysis.Pass) bool {
	return !reading.Allows(pass, construct.UndeclaredIntrinsic)
}

// isOnBadLine reports whether a line with a syntax error may be the name's definition.
func isOnBadLine(f *ir.Function, name string) bool {
	searched := 0
	for in := range f.Instrs(ir.Bad) {
		searched++
		if searched > maxSearches || mayDefine(in, name) {
			return true
		}
	}
	return false
}

// mayDefine reports whether a broken line has lost the name before its "=", or has the name with or without a sigil.
func mayDefine(broken ir.Instr, name string) bool {
	for t := range broken.Span().Tokens() {
		if t.Start == broken.Span().Start && t.Text() == "=" || t.Name() == name || t.Text() == name {
			return true
		}
	}
	return false
}

// hasUnnamedGlobal is true of a module with @"" or LLVM 3.7's "global i32 0", which take a number without showing it.
var hasUnnamedGlobal = &analysis.ModuleFact[bool]{
	Compute: func(pass *analysis.Pass) bool {
		return pass.Module().Global("") != nil || pass.Module().Global(`""`) != nil
	},
	Equal: func(a, b bool) bool { return a == b },
}

func isNumber(name string) bool { return name != "" && name[0] >= '0' && name[0] <= '9' }

func isCallee(v ir.Operand) bool { return v.User().Callee() == v }

func reportMissing(pass *analysis.Pass, key missing, uses []ir.Operand, search bool) {
	first, what := uses[0], ""
	if first.Type() == ir.Label {
		what = "block "
	}
	meant := ""
	if search && !isNumber(key.name) {
		meant = nearestName(pass, key, first)
	}
	d := pass.Report(first.Span(), "%s%s is not defined", what, first)
	for _, use := range uses[1:min(len(uses), 1+maxRelated)] {
		d.See(use.Span(), "it is also used here")
	}
	if refusal, refused := reading.Refused(pass, construct.UndeclaredIntrinsic); refused && isCallee(first) && strings.HasPrefix(key.name, "llvm.") {
		d.As(refusal.Severity).Message += "; " + refusal.String()
	}
	if meant != "" {
		d.Message += "; did you mean " + meant + "?"
		spans := make([]ir.Span, len(uses))
		for i, use := range uses {
			spans[i] = use.Span()
		}
		respell.Name(d, meant, spans)
	}
	if key.kind == ir.GlobalRef && isCallee(first) && !isNumber(key.name) && !first.User().Broken() {
		d.Offer(guess("Declare "+first.String()+" from this call", func(e *fixes.Editor) { e.Declare(key.name, declarationFor(first.User())) }))
	}
}

func declarationFor(call ir.Instr) string {
	signature := call.CallType()
	result := signature.Result().String()
	params := strings.TrimPrefix(signature.String(), result+" ")
	if convention := call.ResultAttrs().Convention(); convention != "" {
		result = convention + " " + result
	}
	return "declare " + result + " " + call.Callee().Text() + params
}

func checkUndefinedMetadata(pass *analysis.Pass, c *ir.Chunk) {
	var seen map[uint32]bool
	for id, span := range c.Span().MetadataUses() {
		if pass.HasMetadata(id) || seen[id] {
			continue
		} else if f := c.FunctionAt(span.Start); f != nil && f.Headless {
			continue
		} else if seen == nil {
			seen = map[uint32]bool{}
		}
		seen[id] = true
		pass.Report(span, "metadata !%d is not defined", id)
	}
}
