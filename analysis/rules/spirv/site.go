package spirv

import (
	"fmt"
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/directive"
	"github.com/llegal/llegal/ir"
)

// A site is where a finding goes. Every rule reports through one, so that all say the same about dead code,
// extensions and the triples of llvm-spirv.
type site struct {
	span       ir.Span
	instr      ir.Instr
	global     *ir.Global
	survives   bool
	extensions []string
}

// at is an instruction, or the one that holds a constant expression.
func at(in ir.Instr) site { return site{span: in.Holder().Span(), instr: in.Holder()} }

func atGlobal(g *ir.Global) site { return site{span: g.NameSpan(), global: g} }

// evenIfUnused marks a fault that stops llc before it drops unused code. Unreachable code goes earlier still.
func (s site) evenIfUnused() site {
	s.survives = true
	return s
}

// liftedBy names the extensions that together make the construct legal.
func (s site) liftedBy(extensions ...string) site {
	s.extensions = extensions
	return s
}

// String names the result, the opcode or the global.
func (s site) String() string {
	if s.global != nil {
		return s.global.String()
	}
	return s.instr.String()
}

func (s site) report(pass *analysis.Pass, format string, args ...any) *analysis.Diagnostic {
	d := pass.Report(s.span, format, args...)
	if missing := missingExtensions(pass, s.extensions); len(missing) > 0 {
		names := strings.Join(missing, " and ")
		d.Message += " without " + names
		d.Offer(fixes.Fix{Title: "Enable " + names + " for this file", Manual: true, Apply: func(e *fixes.Editor) {
			e.AddLineAtTop(fmt.Sprintf("; llegal: %s +%s", directive.Extensions, strings.Join(missing, ",+")))
		}})
	}
	if d.Severity == analysis.Error && s.isDropped(pass) {
		d.As(analysis.Warning).Message += "; this one is dead code, so llc drops it first"
	}
	if arch := pass.Target.Arch; arch == "spir" || arch == "spir64" {
		d.Message += " (this describes llc; " + arch + " is usually read by llvm-spirv, which may differ)"
	}
	return d
}

func (s site) isDropped(pass *analysis.Pass) bool {
	if s.global.IsVariable() {
		return !s.survives && !hasBodies.Of(pass)
	} else if !s.instr.Valid() {
		return false
	} else if s.survives {
		return isUnreachable(pass, s.instr.Block())
	}
	return isDead(pass, s.instr)
}

// missingExtensions are those that the user has yet to enable. There are none if the target cannot have them all.
func missingExtensions(pass *analysis.Pass, extensions []string) (missing []string) {
	for _, name := range extensions {
		if !pass.Target.CanEnable(name) {
			return nil
		} else if !pass.Target.Enabled(name) {
			missing = append(missing, name)
		}
	}
	return missing
}

// lifted reports whether there are extensions, and all are enabled.
func lifted(pass *analysis.Pass, extensions ...string) bool {
	return len(extensions) > 0 && !slices.ContainsFunc(extensions, func(name string) bool { return !pass.Target.Enabled(name) })
}
