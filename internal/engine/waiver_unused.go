package engine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/waiver"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/directive"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

// A claim is one argument of a waiver: that one of some rules has a finding on a line, or on everyLine.
type claim struct {
	directive int
	arg       ir.Span
	line      int
	rules     []*analysis.Analyzer
}

// trials run the rules of the claims that no finding bears out, for the targets that another run could have.
type trials struct {
	rules  []*analysis.Analyzer
	caches map[cacheKey]*analysis.Cache
}

// unusedWaivers gives a hint for each waiver that hides none of the findings, and that no other run could need.
func (d *Document) unusedWaivers(r *Result, found []Finding, kept *trials) (hints []Finding) {
	directives := directive.Parse(r.File.Notes())
	if !d.Shows(waiver.Unused) || len(directives) == 0 || !d.seesEverything(r, found) {
		return nil
	}
	claims := d.unproven(d.claims(directives), found)
	if len(claims) == 0 {
		*kept = trials{}
		return nil
	}
	elsewhere, ok := d.runTrials(r, claims, kept)
	if !ok {
		return nil
	}
	for claims = d.unproven(claims, elsewhere); len(claims) > 0; {
		var args []ir.Span
		index := claims[0].directive
		for ; len(claims) > 0 && claims[0].directive == index; claims = claims[1:] {
			args = append(args, claims[0].arg)
		}
		hints = append(hints, r.place(unusedDiagnostic(r.File, directives[index], args)))
	}
	return hints
}

// seesEverything is false if a rule may have kept silent only because it could not read the code, or all of it.
func (d *Document) seesEverything(r *Result, found []Finding) bool {
	return len(r.Crashes) == 0 && !d.markdown &&
		!slices.ContainsFunc(r.File.Modules(), func(m *ir.Module) bool { return m.Partial || m.Dump }) &&
		!slices.ContainsFunc(found, func(f Finding) bool { return f.Rule.Verifies() && f.Severity == analysis.Error })
}

// claims lists, in text order, those that this run can judge.
func (d *Document) claims(directives []directive.Directive) (list []claim) {
	configured := Config{Rules: d.config.Rules, Levels: d.config.Levels}.levels()
	judged := map[string][]*analysis.Analyzer{}
	for i, line := range directive.Subjects(d.File(), directives) {
		switch directives[i].Verb {
		case directive.IgnoreFile:
			line = everyLine
		case directive.Ignore:
		default:
			continue
		}
		for _, arg := range directives[i].Args {
			rules, known := judged[arg.Text()]
			if !known {
				rules = d.config.Rules.matching(arg.Text())
				if !slices.ContainsFunc(rules, d.applies) || slices.ContainsFunc(rules, func(rule *analysis.Analyzer) bool {
					return configured[rule].Off || rule == ToolchainFailure || rule == waiver.Unused
				}) {
					rules = nil
				}
				judged[arg.Text()] = rules
			}
			if rules != nil {
				list = append(list, claim{i, arg, line, rules})
			}
		}
	}
	return list
}

// applies reports whether a rule is for one of the document's targets. A trial cannot run one that the engine reports,
// so that must be on in this run.
func (d *Document) applies(rule *analysis.Analyzer) bool {
	if rule.Function == nil && rule.Global == nil && rule.Chunk == nil && rule.Module == nil {
		return d.Shows(rule) && (rule.Verifies() || d.text.Len() <= maxTestSize)
	}
	return rule.Applies == nil || slices.ContainsFunc(d.Targets(), func(c target.Choice) bool { return slices.ContainsFunc(c.Targets, rule.Applies) })
}

// unproven drops the claims that one of the findings bears out.
func (d *Document) unproven(claims []claim, found []Finding) []claim {
	if len(claims) == 0 {
		return nil
	}
	type place struct {
		line int
		rule *analysis.Analyzer
	}
	seen := map[place]bool{}
	for _, f := range found {
		line, _ := d.text.Position(f.Start)
		seen[place{line, f.Rule}], seen[place{everyLine, f.Rule}] = true, true
	}
	return slices.DeleteFunc(claims, func(c claim) bool {
		return slices.ContainsFunc(c.rules, func(rule *analysis.Analyzer) bool { return seen[place{c.line, rule}] })
	})
}

// runTrials is false if it cannot tell what other runs would find.
func (d *Document) runTrials(r *Result, claims []claim, kept *trials) (found []Finding, ok bool) {
	claimed := map[*analysis.Analyzer]bool{}
	for _, c := range claims {
		for _, rule := range c.rules {
			claimed[rule] = true
		}
	}
	rules := slices.DeleteFunc(d.config.Rules.All(), func(rule *analysis.Analyzer) bool { return !claimed[rule] })
	if slices.ContainsFunc(rules, (*analysis.Analyzer).Verifies) { // one verifier may report for another
		rules = slices.DeleteFunc(d.config.Rules.All(), func(rule *analysis.Analyzer) bool { return !claimed[rule] && !rule.Verifies() })
	}
	old := *kept
	*kept = trials{rules, map[cacheKey]*analysis.Cache{}}
	for i, targets := range d.possibleTargets() {
		if targets == nil {
			return nil, false
		}
		for _, t := range targets {
			key := cacheKey{i, t}
			cache := old.caches[key]
			if cache == nil || !slices.Equal(old.rules, rules) {
				cache = analysis.NewCache(rules, t)
			}
			kept.caches[key] = cache
			diagnostics, crashes := cache.Run(r.File.Modules()[i])
			if len(crashes) > 0 {
				return nil, false
			}
			for _, diagnostic := range diagnostics {
				found = append(found, r.place(diagnostic))
			}
		}
	}
	return found, true
}

// possibleTargets lists for each module this run's targets, and those of a run with other flags or settings: whatever the
// file and llegal.toml leave open. It is nil for a module of which only a flag names the target.
func (d *Document) possibleTargets() [][]target.Target {
	stored := target.Options{Fallback: d.config.Target.Fallback, FallbackToolchain: d.config.Target.FallbackToolchain.Or(anyToolchain())}
	overridden := stored
	overridden.Override = d.config.Target.Override
	own, others := target.Choose(d.File(), stored), target.Choose(d.File(), overridden)
	possible := make([][]target.Target, len(own))
	for i, choice := range d.Targets() {
		if own[i].Source == target.FromNowhere && choice.Source != target.FromNowhere {
			continue
		}
		for _, t := range slices.Concat(choice.Targets, own[i].Targets, others[i].Targets) {
			if !slices.Contains(possible[i], t) {
				possible[i] = append(possible[i], t)
			}
		}
	}
	return possible
}

func anyToolchain() target.Toolchain {
	var releases string
	for major := release.Oldest; major <= release.Newest; major++ {
		releases += fmt.Sprint(major, ",")
	}
	t, _ := target.ParseToolchain(releases, "0,1,2,3", string(target.LLC+","+target.Translator)) // all are valid
	return t
}

func unusedDiagnostic(file *ir.File, d directive.Directive, args []ir.Span) *analysis.Diagnostic {
	names := make([]string, len(args))
	for i, arg := range args {
		names[i] = arg.Text()
	}
	where, title := "on its line", "Remove the waiver"
	if d.Verb == directive.IgnoreFile {
		where = "in this file"
	}
	if len(args) < len(d.Args) {
		title = "Remove " + strings.Join(names, ", ") + " from the waiver"
	}
	if d.Verb == directive.Ignore && len(args) == len(d.Args) {
		title += ", which lets fixes change its line"
	}
	return &analysis.Diagnostic{
		Rule: waiver.Unused, Span: args[0].Through(args[len(args)-1]), Severity: waiver.Unused.Severity,
		Message: fmt.Sprintf("this waiver hides nothing: there is no finding of %s %s", strings.Join(names, " or "), where),
		Fixes:   []fixes.Fix{commentFix(title, directive.Without(file, d, args))},
	}
}
