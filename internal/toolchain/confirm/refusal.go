package confirm

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/toolchain"
)

// A refusal is what one stage of a pipeline said against a module.
type refusal struct {
	stage int
	words string
	// gists are the complaints in order, without what changes when other code is taken away.
	gists []string
	// endless is true if the program was stopped. Whether time or memory ran out first is chance.
	endless bool
	// line counts from 1. Only a parser gives one.
	line int
}

// same reports whether another run, which may have passed, met r's fault.
func (r *refusal) same(other *refusal) bool {
	return other != nil && other.stage == r.stage && other.endless == r.endless && (r.endless || slices.Contains(other.gists, r.gists[0]))
}

const (
	maxWords      = 500
	maxComplaints = 1000
)

var (
	// unfit matches what a program says when it could judge no module at all.
	unfit = regexp.MustCompile(`(?i)unable to get target|no available targets|invalid target|unknown command line argument|for the --spirv-\S+ option|` +
		`unknown extension|invalid value of --spirv|unrecognized target env|error while loading shared|library not loaded|\.dll .*(failed to load|could not be found)|` +
		`\(Producer: .* Reader: `)
	parseError  = regexp.MustCompile(`<stdin>:(\d+):\d+: error: `)
	warning     = regexp.MustCompile(`(^|: )(warning|remark): |^'.*' is not a recognized `)
	crashReport = regexp.MustCompile(`^(PLEASE submit a bug report|Stack dump)`)
	runningPass = regexp.MustCompile(`Running pass ['"](.*?)['"] on`)
	preamble    = regexp.MustCompile(`^.*?\berror: (line \d+: )?`)
	// incidental matches the names of values and ids, numbers that are not part of a word, and llc's remarks on an instruction.
	incidental = regexp.MustCompile(`'[^']*%[^']*'|%[^\s,]+|\b(0x[[:xdigit:]]+|\d+)\b|,? debug-location .*| :: .*|\(in function: .*`)
)

func readRefusal(index int, s stage, output toolchain.Output) (*refusal, error) {
	said := string(output.Stderr)
	if s.tool == toolchain.DXV {
		said = string(output.Stdout) + "\n" + said
	}
	r, lines := &refusal{stage: index}, complaints(said, s.path)
	if len(lines) == 0 {
		r.words = output.Ending
		if passes := runningPass.FindAllStringSubmatch(said, -1); passes != nil {
			r.words = fmt.Sprintf("a crash (%s) in the pass '%s'", output.Ending, passes[len(passes)-1][1])
		}
		r.gists = []string{r.words}
		return r, nil
	}
	if match := parseError.FindStringSubmatchIndex(lines[0]); match != nil {
		r.line, _ = strconv.Atoi(lines[0][match[2]:match[3]])
		lines = []string{lines[0][match[1]:]} // the rest quotes the line
	} else if unfit.MatchString(lines[0]) {
		return nil, fmt.Errorf("%s cannot judge it: %s", s.label, printable.Short(lines[0], maxWords))
	}
	for _, line := range lines {
		r.gists = append(r.gists, incidental.ReplaceAllString(preamble.ReplaceAllString(line, ""), "_"))
	}
	r.words = printable.Short(strings.Join(lines[:min(len(lines), 3)], " / "), maxWords)
	return r, nil
}

// complaints are the lines from the first that is no warning up to the report of a crash.
func complaints(said, program string) (lines []string) {
	for line := range strings.Lines(said) {
		line = strings.TrimPrefix(strings.TrimSpace(line), program+": ")
		if crashReport.MatchString(line) || len(lines) == maxComplaints {
			break
		}
		if line != "" && line != "Validation failed." && !warning.MatchString(line) {
			lines = append(lines, line)
		}
	}
	return lines
}
