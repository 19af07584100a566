// Package confirm asks the user's real toolchain about a document, and finds the line behind a refusal.
//
// [Run] puts each module through each pipeline of its targets. When one refuses, a narrowing takes globals, then
// instructions, then branches away for as long as the refusal stays the same. Each trial is a subset of the first parse,
// written out by the fix editor, so what is left needs no mapping back.
package confirm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/syntax"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/internal/toolchain"
	"github.com/llegal/llegal/ir"
)

// A Request is one version of a document, and the programs to confirm it with.
type Request struct {
	Text   *ir.Text
	Config engine.Config
	// Path is only spelt in the command that repeats a refusal. It is empty for a text that has no file.
	Path  string
	Tools toolchain.Tools
	// Limits cap each run. The time is DefaultTime unless it is set.
	Limits toolchain.Limits
	// MaxRuns caps the trials that narrow one refusal, and is DefaultRuns unless it is set.
	MaxRuns int
	// Progress, if set, is told of each run, on the goroutine that called Run.
	Progress func(message string)
}

// The caps of a Request that sets none. Narrowing one refusal may take twice the time of one run.
const (
	DefaultTime = time.Minute
	DefaultRuns = 300
)

// A Result is what the tools said.
type Result struct {
	// Summary is a sentence that names the programs, whether they refuse or not.
	Summary string
	// Refusals is empty if the document passed. A target has one for each fault that its pipelines differ in.
	Refusals []engine.Refusal
}

// ErrNothing is in the error for a document that no toolchain could be asked about.
var ErrNothing = errors.New("there is nothing to confirm")

// Run confirms a document. It shares nothing with the caller's, so it may run on any goroutine. The error is the
// context's, has [ErrNothing] or a [*toolchain.MissingError] in it, or says why a program cannot judge the module.
func Run(ctx context.Context, request Request) (*Result, error) {
	request.Limits.Time, request.MaxRuns = cmp.Or(request.Limits.Time, DefaultTime), cmp.Or(request.MaxRuns, DefaultRuns)
	if request.Progress == nil {
		request.Progress = func(string) {}
	}
	if engine.IsMarkdown(request.Path) {
		return nil, fmt.Errorf("%w: it is Markdown", ErrNothing)
	}
	c := &confirmation{Request: request, doc: engine.Open("", request.Config)}
	c.doc.SetText(request.Text)
	found := c.doc.Check().Findings
	if len(found) > 0 && found[0].Rule == syntax.NotIR {
		return nil, fmt.Errorf("%w: %s", ErrNothing, found[0].Message)
	}
	obstacle := "it holds no module"
	for i, module := range c.doc.File().Modules() {
		for _, t := range c.doc.Targets()[i].Targets {
			if why := c.obstacle(module, t); why != "" {
				obstacle = why
				continue
			}
			err := c.judge(ctx, cut(c.doc.File(), module), t)
			if err != nil {
				return nil, err
			}
		}
	}
	switch {
	case len(c.refusals) > 0:
		return &Result{c.refusals[0].Message + ".", c.refusals}, nil
	case len(c.passed) > 0:
		return &Result{Summary: "Accepted by " + strings.Join(c.passed, ", and by ") + "."}, nil
	}
	return nil, fmt.Errorf("%w: %s", ErrNothing, obstacle)
}

type confirmation struct {
	Request
	doc      *engine.Document
	passed   []string
	refusals []engine.Refusal
}

// obstacle says why no toolchain can be asked, or is "".
func (c *confirmation) obstacle(module *ir.Module, t target.Target) string {
	switch {
	case module.Dump:
		return "it is a pass dump"
	case module.Partial:
		return "it is a fragment"
	case !t.IsSPIRV() && t.Family != target.DXIL && t.Family != target.DXC:
		return "its target is neither DXIL nor SPIR-V"
	case t.Family == target.DXC && !dxilmodule.ProfileOf(c.doc.Pass(module)).Final:
		return "it is DXC's intermediate IR, which dxv does not judge"
	}
	return ""
}

// A failure is a refusal, with the first pipeline that gave it.
type failure struct {
	*refusal
	pipeline pipeline
	took     time.Duration
}

func (c *confirmation) judge(ctx context.Context, p part, t target.Target) error {
	ways, err := pipelines(ctx, c.Tools, t)
	if err != nil {
		return err
	}
	var failures []failure
	var accepting []string
	for _, way := range ways {
		c.Progress("running " + way.String())
		start := time.Now()
		r, err := way.run(ctx, p.input(way, t, p.text), c.Limits)
		if err != nil {
			return err
		}
		if r == nil {
			accepting = append(accepting, way.String())
		} else if !slices.ContainsFunc(failures, func(f failure) bool { return f.same(r) }) {
			failures = append(failures, failure{r, way, time.Since(start)})
		}
	}
	for _, way := range accepting {
		if !slices.Contains(c.passed, way) {
			c.passed = append(c.passed, way)
		}
	}
	for _, f := range failures {
		n := newNarrowing(ctx, c, p, t, f)
		cause := n.find()
		if ctx.Err() != nil {
			return ctx.Err()
		}
		c.add(c.describe(p, t, f, cause, accepting))
	}
	return nil
}

// add keeps one refusal for each place: the first of the gravest.
func (c *confirmation) add(r engine.Refusal) {
	i := slices.IndexFunc(c.refusals, func(other engine.Refusal) bool { return other.Start == r.Start })
	if i < 0 {
		c.refusals = append(c.refusals, r)
	} else if r.Severity > c.refusals[i].Severity {
		c.refusals[i] = r
	}
}

func (c *confirmation) describe(p part, t target.Target, f failure, found cause, accepting []string) engine.Refusal {
	r := engine.Refusal{
		Range: found.at, Needs: found.needs, Severity: analysis.Error,
		Tool: f.pipeline[f.stage].label, Command: p.command(f.pipeline, t, c.Path),
	}
	switch {
	case f.endless:
		r.Severity = analysis.Warning // it may only have been slow
		r.Message = fmt.Sprintf("%s %s on %s, and was stopped", r.Tool, f.words, found.what)
	case f.stage > 0 && f.stage == len(f.pipeline)-1:
		r.Message = fmt.Sprintf("%s refuses what %s makes of %s: %s", r.Tool, f.pipeline[f.stage-1].label, found.what, f.words)
	default:
		r.Message = fmt.Sprintf("%s fails on %s: %s", r.Tool, found.what, f.words)
	}
	r.Message = strings.TrimRight(r.Message, ". ")
	if found.unfinished != "" {
		r.Message += " (" + found.unfinished + ")"
	}
	if len(accepting) > 0 {
		r.Severity = analysis.Warning
		r.Message += "; " + accepting[0] + " accepts the module"
	}
	if t.ExpectedToFail {
		r.Severity = analysis.Hint
		r.Message += " (the test expects a failure)"
	}
	r.Reduced = fmt.Sprintf("; %s\n; %s\n\n%s", printable.Line(r.Tool+": "+f.words), printable.Line(f.pipeline.command("reduced.ll")), found.reduced)
	return r
}
