package verify

import (
	"fmt"
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/reading"
	"github.com/llegal/llegal/internal/llvm/construct"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

// LLVM's verifier gains checks with each release, and drops a few. A fault that not every version refuses says which do.

// from is a release and the later ones.
func from(first int) release.Set { return release.Between(first, release.Newest) }

// since judges a fault that only a release and the later ones refuse. release.Oldest means that one before it may not.
func (f *fault) since(pass *analysis.Pass, first int) *fault {
	return f.during(pass, first, release.Newest)
}

// during judges a fault that only the releases from first to last refuse.
func (f *fault) during(pass *analysis.Pass, first, last int) *fault {
	if f == nil {
		return nil
	}
	return f.refusedBy(pass, release.Between(first, last))
}

// refusedBy is nil unless a named release refuses the fault, or with none named the oldest that is likely to be in use,
// so that what only the newest refuses does not mark the output of the one before. It makes the fault a warning if
// another version could read the module.
func (f *fault) refusedBy(pass *analysis.Pass, refusers release.Set) *fault {
	if f == nil || pass.Target.Family == target.DXC {
		return nil
	}
	judges := pass.Target.Toolchain.Possible()
	if !reading.Named(pass) {
		judges = judges[:1]
	}
	if refusers&release.Of(judges...) == 0 {
		return nil
	}
	remark := fmt.Sprintf("LLVM %d and later refuse that", refusers.First())
	if refusers != from(refusers.First()) {
		remark = "that is refused by LLVM " + strings.NewReplacer("-", " to ", ",", " and ").Replace(refusers.String())
	}
	return f.unless(!f.tolerated && mayBeReadBeyond(pass, refusers), remark)
}

// mayBeReadBeyond reports whether a version that is not among some releases could read the module.
func mayBeReadBeyond(pass *analysis.Pass, releases release.Set) bool {
	if named := release.Of(pass.Target.Toolchain.Named()...); named != 0 {
		return named&^releases != 0
	}
	oldest := oldestReader.Of(pass)
	return oldest <= release.Oldest || from(oldest)&^releases != 0
}

// oldestReader is a release before which none reads the module, by the signs that are cheap to find. Rules ask for it
// when they have found a fault.
var oldestReader = &analysis.ModuleFact[int]{
	Compute: func(pass *analysis.Pass) int {
		oldest := slices.Max(append(oldestBodyReader.All(pass), release.Oldest))
		if reading.SpellsPtr(pass) {
			oldest = max(oldest, firstReader(construct.Ptr))
		}
		if pass.Module().SpellsTargetType() {
			oldest = max(oldest, firstReader(construct.TargetType))
		}
		for c := range pass.HeaderChunks() {
			for _, group := range c.AttrGroups() {
				for attr := range group.Attrs().All() {
					oldest = max(oldest, firstReader(attr.Keyword()))
				}
			}
		}
		return oldest
	},
	Equal: func(a, b int) bool { return a == b },
}

var oldestBodyReader = &analysis.Fact[int]{
	Compute: func(pass *analysis.Pass, f *ir.Function) int {
		if f.Has(ir.DebugRecord) {
			return firstReader("#dbg_value")
		}
		for in := range f.Instrs(ir.Call) {
			if name := in.CalleeName(); strings.HasPrefix(name, "llvm.") && !pass.Partial() && pass.Global(name) == nil {
				return firstReader(construct.UndeclaredIntrinsic)
			}
		}
		return release.Oldest
	},
}

func firstReader(name string) int {
	if readers := construct.Readers(name); readers != 0 {
		return readers.First()
	}
	return release.Oldest
}
