// Package dxilmodule decodes what DXC's LLVM 3.7 text keeps in metadata and in bare numbers, once, for rules and for
// hover to share.
//
// [ProfileOf] says whether a module is final DXIL, and for which shader model. [Of] gives its entries, signatures and
// resources. Neither falls when a function body is edited, so function rules may ask both. [OperationOf] names a call
// of dx.op.*.
package dxilmodule

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
)

// A Profile is the little that most rules need to know of a module.
type Profile struct {
	// Final is true of what the validator judges. It is false of DXC's intermediate IR, and of any other target.
	Final bool
	// Stage and ShaderModel are from !dx.shaderModel. They are UnknownStage and 0.0 if it is missing or wrong.
	Stage       Stage
	ShaderModel target.Version
}

// Known reports whether the module is final, with a stage and a shader model that rules can rely on.
func (p Profile) Known() bool { return p.Final && p.Stage != UnknownStage }

// IsLibrary reports whether the module's kind is "lib".
func (p Profile) IsLibrary() bool { return p.Stage == Library }

// AtLeast reports whether the shader model is 6.minor or later.
func (p Profile) AtLeast(minor int) bool { return p.ShaderModel.AtLeast(6, minor) }

// ProfileOf is the profile of the pass's module. A result that asked stands until the answer changes.
func ProfileOf(pass *analysis.Pass) Profile {
	if pass.Target.Family != target.DXC {
		return Profile{Stage: UnknownStage}
	}
	return profile.Of(pass)
}

// offlineMinor is how DXC encodes the x of lib_6_x, which only its linker reads.
const offlineMinor = 15

var profile = &analysis.ModuleFact[Profile]{
	Equal: func(a, b Profile) bool { return a == b },
	Compute: func(pass *analysis.Pass) Profile {
		m := Of(pass)
		has := func(name string) bool { return len(pass.NamedMetadata(name)) > 0 }
		p := Profile{Stage: UnknownStage}
		if m.Stage != UnknownStage && m.ShaderModel.Major == 6 && m.ShaderModel.Minor <= HighestMinor {
			p.Stage, p.ShaderModel = m.Stage, m.ShaderModel.Version
		}
		p.Final = slices.ContainsFunc([]string{"dx.version", "dx.shaderModel", "dx.entryPoints"}, has) &&
			!slices.ContainsFunc([]string{"dx.fnprops", "dx.options", "dx.intermediateOptions", "pauseresume"}, has) &&
			(!m.Validator.Span.Valid() || m.Validator.Version != target.Version{}) &&
			m.ShaderModel.Minor != offlineMinor && !pass.Partial() && !isHighLevel.Of(pass)
		return p
	},
}

// isHighLevel is a fact of its own because it reads the whole module, and so is computed again after every edit.
var isHighLevel = &analysis.ModuleFact[bool]{
	Equal: func(a, b bool) bool { return a == b },
	Compute: func(pass *analysis.Pass) bool {
		for g := range pass.Module().Globals() {
			if g.IsFunction() && strings.HasPrefix(strings.TrimPrefix(g.Name, `"`), "dx.hl.") {
				return true
			}
		}
		return false
	},
}
