package spirv_test

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/testkit/llvmtest"
	"github.com/llegal/llegal/internal/testkit/ruletest"
	"github.com/llegal/llegal/ir"
)

var (
	tripleLine    = regexp.MustCompile(`target triple = "(.*)"`)
	extensionLine = regexp.MustCompile(`; llegal: spirv-ext (\S+)`)
)

// compile asks llc and spirv-val, with the extensions that the module's comments enable.
func compile(t *testing.T, module string) error {
	t.Helper()
	var flags, lists []string
	for _, line := range extensionLine.FindAllStringSubmatch(module, -1) {
		lists = append(lists, line[1])
	}
	if lists != nil {
		flags = []string{"--spirv-ext=" + strings.Join(lists, ",")}
	}
	return llvmtest.CompileSPIRV(t, module, tripleLine.FindStringSubmatch(module)[1], flags...)
}

// refusals lists the rules that report an error.
func refusals(t *testing.T, module string) (rules []string) {
	t.Helper()
	for _, f := range ruletest.Check(t, module).Findings {
		if f.Severity == analysis.Error && !slices.Contains(rules, f.Rule.ID) {
			rules = append(rules, f.Rule.ID)
		}
	}
	return rules
}

// agree fails unless the rules report an error exactly when a tool does. It returns those rules.
func agree(t *testing.T, module string) []string {
	t.Helper()
	rules := refusals(t, module)
	if err := compile(t, module); (err == nil) != (rules == nil) {
		t.Errorf("the rules with errors are %v, but the tools say %v, of\n%s", rules, err, module)
	} else if slices.ContainsFunc(rules, func(id string) bool { return !strings.HasPrefix(id, "spirv/") }) {
		t.Errorf("the module is not valid IR: %v\n%s", rules, module)
	}
	return rules
}

// enable applies the first fix that enables an extension.
func enable(t *testing.T, module string) (enabled, rule string) {
	t.Helper()
	doc := engine.Open(module, engine.Config{})
	for _, f := range doc.Check().Findings {
		for i, fix := range f.Fixes {
			if fix.Manual {
				edits, err := doc.QuickFix(f, i)
				if err != nil {
					t.Fatal(err)
				}
				return ir.NewText(module).Apply(edits...).String(), f.Rule.ID
			}
		}
	}
	return module, ""
}

// claims are the things that the rules say of the tools, each true once a module has shown it.
type claims struct {
	sync.Mutex
	shown map[string]bool
}

func (c *claims) note(claim string, shown bool) {
	c.Lock()
	defer c.Unlock()
	c.shown[claim] = c.shown[claim] || shown
}

func (c *claims) examine(t *testing.T, module string) {
	rules := agree(t, module)
	for _, rule := range rules {
		c.note(rule+" alone stops a tool", len(rules) == 1)
	}
	if enabled, rule := enable(t, module); rule != "" {
		c.note(rule+" is lifted by its extension", agree(t, enabled) == nil)
	}
	fixed := ruletest.Fix(t, module, true, "spirv/*")
	compiles := fixed != module && agree(t, fixed) == nil
	for _, f := range ruletest.Check(t, module).Findings {
		for _, fix := range f.Fixes {
			if !fix.Manual && strings.HasPrefix(f.Rule.ID, "spirv/") {
				c.note(f.Rule.ID+" has a fix that compiles", compiles)
				c.note(f.Rule.ID+" compiles after "+fix.Title, compiles)
			}
		}
	}
}

// TestToolsAgree holds every case and example, and what the fixes make of them, against llc and spirv-val. It also
// fails for an error rule or a fix that none of them bears out.
func TestToolsAgree(t *testing.T) {
	llvmtest.Need(t, "llc-22")
	llvmtest.Need(t, "spirv-val")
	c, modules := claims{shown: map[string]bool{}}, map[string]string{}
	for _, rule := range spirv.Rules() {
		modules[rule.ID] = rule.Doc.Example
		if rule.Severity == analysis.Error {
			c.note(rule.ID+" alone stops a tool", false)
		}
		if rule.Doc.Fix != "" {
			c.note(rule.ID+" has a fix that compiles", false)
		}
	}
	for _, each := range ruletest.Load(t, "testdata") {
		if target.Parse(tripleLine.FindStringSubmatch(each.Text)[1]).IsSPIRV() {
			modules[each.Path] = each.Text
		}
	}
	t.Run("modules", func(t *testing.T) {
		for name, module := range modules {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				c.examine(t, module)
			})
		}
	})
	for claim, shown := range c.shown {
		if !shown {
			t.Errorf("no case or example shows that %s", claim)
		}
	}
}
