package dxil

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/ir"
)

// mustBeLegal reports whether a module is held to DXIL's rules, which DXC's intermediate IR is not.
func mustBeLegal(pass *analysis.Pass) bool {
	return pass.Target.Family == target.DXIL || dxilmodule.ProfileOf(pass).Final
}

func callsIntrinsic(in ir.Instr) bool { return strings.HasPrefix(in.CalleeName(), "llvm.") }
