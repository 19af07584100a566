// Package debuginfo reports the debug info that LLVM's verifier finds broken.
//
// Each node is checked with its chunk, and each location with its function, against the outlines of what they name.
// What takes the whole module, which is whether LLVM reaches a node at all, is asked only once a fault is found.
package debuginfo

import (
	"fmt"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/internal/facts/metadata"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

// Rule is verify/debug-info.
var Rule = &analysis.Analyzer{
	ID:       "verify/debug-info",
	Severity: analysis.Warning,
	Doc: analysis.Doc{
		Summary: "Debug info whose nodes, locations or records do not fit together.",
		Detail: "That is a field or a list with the wrong kind of node, a subprogram without its unit, a unit that " +
			"`!llvm.dbg.cu` leaves out, a location in another function's subprogram, an inlinable call with no `!dbg`, a " +
			"record whose variable and location disagree, a malformed expression, or a fragment outside its variable.\n\n" +
			"For one such fault LLVM drops all of the module's debug info and goes on, so it is a warning. It is an error " +
			"where LLVM would never finish, as with scopes that go round, or where the node outlives that because other metadata names it. Like LLVM, the rule passes " +
			"over nodes that nothing uses, and over debug info without its [version](debug-info-version.md). With no release named, " +
			"it reports what both LLVM 22 and 23 find; in the dialects from before LLVM 7, only what those releases checked too.",
		Fix: "Unsafe, because it guesses: give a call with no location one at line 0 of its function.",
		Example: `define void @tick() !dbg !3 {
  ret void
}

define void @run() !dbg !4 {
  call void @tick()
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1)
!1 = !DIFile(filename: "clock.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "tick", type: !5, spFlags: DISPFlagDefinition, unit: !0)
!4 = distinct !DISubprogram(name: "run", type: !5, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DISubroutineType(types: !{null})
`,
	},
	Chunk:    checkNodes,
	Global:   checkHeader,
	Function: checkBody,
	Module: func(pass *analysis.Pass) {
		if pass.Partial() {
			return
		}
		checkNamed(pass)
		checkSharedSubprograms(pass)
		checkSharedAssignments(pass)
	},
}

// A fault is a finding that is not judged yet. Its methods accept nil.
type fault struct {
	span     ir.Span
	message  string
	related  []analysis.Related
	refusers release.Set
	timeless bool // the releases before 7 check it too
	hangs    bool // the verifier never finishes
	fix      fixes.Fix
}

func faultf(span ir.Span, format string, args ...any) *fault {
	return &fault{span: span, message: fmt.Sprintf(format, args...), refusers: release.All}
}

func (f *fault) see(span ir.Span, format string, args ...any) *fault {
	if f != nil && span.Valid() {
		f.related = append(f.related, analysis.Related{Span: span, Message: fmt.Sprintf(format, args...)})
	}
	return f
}

// seeNode points at the definition of what an item names.
func (f *fault) seeNode(pass *analysis.Pass, item metadata.Item) *fault {
	if f == nil || item.Form != mdnode.Ref {
		return f
	}
	return f.see(item.Node(pass).NameSpan(), "%s is defined here", item.Name())
}

func (f *fault) in(refusers release.Set) *fault {
	if f != nil {
		f.refusers = refusers
	}
	return f
}

func (f *fault) endless() *fault {
	if f != nil {
		f.hangs = true
	}
	return f
}

func (f *fault) always() *fault {
	if f != nil {
		f.timeless = true
	}
	return f
}

func since(major int) release.Set { return release.Between(major, release.Newest) }

func until(major int) release.Set { return release.Between(release.Oldest, major) }

// wrongKind is the fault of an item that is not of one of the kinds, or nil.
func wrongKind(pass *analysis.Pass, item metadata.Item, kinds mdnode.Kinds, subject, wanted string) *fault {
	kind := item.Kind(pass)
	if kind == mdnode.Unknown || kinds.Has(kind) {
		return nil
	}
	return faultf(item.Span(), "%s must be %s, but %s is %s", subject, wanted, item.Name(), metadata.Describe(kind)).seeNode(pass, item)
}
