package spirv_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/internal/testkit/llvmtest"
	"github.com/llegal/llegal/internal/testkit/ruletest"
	"github.com/llegal/llegal/internal/testkit/spirvtool"
	"github.com/llegal/llegal/ir"
)

var (
	tripleLine    = regexp.MustCompile(`target triple = "(.*)"`)
	extensionLine = regexp.MustCompile(`; llegal: spirv-ext (\S+)`)
	// unforeseenLine admits that a toolchain fails on a case, or on its fixed text, with no error from us.
	unforeseenLine = regexp.MustCompile(`(?m)^; unforeseen: (.*)`)
)

var verdicts sync.Map

// compile asks a toolchain, with the extensions that the module's comments enable.
func compile(t *testing.T, tool backend.Set, module string) error {
	t.Helper()
	for _, program := range spirvtool.Programs(tool) {
		llvmtest.Need(t, program)
	}
	var lists []string
	for _, line := range extensionLine.FindAllStringSubmatch(module, -1) {
		lists = append(lists, line[1])
	}
	job := spirvtool.Job{Module: module, Triple: tripleLine.FindStringSubmatch(module)[1], Extensions: strings.Join(lists, ",")}
	ask, _ := verdicts.LoadOrStore(fmt.Sprint(tool, module), sync.OnceValue(func() error { return job.Refusal(tool) }))
	return ask.(func() error)()
}

// open makes a document for which the toolchains are the only ones possible.
func open(t *testing.T, tools backend.Set, module string) *engine.Document {
	t.Helper()
	return engine.Open(module, engine.Config{Target: target.Options{Toolchain: verdict.ToolchainOf(tools)}})
}

// toolsFor is the toolchains that can read a module.
func toolsFor(t *testing.T, module string) backend.Set {
	t.Helper()
	triple := target.Parse(tripleLine.FindStringSubmatch(module)[1])
	tools := backend.LLC.If(strings.HasPrefix(triple.Arch, "spirv"))
	if _, err := llvmtest.Run(t, module, "llvm-as-22", "-disable-output", "-"); err != nil {
		tools &^= backend.LLC22
	}
	if _, err := llvmtest.Run(t, module, "llvm-as-19", "-disable-output", "-"); err == nil && triple.Family == target.Kernel {
		tools |= backend.Translator
	}
	return tools
}

// refusals lists the rules that report an error.
func refusals(t *testing.T, tool backend.Set, module string) (rules []string) {
	t.Helper()
	for _, f := range open(t, tool, module).Check().Findings {
		if f.Severity == analysis.Error && !slices.Contains(rules, f.Rule.ID) {
			rules = append(rules, f.Rule.ID)
		}
	}
	return rules
}

// agree fails unless the rules report an error exactly when a toolchain does, or else say that it may. It returns those rules.
func agree(t *testing.T, tool backend.Set, module string) []string {
	t.Helper()
	rules, err := refusals(t, tool, module), compile(t, tool, module)
	admitted := slices.ContainsFunc(unforeseenLine.FindAllStringSubmatch(module, -1), func(line []string) bool {
		return strings.HasPrefix(tool.String(), line[1])
	})
	switch {
	case err == nil && rules != nil:
		t.Errorf("%s passes it, but %v gave an error:\n%s", tool, rules, module)
	case err != nil && rules == nil && !admitted && !isDoubted(t, tool, module):
		t.Errorf("%s refuses it with no error from us: %v\n%s", tool, err, module)
	case slices.ContainsFunc(rules, func(id string) bool { return strings.HasPrefix(id, "syntax/") || strings.HasPrefix(id, "verify/") }):
		t.Errorf("the module is not valid IR for %s: %v\n%s", tool, rules, module)
	}
	return rules
}

func isDoubted(t *testing.T, tool backend.Set, module string) bool {
	return slices.ContainsFunc(open(t, tool, module).Check().Findings, func(f engine.Finding) bool { return strings.Contains(f.Message, "may fail in") })
}

// enable applies the first fix that enables an extension.
func enable(t *testing.T, tool backend.Set, module string) (enabled, rule string) {
	t.Helper()
	doc := open(t, tool, module)
	for _, f := range doc.Check().Findings {
		for i, fix := range f.Fixes {
			if fix.Manual && strings.HasPrefix(fix.Title, "Enable ") {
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

func fixAll(t *testing.T, tools backend.Set, module string) string {
	t.Helper()
	doc := open(t, tools, module)
	for _, err := range doc.FixAll(engine.FixOptions{Unsafe: true}).Dropped {
		t.Errorf("for %s: %v", tools, err)
	}
	return doc.Text().String()
}

// claims are the things that the rules say of the tools, each true once a module has shown it.
type claims struct {
	sync.Mutex
	shown   map[string]bool
	tallies map[backend.Set]*ruletest.Tally
}

func (c *claims) note(claim string, shown bool) {
	c.Lock()
	defer c.Unlock()
	c.shown[claim] = c.shown[claim] || shown
}

func (c *claims) examine(t *testing.T, module string) {
	tools := toolsFor(t, module)
	for tool := range tools.Each() {
		c.examineFor(t, tool, module)
	}
	if tools&backend.LLC == 0 {
		return
	}
	// With no toolchain named, one fixed text must do as well in each as the text that was fixed for it alone.
	forAll := fixAll(t, tools&backend.LLC, module)
	for tool := range (tools & backend.LLC).Each() {
		if err := compile(t, tool, forAll); err != nil && compile(t, tool, fixAll(t, tool, module)) == nil && findingsLeft(t, tools, forAll) == 0 {
			t.Errorf("the text that was fixed for every llc does not suit %s: %v\n%s", tool, err, forAll)
		}
	}
}

// findingsLeft counts the findings of SPIR-V rules that are left, such as a byte offset that means another member in
// each release.
func findingsLeft(t *testing.T, tools backend.Set, fixed string) (count int) {
	for _, f := range open(t, tools&backend.LLC, fixed).Check().Findings {
		if strings.HasPrefix(f.Rule.ID, "spirv/") && f.Severity >= analysis.Warning {
			count++
		}
	}
	return count
}

func (c *claims) examineFor(t *testing.T, tool backend.Set, module string) {
	rules := agree(t, tool, module)
	for _, rule := range rules {
		c.note(rule+" alone stops a tool", len(rules) == 1)
	}
	if enabled, rule := enable(t, tool, module); rule != "" {
		c.note(rule+" is lifted by its extension", agree(t, tool, enabled) == nil)
	}
	fixed := fixAll(t, tool, module)
	agree(t, tool, fixed)
	compiles := compile(t, tool, fixed) == nil
	c.tallies[tool].Add(compile(t, tool, module) == nil, rules != nil, compiles)
	if !compiles && compile(t, tool, module) == nil {
		t.Errorf("%s passed it, but not after the fixes:\n%s", tool, fixed)
	}
	for _, f := range open(t, tool, module).Check().Findings {
		if !strings.HasPrefix(f.Rule.ID, "spirv/") {
			continue
		}
		if index := f.BulkFix(true); index >= 0 {
			c.note(f.Rule.ID+" has a fix that compiles", compiles)
		} else if f.Severity == analysis.Error && !strings.Contains(f.Message, verdict.AdvicePrefix) {
			t.Errorf("an error of %s has no fix and does not say what to change: %s", f.Rule.ID, f.Message)
		}
	}
}

// TestToolsAgree holds every case and example, and what the fixes make of them, against each toolchain. It also fails for
// an error rule or a fix that none of them bears out.
func TestToolsAgree(t *testing.T) {
	c, modules := claims{shown: map[string]bool{}, tallies: map[backend.Set]*ruletest.Tally{}}, map[string]string{}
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
	for tool := range backend.All.Each() {
		c.tallies[tool] = &ruletest.Tally{}
		for _, program := range spirvtool.Programs(tool) {
			llvmtest.Need(t, program)
		}
	}
	var examined atomic.Int32
	t.Run("modules", func(t *testing.T) {
		for name, module := range modules {
			t.Run(strings.TrimPrefix(strings.TrimPrefix(name, "testdata/"), "spirv/"), func(t *testing.T) {
				t.Parallel()
				examined.Add(1)
				c.examine(t, module)
			})
		}
	})
	for tool := range backend.All.Each() {
		t.Logf("figures for %s: %s", tool, c.tallies[tool])
	}
	for claim, shown := range c.shown {
		if !shown && int(examined.Load()) == len(modules) { // -run may have left some out
			t.Errorf("no case or example shows that %s", claim)
		}
	}
}
