package ide_test

// Each file of testdata asks questions in comments. ";   ^ hover" asks about the place above the caret, in the nearest
// line that is no question. The answers are in the .golden file; "go test -update" rewrites them.

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/ide"
	"github.com/llegal/llegal/internal/testkit/ruletest"
	"github.com/llegal/llegal/ir"
)

var questionLine = regexp.MustCompile(`^; *\^ (\w+) ?(.*)\n`)

type question struct {
	offset    int
	verb, arg string
}

func TestQuestions(t *testing.T) {
	for _, c := range ruletest.Load(t, "testdata") {
		t.Run(c.Path, func(t *testing.T) {
			var text, answers strings.Builder
			var questions []question
			lineStart := 0
			for line := range strings.Lines(c.Text) {
				if found := questionLine.FindStringSubmatch(line); found != nil {
					questions = append(questions, question{lineStart + strings.Index(line, "^"), found[1], found[2]})
				} else {
					lineStart = text.Len()
					text.WriteString(line)
				}
			}
			doc := engine.Open(text.String(), engine.Config{})
			for _, q := range questions {
				a := asker{ide.Of(doc), doc.Text(), &answers}
				line, column := a.text.Position(q.offset)
				_, content := a.text.Line(line)
				a.say("\n== %s at %d: %s‸%s", strings.TrimSpace(q.verb+" "+q.arg), line+1, content[:column], content[column:])
				a.answer(t, q)
			}
			ruletest.Golden(t, strings.TrimSuffix(c.Path, ".ll")+".golden", answers.String())
		})
	}
}

type asker struct {
	ide.View
	text *ir.Text
	out  *strings.Builder
}

func (a asker) say(format string, args ...any) { fmt.Fprintf(a.out, format+"\n", args...) }

func (a asker) show(r ide.Range) string {
	line, column := a.text.Position(r.Start)
	last, _ := a.text.Position(r.End)
	if last != line {
		return fmt.Sprintf("lines %d-%d", line+1, last+1)
	}
	return fmt.Sprintf("%d:%d %s", line+1, column+1, a.text.Slice(r.Start, r.End))
}

func (a asker) showEdits(edits []ir.Edit, err error) {
	if err != nil {
		a.say("refused: %v", err)
	}
	for line := range strings.Lines(udiff.Unified("", "", a.text.String(), a.text.Apply(edits...).String())) {
		if (line[0] == '+' || line[0] == '-') && len(strings.Trim(line, "+- \n")) > 0 {
			a.out.WriteString(line)
		}
	}
}

func (a asker) showItems(items []ide.Item, indent string) {
	for _, item := range items {
		a.say("%s%s (%s) %s", indent, item.Name, item.Detail, strings.SplitN(a.show(item.Range), ":", 2)[0])
		a.showItems(item.Children, indent+"  ")
	}
}

func (a asker) answer(t *testing.T, q question) {
	whole := ide.Range{End: a.text.Len()}
	switch q.verb {
	case "hover":
		_, markdown := a.Hover(q.offset)
		a.say("%s", markdown)
	case "definition":
		if r, source, ok := a.Definition(q.offset); ok {
			a.say("%s %v", a.show(r), source)
		}
	case "references":
		for _, r := range a.References(q.offset) {
			a.say("%s defines=%v", a.show(r.Range), r.Defines)
		}
	case "rename":
		a.showEdits(a.Rename(q.offset, q.arg))
	case "complete":
		found := a.Complete(q.offset)
		for _, c := range found.Candidates[:min(6, len(found.Candidates))] {
			a.say("%s : %s", c.Text, c.Detail)
			if c.Text == q.arg {
				a.showEdits(c.Also, nil)
			}
		}
	case "signature":
		if s, ok := a.Signature(q.offset); ok {
			a.say("%s\nactive: %s", s.Label, s.Label.Slice(s.Parameters[s.Active].Start, s.Parameters[s.Active].End))
		}
	case "actions":
		for _, action := range a.Actions(ide.Range{Start: q.offset, End: q.offset}) {
			a.say("%d %s", action.Kind, action.Title)
			if q.arg != "" && strings.HasPrefix(action.Title, q.arg) {
				edits, _, err := a.Perform(action.ID)
				a.showEdits(edits, err)
			}
		}
	case "outline":
		a.showItems(a.Outline(), "")
	case "search":
		a.showItems(a.Search(q.arg), "")
	case "folds":
		a.say("%v", a.Folds())
	case "enclosing":
		for _, r := range a.Enclosing(q.offset) {
			a.say("%s", a.show(r))
		}
	case "calls":
		for i, list := range [][]ide.Calls{a.Callers(q.offset), a.Callees(q.offset)} {
			for _, c := range list {
				a.say("%s %s, %d times, first at %s", []string{"from", "to"}[i], c.Function.Name, len(c.Sites), a.show(c.Sites[0]))
			}
		}
	case "hints":
		for _, hint := range a.Hints(whole, ide.AllHints()) {
			a.say("%s%s", a.show(ide.Range{Start: hint.Offset, End: hint.Offset}), hint.Label)
		}
		if off := a.Hints(whole, ide.HintKinds{}); len(off) > 0 {
			t.Errorf("hints that are turned off: %v", off)
		}
	case "tokens":
		for _, token := range a.Tokens(ide.Range{Start: q.offset, End: q.offset + 1}) {
			a.say("%s %s %b", a.show(token.Range), ide.TokenRoles()[token.Role], token.Modifiers)
		}
	case "graph":
		graph, _ := a.GraphAt(q.offset)
		a.say("%s", graph.DOT())
	default:
		t.Errorf("unknown question %q", q.verb)
	}
}
