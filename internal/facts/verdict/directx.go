package verdict

import (
	"fmt"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/ir"
)

// measuredDirectX is the release whose DirectX back end was run. It stands for the earlier ones too. Later ones are
// judged by their source.
const measuredDirectX = 21

// A Share is the possible releases that have a fault.
type Share struct {
	// Some and All are both true if every possible release has it.
	Some, All bool
	// Releases names them, as in "LLVM 20 and 21".
	Releases string
}

func shareOf(t *target.Target, has func(release int) bool) (s Share) {
	if t.Family != target.DXIL {
		return s
	}
	var faulty []int
	possible := t.Toolchain.Possible()
	for _, release := range possible {
		if has(release) {
			faulty = append(faulty, release)
		}
	}
	for i, release := range faulty {
		joint := ", "
		if i == 0 {
			joint = "LLVM "
		} else if i == len(faulty)-1 {
			joint = " and "
		}
		s.Releases += fmt.Sprint(joint, release)
	}
	s.Some, s.All = len(faulty) > 0, len(faulty) == len(possible)
	return s
}

// Severity is that of a fault on which these releases fail.
func (s Share) Severity() analysis.Severity {
	if s.All {
		return analysis.Error
	}
	return analysis.Warning
}

// DirectX21 is the possible releases whose DirectX back end has the bugs of LLVM 21. There are none by default.
func DirectX21(t *target.Target) Share {
	return shareOf(t, func(release int) bool { return release <= measuredDirectX })
}

// ForDirectX21 is the Applies of a rule about such a bug.
func ForDirectX21(t target.Target) bool { return DirectX21(&t).Some }

// FailsIn21 amends a warning about what later back ends legalize and that of LLVM 21 does not. The reason follows the
// name of the release, as in "cannot lower it". Under other releases, and on an error, it does nothing.
func FailsIn21(pass *analysis.Pass, d *analysis.Diagnostic, reason string) *analysis.Diagnostic {
	if old := DirectX21(pass.Target); old.Some && d.Severity != analysis.Error {
		d.As(old.Severity()).Message += fmt.Sprintf("; that of %s %s", old.Releases, reason)
	}
	return d
}

// IgnoredIn21 makes a warning of an error about something that LLVM 21 drops unread, if that release is possible.
func IgnoredIn21(pass *analysis.Pass, d *analysis.Diagnostic) *analysis.Diagnostic {
	if old := DirectX21(pass.Target); old.Some {
		d.As(analysis.Warning).Message += fmt.Sprintf(", except in %s, where it is ignored", old.Releases)
	}
	return d
}

// ReportIn21 adds a finding about a bug that later back ends do not have. The message states the fault and the reason.
// Under other releases the result is a finding that nobody sees.
func ReportIn21(pass *analysis.Pass, span ir.Span, format string, args ...any) *analysis.Diagnostic {
	old := DirectX21(pass.Target)
	if !old.Some {
		return &analysis.Diagnostic{Span: span}
	}
	d := pass.Report(span, format, args...).As(old.Severity())
	d.Message += ", so it fails in " + old.Releases
	return d
}

// lastShaderModels gives the greatest N for which a release takes the shader model 6.N. Releases before 19 take any.
var lastShaderModels = map[int]int{19: 8, 20: 8, 21: 8, 22: 9, 23: 9}

// LacksShaderModel is the possible releases that abort on the target's shader model.
func LacksShaderModel(t *target.Target) Share {
	const latest = 15 // how a Target holds 6.x
	return shareOf(t, func(release int) bool {
		last, measured := lastShaderModels[release]
		return measured && t.ShaderModel.Major == 6 && t.ShaderModel.Minor > last && t.ShaderModel.Minor != latest
	})
}
