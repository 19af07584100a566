// Package nodefield reports what LLVM's parser refuses in the fields of a specialized node.
package nodefield

import (
	"fmt"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/internal/base/suggest"
	"github.com/llegal/llegal/internal/facts/metadata"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

// Rule leaves to syntax/release what only some releases read, and to syntax/unknown-keyword a label that no node has.
var Rule = &analysis.Analyzer{
	ID:       "syntax/metadata-field",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A field of a debug-info node that is missing, misplaced, repeated, out of range or of the wrong form.",
		Detail: "LLVM's parser refuses such a node even if nothing uses it. It also wants `distinct` on a compile unit, on the " +
			"subprogram of a definition and on a `!DIAssignID`, and nodes as the operands of a debug record. An enumerator that " +
			"no release has, such as `DW_TAG_membr`, may come from a newer LLVM, so it is a warning unless a release is named.",
		Fix: "Unsafe, because they guess: write the nearest field or enumerator, remove a repeated field, or add `distinct`.",
		Example: "!0 = !DIFile(filename: \"a.c\", directory: \"/\")\n" +
			"!1 = !DIBasicType(name: \"int\", size: 32, size: 64, encoding: DW_ATE_signed)\n",
	},
	Chunk: func(pass *analysis.Pass, c *ir.Chunk) {
		for def := range c.MetadataDefs() {
			report(pass, faultsOf(pass, metadata.Defined(def), true))
		}
		for node := range metadata.Inline(c) {
			report(pass, faultsOf(pass, node, false))
		}
	},
	Function: checkRecords,
}

// Sound reports whether a node has none of these faults, and no field from a newer LLVM.
func Sound(pass *analysis.Pass, n metadata.Node) bool {
	unknown := n.Kind().HasFields() && slices.ContainsFunc(n.Slots(), func(slot mdnode.Slot) bool { return slot.Field() == 0 })
	return !unknown && len(faultsOf(pass, n, true)) == 0
}

type fault struct {
	span, first ir.Span // first is the earlier of two fields that clash
	message     string
	mayBeNewer  bool
	fix         fixes.Fix
}

func faultf(span ir.Span, format string, args ...any) fault {
	return fault{span: span, message: fmt.Sprintf(format, args...)}
}

func (f fault) guess(title string, span ir.Span, text string) fault {
	f.fix = fixes.Fix{
		Title: title + " (a guess)", Unsafe: true, Manual: f.mayBeNewer,
		Apply: func(e *fixes.Editor) { e.ReplaceText(span, "$V", text) },
	}
	return f
}

func (f fault) respell(word ir.Span, candidates []string) fault {
	meant := suggest.Nearest(word.Text(), slices.Values(candidates))
	if meant == "" {
		return f
	}
	f.message += "; did you mean '" + meant + "'?"
	return f.guess("Change to '"+meant+"'", word, meant)
}

func report(pass *analysis.Pass, faults []fault) {
	for _, f := range faults {
		d := pass.Report(f.span, "%s", f.message).See(f.first, "the other is here")
		toolchain := pass.Target.Toolchain
		if slices.Max(toolchain.Possible()) > release.Newest || f.mayBeNewer && len(toolchain.Named()) == 0 {
			d.As(analysis.Warning)
		}
		if f.fix.Apply != nil {
			d.Offer(f.fix)
		}
	}
}

// faultsOf decodes only the rare node whose outline leaves a doubt.
func faultsOf(pass *analysis.Pass, n metadata.Node, numbered bool) (faults []fault) {
	switch kind := n.Kind(); {
	case kind == mdnode.Expression && slices.ContainsFunc(n.Slots(), isDoubtfulElement):
		return expressionFaults(pass, n)
	case !kind.HasFields():
		return nil
	case !kind.Plain(n.Slots()):
		faults = fieldFaults(pass, n)
	}
	if faults != nil {
		return faults
	}
	return wholeFaults(pass, n, numbered)
}

// maxFaults bounds the findings of one node.
const maxFaults = 8

func fieldFaults(pass *analysis.Pass, n metadata.Node) (faults []fault) {
	node, kind := n.Span().Metadata(), n.Kind()
	var firstAt [mdnode.FieldCount]int // one more than the position
	strays := false
	for i, slot := range n.Slots() {
		spec, first := kind.Spec(slot.Field()), firstAt[slot.Field()]
		switch {
		case len(faults) >= maxFaults:
			return faults
		case spec == nil:
			strays = true
			faults = append(faults, misplaced(kind, node, i)...)
		case first != 0:
			faults = append(faults, repeated(node, i, first-1))
		default:
			firstAt[slot.Field()] = i + 1
			faults = append(faults, valueFaults(pass, spec, slot, node, i)...)
		}
	}
	for _, spec := range kind.Specs() {
		if spec.Required && firstAt[spec.Field] == 0 && !strays { // a stray may be this one, misspelt
			faults = append(faults, faultf(n.NameSpan(), "!%s needs the field '%s'", kind, spec.Name))
		}
	}
	return faults
}

func misplaced(kind mdnode.Kind, node ir.Metadata, i int) []fault {
	name, label := node.At(i).Field, metadata.ElementSpan(node, i)
	if mdnode.LookUpField(name) == 0 {
		return nil
	}
	label.End = label.Start + len(name)
	var names []string
	for _, spec := range kind.Specs() {
		names = append(names, spec.Name)
	}
	return []fault{faultf(label, "!%s has no field '%s'", kind, name).respell(label, names)}
}

func repeated(node ir.Metadata, i, first int) fault {
	span := metadata.ElementSpan(node, i)
	f := faultf(span, "the field '%s' is given twice", node.At(i).Field)
	f.first, span.Start = metadata.ElementSpan(node, first), node.At(i-1).Span.End
	return f.guess("Remove this '"+node.At(i).Field+"'", span, "")
}
