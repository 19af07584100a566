package debuginfo

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/internal/facts/metadata"
	"github.com/llegal/llegal/internal/facts/reading"
	"github.com/llegal/llegal/internal/llvm/release"
)

// judges are the releases by which a fault is judged.
func judges(pass *analysis.Pass) release.Set { return release.Of(pass.Target.Toolchain.Possible()...) }

// counts reports whether a fault of some releases is one here: for any of those named, or else for all that are likely.
func counts(pass *analysis.Pass, refusers release.Set) bool {
	if reading.Named(pass) {
		return judges(pass)&refusers != 0
	}
	return judges(pass)&^refusers == 0
}

// isRecent is false of debug info in a dialect from before LLVM 7, of which only the timeless faults are known.
func isRecent(pass *analysis.Pass) bool {
	return pass.Target.Family != target.DXC && (reading.Named(pass) || !hasRetiredNode.Of(pass))
}

var hasRetiredNode = &analysis.ModuleFact[bool]{
	Compute: func(pass *analysis.Pass) bool {
		for _, c := range pass.Module().Chunks() {
			for def := range c.MetadataDefs() {
				if isRetired(metadata.Defined(def)) {
					return true
				}
			}
		}
		return false
	},
	Equal: func(a, b bool) bool { return a == b },
}

// isRetired is true of a node that only the releases before 7 read.
func isRetired(n metadata.Node) bool {
	if !n.Distinct() && (n.Kind() == mdnode.CompileUnit || n.Kind() == mdnode.Subprogram && metadata.IsDefinition(n)) {
		return !n.Field(unitField).IsSet() && n.Field(metadata.SubprogramFlags).Form == mdnode.Absent && field(n, "emissionKind").Form != mdnode.Enum
	}
	const kinds mdnode.Kinds = 1<<mdnode.CompileUnit | 1<<mdnode.Subprogram | 1<<mdnode.Namespace | mdnode.Variables
	return kinds.Has(n.Kind()) && slices.ContainsFunc(n.Slots(), func(slot mdnode.Slot) bool {
		spec := n.Kind().Spec(slot.Field())
		return spec != nil && spec.Retired
	})
}

// applies reports whether a fault is one for the releases at hand.
func (f *fault) applies(pass *analysis.Pass) bool {
	return f != nil && counts(pass, f.refusers) && (f.timeless || isRecent(pass))
}

// report is for a fault in what LLVM strips when it drops debug info: an attachment, a record or !llvm.dbg.cu.
func (f *fault) report(pass *analysis.Pass) {
	if f.applies(pass) && hasVersion.Of(pass) {
		f.reportAs(pass, readWithDebugInfo)
	}
}

// reportAs is for a fault that applies, in a node that LLVM gets to in some ways.
func (f *fault) reportAs(pass *analysis.Pass, ways visit) {
	if ways&(readWithDebugInfo|readWithout) == 0 {
		return
	}
	d := pass.Report(f.span, "%s", f.message)
	d.Related = f.related
	certain := f.refusers == release.All && (f.timeless || reading.Modern(pass))
	if reading.Named(pass) {
		certain = judges(pass)&^f.refusers == 0
	}
	switch {
	case f.hangs:
		d.Message += "; LLVM's verifier never finishes"
	case ways&readWithout != 0 || keepsUnit.Of(pass):
		d.Message += "; " + who(f.refusers) + " refuses the module"
	default:
		d.Message += "; " + who(f.refusers) + " drops all debug info"
		certain = false
	}
	if certain {
		d.As(analysis.Error)
	}
	if f.fix.Apply != nil {
		d.Offer(f.fix)
	}
}

func who(refusers release.Set) string {
	if refusers == release.All {
		return "LLVM"
	}
	return "LLVM " + strings.ReplaceAll(refusers.String(), "-", " to ")
}

// currentVersion is that of every release since 3.7.
const currentVersion = 3

const versionFlag = "Debug Info Version"

// hasVersion is false of a module whose debug info LLVM strips unread.
var hasVersion = &analysis.ModuleFact[bool]{
	Compute: func(pass *analysis.Pass) bool {
		flag := metadata.Flag(pass, versionFlag)
		version, _ := flag.Uint()
		return version == currentVersion
	},
	Equal: func(a, b bool) bool { return a == b },
}
