// Package verdict turns what the measured toolchains do with a construct into a severity and a wording, for the
// toolchains that are still possible. No rule compares releases itself.
package verdict

import (
	"fmt"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

// Possible is the measured toolchains that stand for the target's.
func Possible(t *target.Target) (set backend.Set) {
	consumers := t.Consumers()
	if slices.Contains(consumers, target.Translator) {
		set = backend.Translator
	}
	if !slices.Contains(consumers, target.LLC) {
		return set
	}
	levels := t.Toolchain.OptLevels()
	for _, release := range t.Toolchain.Possible() {
		for _, level := range levels {
			set |= backend.NearestLLC(release, level)
		}
	}
	return set
}

// ToolchainOf is the choice that names measured toolchains.
func ToolchainOf(tools backend.Set) target.Toolchain {
	var releases, levels, consumers string
	for tool := range tools.Each() {
		releases += fmt.Sprint(tool.Release(), ",")
		if tool == backend.Translator {
			consumers += string(target.Translator) + ","
		} else {
			levels, consumers = levels+fmt.Sprint(tool.Level(), ","), consumers+string(target.LLC)+","
		}
	}
	toolchain, _ := target.ParseToolchain(releases, levels, consumers) // every measured one is valid
	return toolchain
}

// StandIns says, for each of the target's toolchains that was not measured, which one it is judged as.
func StandIns(t *target.Target) (remarks []string) {
	if !t.IsSPIRV() {
		return nil
	}
	possible := Possible(t)
	for _, release := range t.Toolchain.Possible() {
		if nearest := backend.NearestLLC(release, 0).Release(); possible&backend.LLC != 0 && nearest != release {
			remarks = append(remarks, fmt.Sprintf("llc %d has not been measured, and is judged as llc %d", release, nearest))
		}
	}
	for _, level := range t.Toolchain.OptLevels() {
		if nearest := backend.NearestLLC(0, level).Level(); possible&backend.LLC != 0 && nearest != level {
			remarks = append(remarks, fmt.Sprintf("-O%d has not been measured, and is judged as -O%d", level, nearest))
		}
	}
	for _, release := range t.Toolchain.Named() {
		if possible&backend.Translator != 0 && release != backend.TranslatorRelease {
			remarks = append(remarks, fmt.Sprintf("llvm-spirv %d has not been measured, and is judged as llvm-spirv %d", release, backend.TranslatorRelease))
		}
	}
	return remarks
}

// An Outcome is what each toolchain does with a construct. One that is in none of the sets compiles it rightly. One that
// is in several counts for the first.
type Outcome struct {
	// Fails aborts, or writes a module that spirv-val refuses.
	Fails backend.Set
	// MayFail often does, but on grounds that the text does not settle.
	MayFail backend.Set
	// Wrong writes a valid module that means another thing.
	Wrong backend.Set
	// Legalizes rewrites the construct, or drops it as dead code.
	Legalizes backend.Set
	// Without names what would lift it, such as an extension.
	Without string
}

// Report adds a finding whose message states the fault and the reason; the consequence is appended. It is an error if
// every possible toolchain fails. If none is affected, the result is a finding that nobody sees.
func (o Outcome) Report(pass *analysis.Pass, span ir.Span, format string, args ...any) *analysis.Diagnostic {
	possible := Possible(pass.Target)
	fails := o.Fails & possible
	mayFail := o.MayFail & possible &^ fails
	wrong := o.Wrong & possible &^ fails
	legalizes := o.Legalizes & possible
	if fails|mayFail|wrong|legalizes == 0 {
		return &analysis.Diagnostic{Span: span}
	}
	d := pass.Report(span, format, args...).As(analysis.Warning)
	without := ""
	if o.Without != "" {
		without = " without " + o.Without
	}
	switch {
	case fails == possible:
		d.As(analysis.Error).Message += fmt.Sprintf(", so it fails in %s%s", fails, without)
	case fails != 0 && mayFail != 0:
		d.Message += fmt.Sprintf(", so%s it fails in %s, and may fail in %s", without, fails, mayFail)
	case mayFail != 0:
		d.Message += fmt.Sprintf(", so it may fail in %s%s", mayFail, without)
	case fails != 0 && wrong != 0:
		d.Message += fmt.Sprintf(", so%s it fails in %s, and is compiled wrongly by %s", without, fails, wrong)
	case fails != 0:
		d.Message += fmt.Sprintf(", so it fails in %s%s, but not in %s", fails, without, possible&^fails)
	case wrong != 0:
		d.Message += fmt.Sprintf(", so it is compiled wrongly by %s%s", wrong, without)
	default:
		d.Message += fmt.Sprintf(", so %s must rewrite or drop it%s", legalizes, without)
	}
	return d
}

// Advise says what to change, unless fix-all has a fix for the finding. Call it once the fixes are offered.
func Advise(d *analysis.Diagnostic, format string, args ...any) *analysis.Diagnostic {
	for _, fix := range d.Fixes {
		if !fix.Manual {
			return d
		}
	}
	d.Message += AdvicePrefix + fmt.Sprintf(format, args...)
	return d
}

// AdvicePrefix leads from a message to its advice.
const AdvicePrefix = "; to mend it, "
