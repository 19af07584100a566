// Package rulepage writes a rule's page, for "llegal explain" and for docs/rules.
package rulepage

import (
	"fmt"
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/engine"
)

// Markdown is the page of a rule. The message and the fixed text come from running the rule on its example.
func Markdown(rule *analysis.Analyzer, rules engine.RuleSet) string {
	parts := []string{"# " + rule.ID, rule.Doc.Summary + " Severity: " + rule.Severity.String() + ".", rule.Doc.Detail}
	if rule.Doc.Fix != "" {
		parts = append(parts, "**Fix.** "+rule.Doc.Fix)
	}
	doc := engine.Open(rule.Doc.Example, engine.Config{Rules: rules, Only: []string{rule.ID}})
	if found := doc.Check().Findings; len(found) > 0 {
		line, _ := doc.Text().Position(found[0].Start)
		parts = append(parts, "## Example", printable.CodeBlock(rule.Doc.Example), fmt.Sprintf("Line %d: %s", line+1, printable.Code(found[0].Text())))
		parts = append(parts, toolchainTable(rule, rules, doc.Targets()[0].Targets[0]))
		parts = append(parts, afterFix(doc)...)
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n\n") + "\n"
}

func afterFix(doc *engine.Document) []string {
	command, fixed := "llegal fix", doc.FixAll(engine.FixOptions{})
	if fixed.Applied == 0 {
		command, fixed = "llegal fix --unsafe", doc.FixAll(engine.FixOptions{Unsafe: true})
	}
	if fixed.Applied == 0 {
		return nil
	}
	return []string{"After `" + command + "`:", printable.CodeBlock(doc.Text().String())}
}

// Index is a table of the rules, with a link to each page.
func Index(rules []*analysis.Analyzer) string {
	var b strings.Builder
	b.WriteString("# Rules\n\nThese pages are generated from the rules by `make docs`, and `llegal explain RULE` prints the same text. " +
		"The severity is the usual one; a page says when a finding has another. While several toolchains are possible, " +
		"what fails in only some of them is a warning that names them.\n\n" +
		"| Severity | Means |\n|---|---|\n" +
		"| error | Nothing downstream repairs it: LLVM refuses the text, the back end fails, or the validator rejects the result. |\n" +
		"| warning | It is illegal in the final form but the back end legalizes it, or it is compiled to something that means another thing. |\n" +
		"| hint | An optional rewrite. |\n")
	family := ""
	for _, rule := range rules {
		if next, _, _ := strings.Cut(rule.ID, "/"); next != family {
			family = next
			fmt.Fprintf(&b, "\n## %s\n\n| Rule | Severity | Fix | Finds |\n|---|---|---|---|\n", family)
		}
		fix := ""
		if rule.Doc.Fix != "" {
			fix = "yes"
		}
		fmt.Fprintf(&b, "| [%s](%s.md) | %s | %s | %s |\n", rule.ID, rule.ID, rule.Severity, fix, strings.ReplaceAll(rule.Doc.Summary, "|", `\|`))
	}
	return b.String()
}
