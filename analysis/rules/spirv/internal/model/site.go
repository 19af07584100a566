// Package model holds what the SPIR-V rules share: where a finding goes, which code the toolchains drop, and one survey
// of the types that a function spells.
package model

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/directive"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

// A Site is where a finding goes. Every rule reports through one, so that all say the same about toolchains, dead code
// and extensions. Unless it is told otherwise, every toolchain fails there.
type Site struct {
	Instr  ir.Instr
	Global *ir.Global

	span       ir.Span
	outcome    verdict.Outcome
	survives   backend.Set
	extensions []string
}

// At is an instruction, or the one that holds a constant expression.
func At(in ir.Instr) Site {
	s := AtSpan(in.Holder().Span())
	s.Instr = in.Holder()
	return s
}

// AtGlobal is the name of a variable or a function.
func AtGlobal(g *ir.Global) Site {
	s := AtSpan(g.NameSpan())
	s.Global = g
	return s
}

// AtSpan is any other text.
func AtSpan(span ir.Span) Site { return Site{span: span, outcome: verdict.Outcome{Fails: backend.All}} }

// FailsIn names the only toolchains that abort or write an invalid module.
func (s Site) FailsIn(tools backend.Set) Site {
	s.outcome.Fails = tools
	return s
}

// MayFailIn names toolchains that often fail, on grounds that the text does not settle. That is never an error.
func (s Site) MayFailIn(tools backend.Set) Site {
	s.outcome.Fails, s.outcome.MayFail = s.outcome.Fails&^tools, tools
	return s
}

// WrongIn names toolchains that do not fail, but write a module that means another thing.
func (s Site) WrongIn(tools backend.Set) Site {
	s.outcome.Fails, s.outcome.Wrong = s.outcome.Fails&^tools, tools
	return s
}

// LegalizedBy names toolchains that do not fail, but must rewrite the construct.
func (s Site) LegalizedBy(tools backend.Set) Site {
	s.outcome.Fails, s.outcome.Legalizes = s.outcome.Fails&^tools, tools
	return s
}

// EvenIfUnused marks a fault that stops llc before it drops unused code. Unreachable code goes earlier still.
func (s Site) EvenIfUnused() Site { return s.EvenIfUnusedIn(backend.LLC) }

// EvenIfUnusedIn is EvenIfUnused for some toolchains.
func (s Site) EvenIfUnusedIn(tools backend.Set) Site {
	s.survives = tools
	return s
}

// LiftedBy names the extensions that together make the construct legal.
func (s Site) LiftedBy(extensions ...string) Site {
	s.extensions = extensions
	return s
}

// String names the result, the opcode or the global.
func (s Site) String() string {
	if s.Global != nil {
		return s.Global.String()
	}
	return s.Instr.String()
}

// Report adds a finding, if a possible toolchain is affected. The message is "FAULT: REASON" and names no tool, since
// the consequence is appended: see [verdict.Outcome.Report].
func (s Site) Report(pass *analysis.Pass, format string, args ...any) *analysis.Diagnostic {
	outcome, missing := s.outcome, missingExtensions(pass, s.extensions)
	dropped := s.droppedBy(pass) & (outcome.Fails | outcome.MayFail | outcome.Wrong)
	outcome.MayFail &^= dropped
	outcome.Fails, outcome.Wrong, outcome.Legalizes = outcome.Fails&^dropped, outcome.Wrong&^dropped, outcome.Legalizes|dropped
	outcome.Without = strings.Join(missing, " and ")
	d := outcome.Report(pass, s.span, format, args...)
	if owner := s.function(); outcome.Fails&verdict.Possible(pass.Target) != 0 && isUnused(pass, owner) {
		offerDeletion(pass, d, owner)
	}
	if len(missing) > 0 {
		d.Offer(fixes.Fix{Title: "Enable " + outcome.Without + " for this file", Manual: true, Apply: func(e *fixes.Editor) {
			e.AddLineAtTop(directive.Comment(directive.Extensions, "+"+strings.Join(missing, ",+")))
		}})
	}
	return d
}

func (s Site) function() *ir.Global {
	if s.Instr.Valid() {
		return s.Instr.Function().Global
	}
	return s.Global
}

// droppedBy is the toolchains that delete the site as dead code before they meet the fault. llc drops instructions, and
// the translator only whole internal functions.
func (s Site) droppedBy(pass *analysis.Pass) backend.Set {
	owner := s.function()
	dropped := backend.Translator.If(owner.IsFunction() && owner.Linkage() == "internal" && Uses(pass, backend.Translator) && isUnused(pass, owner))
	switch {
	case s.Global.IsVariable():
		return backend.LLC22.If(!hasBodies.Of(pass)) &^ s.survives
	case !s.Instr.Valid() || !IsDead(pass, s.Instr):
		return dropped
	case IsUnreachable(pass, s.Instr.Block()):
		return dropped | backend.LLC
	}
	return dropped | backend.LLC&^s.survives
}

// Uses reports whether one of the toolchains may compile the module, so that a rule can skip work for the others.
func Uses(pass *analysis.Pass, tools backend.Set) bool {
	return verdict.Possible(pass.Target)&tools != 0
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

// Lifted reports whether there are extensions, and all are enabled.
func Lifted(pass *analysis.Pass, extensions ...string) bool {
	return len(extensions) > 0 && !slices.ContainsFunc(extensions, func(name string) bool { return !pass.Target.Enabled(name) })
}
