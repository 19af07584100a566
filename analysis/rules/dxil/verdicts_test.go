package dxil_test

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/testkit/ruletest"
	"github.com/llegal/llegal/ir"
)

// The verdicts are those of LLVM 21.1's DirectX back end and DXC's validator, which no package has. To record new ones,
// name a program that runs the two in DXIL_JUDGE, and run this test with -update.
const verdictsFile = "testdata/verdicts.tsv"

const passes = "passes"

// A subject is a text that the judge is asked about.
type subject struct{ name, text string }

// key leaves out the comments, so that editing one needs no judge.
func (s subject) key() string {
	var code strings.Builder
	for token := range ir.Lex(s.text) {
		if !strings.HasPrefix(token.Text(), ";") {
			code.WriteString(token.Text() + " ")
		}
	}
	return fmt.Sprintf("%.8x", sha256.Sum256([]byte(code.String())))
}

// A trial is a case, with its golden text if it has one, and what all fixes make of it for LLVM 21.
type trial struct {
	name                  string
	before, golden, fixed subject
	admitted              string
}

var releaseDirective = regexp.MustCompile(`(?m)^; llegal: llvm .*\n`)

func for21(text string) string {
	return "; llegal: llvm 21\n" + releaseDirective.ReplaceAllString(text, "")
}

func loadTrials(t *testing.T) (trials []trial) {
	for _, c := range ruletest.Load(t, "internal") {
		if !strings.Contains(c.Text, `target triple = "dxil`) || strings.Contains(c.Text, `"dxil-ms-dx"`) {
			continue
		}
		name := strings.TrimSuffix(strings.Replace(filepath.ToSlash(c.Path), "/testdata/", "/", 1)[len("internal/"):], ".ll")
		golden, err := os.ReadFile(strings.TrimSuffix(c.Path, ".ll") + ".golden")
		if errors.Is(err, os.ErrNotExist) {
			golden = []byte(c.Text)
		} else if err != nil {
			t.Fatal(err)
		}
		trials = append(trials, trial{
			name:     name,
			before:   subject{name + ".ll", c.Text},
			golden:   subject{name + ".golden", string(golden)},
			fixed:    subject{name + " fixed for 21", ruletest.Fix(t, for21(c.Text), true)},
			admitted: c.Header("judge"),
		})
	}
	return trials
}

func judge(t *testing.T, program, text string) string {
	path := filepath.Join(t.TempDir(), "case.ll")
	err := os.WriteFile(path, []byte(text), 0o644)
	if err != nil {
		t.Fatal(err)
	}
	reason, err := exec.CommandContext(t.Context(), program, path).CombinedOutput()
	if err == nil {
		return passes
	}
	if _, refused := errors.AsType[*exec.ExitError](err); !refused {
		t.Fatal(err)
	}
	return strings.TrimSpace(fmt.Sprintf("fails: %.120s", strings.Join(strings.Fields(string(reason)), " ")))
}

// record has a line for each distinct text: its key, its first name and its verdict. Only new texts go to the judge, so
// empty the file to ask about all.
func record(t *testing.T, program string, trials []trial) string {
	var lines strings.Builder
	seen, known := map[string]bool{}, readVerdicts(t)
	for _, tr := range trials {
		for _, s := range []subject{tr.before, tr.golden, tr.fixed} {
			if key := s.key(); !seen[key] {
				seen[key] = true
				if known[key] == "" {
					known[key] = judge(t, program, s.text)
				}
				fmt.Fprintf(&lines, "%s\t%s\t%s\n", key, s.name, known[key])
			}
		}
	}
	return lines.String()
}

func readVerdicts(t *testing.T) map[string]string {
	data, err := os.ReadFile(verdictsFile)
	if err != nil {
		t.Fatal(err)
	}
	verdicts := map[string]string{}
	for line := range strings.Lines(string(data)) {
		if fields := strings.Split(strings.TrimSpace(line), "\t"); len(fields) == 3 {
			verdicts[fields[0]] = fields[2]
		}
	}
	return verdicts
}

// firstError is "" if the text has no error under --llvm 21.
func firstError(t *testing.T, text string) string {
	for _, f := range ruletest.Check(t, for21(text)).Findings {
		if f.Severity == analysis.Error {
			return f.Rule.ID + ": " + f.Text()
		}
	}
	return ""
}

// No text that passes has an error, no fix makes one fail, and what the fixes leave without an error passes.
// A case admits a known disagreement with "; judge: REASON".
func TestCasesAgreeWithRecordedVerdicts(t *testing.T) {
	trials := loadTrials(t)
	if program := os.Getenv("DXIL_JUDGE"); program != "" {
		ruletest.Golden(t, verdictsFile, record(t, program, trials))
	}
	verdicts, tally := readVerdicts(t), &ruletest.Tally{}
	t.Cleanup(func() { t.Logf("figures for DirectX 21: %s", tally) })
	for _, tr := range trials {
		t.Run(tr.name, func(t *testing.T) {
			t.Parallel()
			tally.Add(verdicts[tr.before.key()] == passes, firstError(t, tr.before.text) != "", verdicts[tr.fixed.key()] == passes)
			var disagreements []string
			for _, s := range []subject{tr.before, tr.golden, tr.fixed} {
				verdict, found := verdicts[s.key()], firstError(t, s.text)
				switch {
				case verdict == "":
					t.Fatalf("%s has no verdict in %s; set DXIL_JUDGE and run this test with -update", s.name, verdictsFile)
				case verdict == passes && found != "":
					disagreements = append(disagreements, fmt.Sprintf("%s passes, but has the error %s", s.name, found))
				case verdict != passes && s == tr.fixed && verdicts[tr.before.key()] == passes:
					t.Errorf("it passed, and after the fixes it %s\n%s", verdict, s.text)
				case verdict != passes && s == tr.fixed && found == "":
					disagreements = append(disagreements, fmt.Sprintf("%s has no error, but %s", s.name, verdict))
				}
			}
			if len(disagreements) > 0 && tr.admitted == "" {
				t.Error(strings.Join(disagreements, "\n"))
			} else if len(disagreements) == 0 && tr.admitted != "" {
				t.Error("the case agrees with its verdicts, so remove its '; judge:' line")
			}
		})
	}
}
