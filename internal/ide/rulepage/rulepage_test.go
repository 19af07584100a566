package rulepage_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/ide/rulepage"
	"github.com/llegal/llegal/internal/testkit/llvmtest"
	"github.com/llegal/llegal/internal/testkit/ruletest"
)

const folder = "../../../docs/rules"

func TestDocsAreCurrent(t *testing.T) {
	all := rules.All()
	slices.SortFunc(all, func(a, b *analysis.Analyzer) int { return strings.Compare(a.ID, b.ID) })
	for _, rule := range all {
		ruletest.Golden(t, filepath.Join(folder, rule.ID+".md"), rulepage.Markdown(rule, engine.RuleSet{}))
	}
	ruletest.Golden(t, filepath.Join(folder, "README.md"), rulepage.Index(all))
	if pages, _ := filepath.Glob(folder + "/*/*.md"); len(pages) != len(all) {
		t.Errorf("there are %d pages for %d rules: delete those of rules that are gone, or mend a repeated id", len(pages), len(all))
	}
}

func TestExamples(t *testing.T) {
	for _, rule := range rules.All() {
		t.Run(rule.ID, func(t *testing.T) {
			t.Parallel()
			if !regexp.MustCompile(`^[a-z]+/[a-z0-9]+(-[a-z0-9]+)*$`).MatchString(rule.ID) || rule.Doc.Summary == "" || rule.Doc.Detail == "" {
				t.Error("the id is not family/kebab-name, or the page is incomplete")
			}
			if rule.ID == "syntax/limit" { // its example would be a thousand levels deep; the limits have tests of their own
				return
			}
			if strings.HasSuffix(rule.ID, "/failure") { // only a real tool reports these
				return
			}
			checkExample(t, rule)
		})
	}
}

func checkExample(t *testing.T, rule *analysis.Analyzer) {
	example := rule.Doc.Example
	found := engine.Open(example, engine.Config{Only: []string{rule.ID}}).Check().Findings
	if len(found) == 0 {
		t.Fatal("the example has no finding")
	} else if len(found[0].Fixes) > 0 && rule.Doc.Fix == "" && found[0].BulkFix(true) >= 0 {
		t.Error("the page does not describe the fix")
	}
	fixed := ruletest.Fix(t, example, true, rule.ID)
	if rule.Verifies() {
		return
	}
	for _, text := range []string{example, fixed} {
		for _, f := range ruletest.Check(t, text).Findings {
			if f.Rule.Verifies() && f.Severity == analysis.Error {
				t.Errorf("%s in\n%s", f.Text(), text)
			}
		}
	}
	if err := llvmtest.Assemble(t, fixed); err != nil {
		t.Errorf("%v in\n%s", err, fixed)
	}
}

func TestLinksInTheDocsLeadSomewhere(t *testing.T) {
	pages, _ := filepath.Glob("../../../docs/*.md")
	for _, page := range append(pages, "../../../README.md", folder+"/README.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, link := range regexp.MustCompile(`\]\(([^)#:]+)[)#]`).FindAllStringSubmatch(string(text), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), link[1])); err != nil {
				t.Errorf("%s links to %s, which is missing", page, link[1])
			}
		}
	}
}
