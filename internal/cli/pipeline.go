package cli

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"time"

	"golang.org/x/term"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/cli/report"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/workspace/source"
	"github.com/llegal/llegal/ir"
)

// An outcome is what came of one file.
type outcome struct {
	output     report.Output
	diffs      []report.Diff
	remarks    []string // for standard error
	errs       []error
	tally      report.Tally
	found      []engine.Finding // if the work has others than the document's own
	applied    int
	checked    bool
	binary     bool // the text is a disassembly, which cannot be written back
	untargeted bool
}

// totals sums the outcomes of a run.
type totals struct {
	report.Tally
	diffs                               []report.Diff
	files, untargeted, applied, changed int
}

// process works on the inputs in parallel, and hands each output to emit in the order of the inputs.
func (a *app) process(inputs []input, work func(*source.File, *engine.Document, *outcome), emit func([]byte)) (sum totals) {
	const lookahead = 64 // files that may be done while an earlier one is not
	var spill func([]byte)
	if len(inputs) == 1 {
		spill = emit // nothing else writes in the meantime
	}
	a.prepare(largestSize(inputs))
	pending := make(chan chan *outcome, lookahead)
	go func() {
		defer close(pending)
		workers := make(chan struct{}, runtime.GOMAXPROCS(0))
		for _, in := range inputs {
			done := make(chan *outcome, 1)
			pending <- done
			workers <- struct{}{}
			go func() {
				done <- a.processOne(in, work, spill)
				<-workers
			}()
		}
	}()
	progress := progress{out: a.stderr, enabled: isTerminal(a.stderr), total: len(inputs), last: time.Now()}
	for done := range pending {
		o := <-done
		if o.output.Len()+len(o.remarks)+len(o.errs) > 0 {
			progress.clear()
		}
		for _, remark := range o.remarks {
			a.say("%s", remark)
		}
		emit(o.output.Bytes())
		for _, err := range o.errs {
			a.fail(err)
		}
		sum.add(o)
		progress.step()
	}
	progress.clear()
	if sum.Reaches(cmp.Or(a.failOn, analysis.Warning)) {
		a.status = max(a.status, statusFindings)
	}
	return sum
}

func (t *totals) add(o *outcome) {
	t.Add(o.tally)
	t.diffs = append(t.diffs, o.diffs...)
	t.applied += o.applied
	if o.applied > 0 {
		t.changed++
	}
	if o.checked {
		t.files++
	}
	if o.untargeted {
		t.untargeted++
	}
}

// conclude says the summary, unless nothing could be read. "No findings" must not pass for "legal" if no target was known.
func (a *app) conclude(sum totals, summary string) {
	if sum.files > 0 || a.status == statusClean {
		a.say("%s", summary)
	}
	if sum.untargeted > 0 {
		a.say("No DXIL or SPIR-V rule ran on %s with no target triple; --target names one.", printable.Plural(sum.untargeted, "file"))
	}
}

func hasTarget(doc *engine.Document) bool {
	return slices.ContainsFunc(doc.Targets(), func(c target.Choice) bool { return c.Source != target.FromNowhere })
}

func (a *app) processOne(in input, work func(*source.File, *engine.Document, *outcome), spill func([]byte)) (o *outcome) {
	o = &outcome{output: report.Output{Spill: spill}}
	defer func() {
		if cause := recover(); cause != nil {
			o.errs = append(o.errs, fmt.Errorf("%s: crashed, which is a bug in llegal: %v", in.path, cause))
		}
	}()
	file, doc, err := a.open(in, o)
	if err != nil {
		o.errs = append(o.errs, err)
	} else if doc != nil {
		work(file, doc, o)
		if o.found == nil {
			o.found = doc.Vetted()
		}
		o.tally, o.found = report.Count(o.found), nil
		o.checked, o.untargeted = true, len(doc.Targets()) > 0 && !hasTarget(doc) && requireIR(in.path, doc) == nil
		for _, crash := range doc.Check().Crashes[:min(1, len(doc.Check().Crashes))] {
			o.errs = append(o.errs, fmt.Errorf("%s: this is a bug in the rule: %w", file.Path, crash))
		}
	}
	return o
}

func largestSize(inputs []input) (size int64) {
	for _, in := range inputs {
		size = max(size, in.size)
	}
	return min(size, ir.MaxTextSize)
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// progress keeps a count on the terminal's last line during a long run.
type progress struct {
	out            io.Writer
	enabled, shown bool
	done, total    int
	last           time.Time
}

func (p *progress) step() {
	p.done++
	if p.enabled && time.Since(p.last) > 100*time.Millisecond {
		_, _ = fmt.Fprintf(p.out, "\r%d/%d files", p.done, p.total)
		p.shown, p.last = true, time.Now()
	}
}

func (p *progress) clear() {
	if p.shown {
		_, _ = io.WriteString(p.out, "\r\x1b[K")
		p.shown = false
	}
}
