package confirm

import (
	"context"
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/toolchain"
	"github.com/llegal/llegal/ir"
)

// A narrowing looks for the least of a module that gives one failure.
type narrowing struct {
	*confirmation
	ctx     context.Context
	part    part
	target  target.Target
	failure failure
	file    *ir.File // of the part alone

	// least is the smallest subset that is known to fail in the same way, and reduced is its text.
	least   subset
	reduced string

	verdicts map[[sha256.Size]byte]*refusal
	limits   toolchain.Limits
	deadline time.Time
	// stopped says why no more trials are run, once that is so.
	stopped string
}

func newNarrowing(ctx context.Context, c *confirmation, p part, t target.Target, f failure) *narrowing {
	n := &narrowing{confirmation: c, ctx: ctx, part: p, target: t, failure: f, reduced: p.text, verdicts: map[[sha256.Size]byte]*refusal{}}
	n.limits, n.deadline = c.Limits, time.Now().Add(2*c.Limits.Time)
	// A trial is smaller than the module, so one that takes far longer has met a loop.
	n.limits.Time = min(c.Limits.Time, max(c.Limits.Time/6, 4*f.took))
	if f.endless {
		n.limits.Time = c.Limits.Time / 15
	}
	return n
}

// find narrows as far as the caps allow.
func (n *narrowing) find() cause {
	if n.failure.line > 0 {
		return n.onLine(n.failure.line - 1)
	}
	n.file = ir.Parse(ir.NewText(withoutComments(n.part.text)), nil)
	if len(n.file.Modules()) != 1 {
		return n.onLine(0)
	}
	n.least = whole(n.file.Modules()[0])
	minimize(n, "functions", func(s *subset) *[]*ir.Global { return &s.globals })
	if n.stopped == "" {
		n.least.instrs, n.least.picked = instructions(n.least.functions()), true
		minimize(n, "instructions", func(s *subset) *[]ir.Instr { return &s.instrs })
	}
	if n.stopped != "" {
		return n.unfinished()
	}
	n.straighten()
	if n.least.straight || n.least.jumps != nil { // some were only there for the sake of a branch
		minimize(n, "instructions", func(s *subset) *[]ir.Instr { return &s.instrs })
	}
	found := n.blame()
	n.try("debug info", func(s *subset) { s.bare = true })
	n.try("stand-ins", func(s *subset) { s.plain = true })
	found.reduced = n.text()
	return found
}

func instructions(functions []*ir.Function) (list []ir.Instr) {
	for _, f := range functions {
		for in := range f.Instrs() {
			if !in.Op().IsTerminator() || in.Op() == ir.Unreachable || in.Op() == ir.Ret && in.Operand(0).Local().Instr().Valid() {
				list = append(list, in)
			}
		}
	}
	return list
}

// minimize takes ever shorter runs out of one list of the subset, until no single item can go. It starts from the end, so
// that of two faults in the same words the first is left.
func minimize[T any](n *narrowing, what string, list func(*subset) *[]T) {
	for size := len(*list(&n.least)); size > 0 && n.stopped == ""; {
		before := len(*list(&n.least))
		for end := before; end > 0 && n.stopped == ""; end -= size {
			n.try(fmt.Sprintf("%s, %d left", what, len(*list(&n.least))), func(s *subset) {
				*list(s) = slices.Delete(slices.Clone(*list(s)), max(0, end-size), end)
			})
		}
		left := len(*list(&n.least))
		if size == 1 && left == before {
			return
		}
		size = (min(size, left) + 1) / 2
	}
}

// straighten takes away all the branches at once, or else as many as it can.
func (n *narrowing) straighten() {
	if len(n.least.branches()) == 0 || n.try("branches", func(s *subset) { s.straight = true }) {
		return
	}
	for _, branch := range n.least.branches() {
		from := branch.Block()
		for to := range from.Successors() {
			trial := n.least
			trial.jumps = with(trial.jumps, from, to)
			if n.stopped != "" || !reach(from.Function(), n.least.jumps)[from] {
				break
			}
			if trial.isSound(from.Function()) && n.try("branches", func(s *subset) { *s = trial }) {
				break
			}
		}
	}
}

// try changes the least subset, and keeps the change if the failure stays.
func (n *narrowing) try(what string, change func(*subset)) bool {
	trial := n.least
	change(&trial)
	text, verdict, ran := n.run(what, trial)
	if !ran || !n.failure.same(verdict) {
		return false
	}
	n.least, n.reduced = trial, text
	return true
}

func (n *narrowing) run(what string, trial subset) (text string, verdict *refusal, ran bool) {
	switch {
	case n.ctx.Err() != nil:
		n.stopped = "it was cancelled"
	case len(n.verdicts) >= n.MaxRuns:
		n.stopped = "it stopped after " + printable.Plural(n.MaxRuns, "run")
	case time.Now().After(n.deadline):
		n.stopped = "its time ran out"
	}
	if n.stopped != "" {
		return "", nil, false
	}
	text, err := trial.write(n.file)
	if err != nil { // the editor cannot make every subset of a module that is not valid
		return "", nil, false
	}
	text = tidy(text)
	key := sha256.Sum256([]byte(text))
	if known, ok := n.verdicts[key]; ok {
		return text, known, true
	}
	way := n.failure.pipeline[:n.failure.stage+1]
	n.Progress(fmt.Sprintf("narrowing for %s: %s (run %d)", way[len(way)-1].label, what, len(n.verdicts)+1))
	verdict, err = way.run(n.ctx, n.part.input(way, n.target, text), n.limits)
	if err != nil {
		n.stopped = err.Error()
		return "", nil, false
	}
	n.verdicts[key] = verdict
	return text, verdict, true
}

var blankLines = regexp.MustCompile(`\n{3,}`)

// tidy removes the space that comments and deleted entities leave.
func tidy(text string) string {
	var b strings.Builder
	for line := range strings.Lines(text) {
		if trimmed := strings.TrimRight(line, " \t\r\n"); trimmed != "" || line[0] != ' ' {
			b.WriteString(trimmed + "\n")
		}
	}
	return strings.Trim(blankLines.ReplaceAllString(b.String(), "\n\n"), "\n") + "\n"
}

// text is the reduced module as the tools were given it.
func (n *narrowing) text() string { return n.part.input(n.failure.pipeline, n.target, n.reduced) }
