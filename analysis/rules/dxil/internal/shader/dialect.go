package shader

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/ir"
)

// MustBeLegal reports whether a module is held to DXIL's rules, which DXC's intermediate IR is not.
func MustBeLegal(pass *analysis.Pass) bool {
	return pass.Target.Family == target.DXIL || dxilmodule.ProfileOf(pass).Final
}

func CallsIntrinsic(in ir.Instr) bool { return strings.HasPrefix(in.CalleeName(), "llvm.") }

// IsLibrary reports whether the module is a library, in either dialect.
func IsLibrary(pass *analysis.Pass) bool {
	return pass.Target.Stage == "library" || dxilmodule.ProfileOf(pass).IsLibrary()
}

// AllowsLaneInstructions reports whether insertelement and extractelement may be left in the back end's output.
func AllowsLaneInstructions(t *target.Target) bool {
	return t.ShaderModel.AtLeast(6, 9) || t.Stage == "" || t.Stage == "library" || t.Stage == "mesh" || t.Stage == "amplification"
}
