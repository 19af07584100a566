package verify

import (
	"strconv"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/reading"
	"github.com/llegal/llegal/internal/llvm/construct"
	"github.com/llegal/llegal/ir"
)

var numbering = &analysis.Analyzer{
	ID:       "verify/numbering",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "Numbered values and blocks that are out of order.",
		Detail: "Numbers must rise through a function. A parameter, a block or a result with no name takes the next one " +
			"unseen. LLVM 17 and older allow no gap. With no release named, a gap is a warning in a buffer with typed " +
			"pointers, and otherwise nothing. It is an error for `dxil-ms-dx`.",
		Fix: "Renumber the function from 0. That is safe unless a number is written on two definitions, when it guesses " +
			"that every use means the first.",
		Example: "define i32 @f(i32 %0) {\n  %1 = add i32 %0, 1\n  ret i32 %1\n}\n",
	},
	Function: checkNumbering,
	Global:   eachGlobal(checkDeclaredNumbers),
}

func checkNumbering(pass *analysis.Pass, f *ir.Function) {
	if f.Incomplete || f.Headless || f.Broken {
		return
	}
	var found []*analysis.Diagnostic
	var gap ir.Local
	var next, expected uint32
	ambiguous, inRun := false, false
	for local := range f.Locals() {
		number, numbered := local.Number()
		if !numbered {
			continue
		}
		clash := local.Clash()
		if taken, _ := clash.Number(); clash.Valid() && taken == number && !clash.Implicit() && !local.Implicit() {
			ambiguous = true
		}
		// The numbers that follow on from a wrong one are the same mistake.
		if clash.Valid() && !(inRun && number == next) {
			found = append(found, reportMisnumbered(pass, local, next))
		} else if number > next && !gap.Valid() {
			gap, expected = local, next
		}
		inRun, next = clash.Valid(), number+1
	}
	if found == nil && gap.Valid() && refusesGaps(pass) {
		found = append(found, reportGap(pass, gap, expected))
	}
	for _, d := range found {
		d.Offer(renumber(f, ambiguous))
	}
}

// checkDeclaredNumbers checks the parameters of a declaration, which define no locals. Releases disagree on whether
// one with no name takes a number, so only those that are written count.
func checkDeclaredNumbers(_ *analysis.Pass, g *ir.Global) *fault {
	last := -1
	for i := 0; i < g.NumParams() && !g.Defined; i++ {
		name := g.Param(i).NameSpan()
		if !isNumber(strings.TrimPrefix(name.Text(), "%")) {
			continue
		}
		number, _ := strconv.Atoi(name.Text()[1:])
		if number <= last {
			return faultf(name, "%s comes after %%%d, but numbers must rise", name.Text(), last)
		}
		last = number
	}
	return nil
}

func reportMisnumbered(pass *analysis.Pass, local ir.Local, next uint32) *analysis.Diagnostic {
	clash := local.Clash()
	if clash.Name() != local.Name() {
		return pass.Report(definitionSpan(local), "%s comes after %s, but numbers must rise: the next is %%%d", local, clash, next).
			See(definitionSpan(clash), "%s is defined here", clash)
	}
	owner := "an earlier definition"
	switch {
	case !clash.Implicit():
	case clash.IsParam():
		owner = "a parameter with no name"
	case clash.Block().Valid():
		owner = "a block with no label"
	default:
		owner = "a " + clash.Instr().Op().String() + " whose result has no name"
	}
	return pass.Report(definitionSpan(local), "%s is already taken by %s: the next number is %%%d", local, owner, next).
		See(definitionSpan(clash), "this takes %s", clash)
}

func refusesGaps(pass *analysis.Pass) bool {
	if reading.Named(pass) && pass.Target.Family != target.DXC {
		return !reading.Allows(pass, construct.LocalGap)
	}
	return pass.TypedPointers()
}

func reportGap(pass *analysis.Pass, local ir.Local, expected uint32) *analysis.Diagnostic {
	d := pass.Report(definitionSpan(local), "expected %%%d, found %s: ", expected, local)
	switch refusal, refused := reading.Refused(pass, construct.LocalGap); {
	case pass.Target.Family == target.DXC:
		d.Message += "DXC allows no gap in the numbers"
	case refused:
		d.As(refusal.Severity).Message += refusal.String()
	default:
		d.As(analysis.Warning).Message += "LLVM 17 and older allow no gap in the numbers"
	}
	return d
}

func renumber(f *ir.Function, ambiguous bool) fixes.Fix {
	type key struct{ *ir.Function }
	fix := fixes.Fix{Title: "Renumber the function", Key: key{f}, Apply: func(e *fixes.Editor) { e.Renumber(f) }}
	if ambiguous {
		fix.Title, fix.Unsafe = "Renumber the function (uses of a repeated number keep its first definition)", true
	}
	return fix
}

// definitionSpan is a local's name, or what it stands for if no name is written.
func definitionSpan(local ir.Local) ir.Span {
	switch {
	case !local.Implicit():
		return local.NameSpan()
	case local.IsParam():
		return local.Param().Span()
	case local.Block().Valid():
		return local.Block().First().Span()
	}
	return local.Instr().Span()
}
