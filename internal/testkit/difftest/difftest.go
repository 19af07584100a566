// Package difftest shows that safe fixes keep the meaning of programs. It makes each safe fix of a generated program on
// its own, and all of them together, runs every version with lli, and compares checksums of all that they show.
// Each version is also checked for alignments and flags that do not hold. Big-endian memory, 32-bit offsets, buffers
// and their handles are emulated.
//
//	go test ./internal/testkit/difftest                    1,000 programs
//	go test ./internal/testkit/difftest -programs=10000    the soak, which needs a longer -timeout
//	go test ./internal/testkit/difftest -seed=N -programs=1
package difftest

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/engine"
)

// AllFixes stands in place of a rule for the version with every safe fix.
const AllFixes = "all fixes"

// A Subject is a module with the data layout of its target.
type Subject struct{ Text, Layout string }

// A Version is a subject after one fix of a rule, or after AllFixes.
type Version struct {
	Rule, Title, Text string
	// Err says why the fix could not be made, or how the version behaves otherwise than the subject.
	Err error
}

// An Outcome is what became of one subject.
type Outcome struct {
	// Err is set if the subject itself is not valid or does not run. It has no versions then.
	Err      error
	Versions []Version
}

// A Tester compares subjects with their fixed versions.
type Tester struct {
	testing.TB
	// Rule, if set, leaves out the versions of other rules.
	Rule string
	// Damage, if set, changes each fixed text before it runs, to show that a wrong fix is noticed.
	Damage func(string) string
}

// Compare fixes and runs the subjects. Those with one layout share a run of lli, whose start takes longer than a program.
func (t Tester) Compare(subjects []Subject) []Outcome {
	outcomes := make([]Outcome, len(subjects))
	batches := map[string][]*job{}
	jobs := make([][]*job, len(subjects)) // the subject's own, then one for each version
	for i, s := range subjects {
		outcomes[i] = t.fix(s.Text)
		if outcomes[i].Err != nil {
			continue
		}
		jobs[i] = []*job{{Subject: s}}
		for _, v := range outcomes[i].Versions {
			jobs[i] = append(jobs[i], &job{Subject: Subject{v.Text, s.Layout}, err: v.Err})
		}
		host := hostLayout(s.Layout)
		batches[host] = append(batches[host], jobs[i]...)
	}
	for layout, batch := range batches {
		execute(t, layout, slices.DeleteFunc(batch, func(j *job) bool { return j.err != nil }))
	}
	for i, list := range jobs {
		if len(list) > 0 && list[0].err != nil {
			outcomes[i] = Outcome{Err: list[0].err}
		}
		for n := range outcomes[i].Versions {
			before, after, version := list[0], list[n+1], &outcomes[i].Versions[n]
			version.Err = after.err
			if after.err == nil && after.checksum != before.checksum {
				version.Err = fmt.Errorf("the checksum changes from %s to %s", before.checksum, after.checksum)
			}
		}
	}
	return outcomes
}

// code is a text without its lines of comment.
func code(text string) string {
	var kept strings.Builder
	for line := range strings.Lines(text) {
		if line[0] != ';' {
			kept.WriteString(line)
		}
	}
	return kept.String()
}

// fix makes the versions of a text, without repeats. It leaves out those that only add a directive in a comment.
func (t Tester) fix(text string) (outcome Outcome) {
	doc := engine.Open(text, engine.Config{})
	result := doc.Check()
	for _, f := range result.Findings {
		if f.Rule.Verifies() && f.Severity == analysis.Error {
			return Outcome{Err: fmt.Errorf("%s: %s", f.Rule.ID, f.Text())}
		}
	}
	seen := map[Version]bool{}
	add := func(v Version) {
		if v.Err == nil && v.Rule != AllFixes && code(v.Text) == code(text) {
			return
		} else if t.Damage != nil {
			v.Text = t.Damage(v.Text)
		}
		if key := (Version{Rule: v.Rule, Text: v.Text}); v.Err != nil || !seen[key] {
			seen[key], outcome.Versions = true, append(outcome.Versions, v)
		}
	}
	for _, f := range doc.Vet(slices.Concat(result.Findings, result.Actions)) {
		for i, fix := range f.Fixes {
			if !fix.Unsafe && (t.Rule == "" || t.Rule == f.Rule.ID) {
				edits, err := doc.QuickFix(f, i)
				add(Version{f.Rule.ID, fix.Title, doc.Text().Apply(edits...).String(), err})
			}
		}
	}
	if t.Rule == "" || t.Rule == AllFixes {
		report := doc.FixAll(engine.FixOptions{})
		fixed := doc.Text().String()
		unsafely := doc.FixAll(engine.FixOptions{Unsafe: true}) // these need not keep the meaning, but must verify
		add(Version{AllFixes, "Fix all", fixed, errors.Join(slices.Concat(result.Crashes, report.Dropped, unsafely.Dropped, doc.Check().Crashes)...)})
	}
	return outcome
}
