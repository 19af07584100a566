package analysis

// A module that states no data layout may be given one of several. The rules run under the first, which notes each
// other layout that would have answered one of their questions differently. Only such a layout gets a twin cache, in
// which the same rules run under it. So no rule has to know, and most modules are analysed once.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/ir"
)

// layouts are those that a cache's module may be given.
type layouts struct {
	possible []target.Layout
	read     []*ir.Layout
	twins    []*Cache // made when first needed
}

// resetLayouts leaves a twin as it is, because the first cache replaces it if the module's layout changes.
func (c *Cache) resetLayouts() {
	if c.first != nil {
		return
	}
	possible := []target.Layout{{Description: c.module.DataLayout()}}
	if c.module.DataLayout() == "" {
		possible = c.target.Layouts()
	}
	c.layouts = layouts{possible: possible, twins: make([]*Cache, len(possible))}
	for _, layout := range possible {
		read := ir.NewLayout
		if c.target.Family == target.DXC && layout.Kind == target.OwnLayout {
			read = ir.NewDXCLayout
		}
		c.layouts.read = append(c.layouts.read, read(layout.Description))
	}
	c.layout = c.layouts.read[0].Among(c.layouts.read)
}

// twin is the cache for layout i, at the same version of the module.
func (c *Cache) twin(i int) *Cache {
	if c.layouts.twins[i] == nil {
		c.layouts.twins[i] = &Cache{
			target: c.target, verifiers: c.verifiers, checks: c.checks, moduleRules: c.moduleRules,
			first: c, layout: c.layouts.read[i].Among(c.layouts.read),
		}
	}
	c.layouts.twins[i].advance(c.module)
	return c.layouts.twins[i]
}

// borrowedVerification spares a twin the rules about validity, which does not depend on sizes.
type borrowedVerification struct{}

func (borrowedVerification) run(p *Pass, _ *ir.Function) any {
	p.reads.topics |= 1 << topicAnything
	first := p.cache.first
	return first.value(&first.byChunk[p.unit.chunk].verified, nil)
}

func (borrowedVerification) same(a, b any) bool { return a == b }

// A site is what identifies a finding under every layout. Its message may hold a size.
type site struct {
	rule *Analyzer
	span ir.Span
}

// A verdict is what the layouts make of one site.
type verdict struct {
	layouts []int // those under which it is reported
	mildest Severity
}

// acrossLayouts keeps a finding as it is only if every layout gives it. Otherwise it is at most a warning, and says so.
func (c *Cache) acrossLayouts(found []*Diagnostic) []*Diagnostic {
	possible := c.layouts.possible
	reports := make([][]*Diagnostic, len(possible))
	asked := []int{0}
	for i := 1; i < len(possible); i++ {
		matters := possible[i].Kind == target.OwnLayout || possible[i].Kind == target.GuessedLayout && slices.ContainsFunc(found, isTargetError)
		if matters && c.layout.DisputedBy(i) {
			reports[i], _ = c.twin(i).run(c.module)
			asked = append(asked, i)
		}
	}
	if len(asked) == 1 {
		return found
	}
	reports[0] = found
	verdicts := map[site]*verdict{}
	var merged []*Diagnostic
	for _, i := range asked {
		for _, d := range reports[i] {
			v := verdicts[site{d.Rule, d.Span}]
			if v == nil {
				v = &verdict{mildest: Error}
				verdicts[site{d.Rule, d.Span}] = v
			}
			if !slices.Contains(v.layouts, i) {
				v.layouts = append(v.layouts, i)
				v.mildest = min(v.mildest, d.Severity)
			}
			if v.layouts[0] == i && possible[i].Kind == target.OwnLayout {
				merged = append(merged, d)
			}
		}
	}
	for i, d := range merged {
		merged[i] = c.qualify(d, verdicts[site{d.Rule, d.Span}], asked)
	}
	return merged
}

func isTargetError(d *Diagnostic) bool { return d.Severity == Error && !d.Rule.Verifies() }

func (c *Cache) qualify(d *Diagnostic, v *verdict, asked []int) *Diagnostic {
	if len(v.layouts) == len(asked) && v.mildest >= d.Severity {
		return d
	}
	var sources []string
	guessed := true // only guesses lack it
	for i, layout := range c.layouts.possible {
		reports := slices.Contains(v.layouts, i) || v.layouts[0] == 0 && !slices.Contains(asked, i)
		if layout.Kind == target.OwnLayout && reports {
			sources = append(sources, layout.Source)
		} else if layout.Kind == target.OwnLayout {
			guessed = false
		}
	}
	if guessed && d.Severity < Error {
		return d
	}
	qualified := d.variant()
	qualified.Severity = min(d.Severity, Warning)
	if guessed {
		qualified.Message += " (this depends on the data layout, which the module does not state)"
	} else {
		qualified.Message += fmt.Sprintf(" (with the default data layout of %s)", strings.Join(sources, " and "))
	}
	if v.layouts[0] != 0 {
		qualified.source.twin = c.layouts.twins[v.layouts[0]]
	}
	return qualified
}

// variant is a copy that may be changed, and that Fixable traces back to what the rule reported.
func (d *Diagnostic) variant() *Diagnostic {
	copied := *d
	copied.source, copied.Fixes = new(d.provenance()), slices.Clone(d.Fixes)
	copied.source.reported = d.asReported()
	return &copied
}

func (d *Diagnostic) asReported() *Diagnostic { return cmp.Or(d.provenance().reported, d) }
