package ide_test

import (
	"cmp"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/ide"
	"github.com/llegal/llegal/ir"
)

const ownFolders = "../../examples,../../ir/testdata,../../analysis/rules"

// shareFloors hold for the project's own files. Each new case changes the draw, so they leave room for its noise.
var shareFloors = map[string]float64{"all": 97, "opcode": 97, "type": 98, "keyword": 98, "attribute": 90, "local": 95, "block": 90, "numbered node": 85}

var (
	shareFolders = flag.String("completion.folders", ownFolders, "where TestCompletionShare finds its .ll files")
	shareSample  = flag.Int("completion.sample", 2000, "how many tokens TestCompletionShare draws, or 0 for all")
	shareMisses  = flag.Bool("completion.misses", false, "list the tokens that TestCompletionShare misses")
)

// A trial is one token of a file, which is typed again.
type trial struct {
	path, kind string
	text       *ir.Text
	ide.Range
}

// TestCompletionShare cuts a line after the first character of a token, and looks for the token among the first ten
// candidates. The lines below stay. See kindOf for the tokens that do not count.
func TestCompletionShare(t *testing.T) {
	trials := allTrials(t)
	if *shareSample > 0 && *shareSample < len(trials) {
		drawn := rand.New(rand.NewPCG(1, 9)).Perm(len(trials))[:*shareSample]
		slices.Sort(drawn)
		for i, from := range drawn {
			trials[i] = trials[from]
		}
		trials = trials[:len(drawn)]
	}
	tried, found := map[string]int{}, map[string]int{}
	var doc *engine.Document
	for i, trial := range trials {
		if i == 0 || trial.path != trials[i-1].path {
			doc = engine.Open(trial.text.String(), engine.Config{})
		}
		hit := trial.run(t, doc)
		for _, kind := range []string{trial.kind, "all"} {
			tried[kind]++
			if hit {
				found[kind]++
			}
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(tried)) {
		share := 100 * float64(found[kind]) / float64(tried[kind])
		t.Logf("figures for completion, %s: %d of %d, %.1f%%", kind, found[kind], tried[kind], share)
		if *shareFolders == ownFolders && share < shareFloors[kind] {
			t.Errorf("%s: %.1f%% is under the floor of %.0f%%", kind, share, shareFloors[kind])
		}
	}
}

func (tr trial) run(t *testing.T, doc *engine.Document) bool {
	line, _ := tr.text.Position(tr.Start)
	lineStart, content := tr.text.Line(line)
	doc.SetText(tr.text.Apply(ir.Edit{Start: tr.Start + 1, End: lineStart + len(content)}))
	var offered []string
	for _, c := range ide.Of(doc).Complete(tr.Start + 1).Candidates {
		offered = append(offered, c.Text)
	}
	token := tr.text.Slice(tr.Start, tr.End)
	rank := slices.Index(offered, token)
	hit := rank >= 0 && rank < 10
	if !hit && *shareMisses {
		t.Logf("%s, rank %d: %s‸%s  (%s:%d)", tr.kind, rank+1, content[max(0, tr.Start-lineStart-70):tr.Start-lineStart], token, filepath.Base(tr.path), line+1)
	}
	return hit
}

// allTrials leaves out the files with an error of syntax or verification.
func allTrials(t *testing.T) (trials []trial) {
	for folder := range strings.SplitSeq(*shareFolders, ",") {
		err := filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || filepath.Ext(path) != ".ll" {
				return err
			}
			content, err := os.ReadFile(path)
			doc := engine.Open(string(content), engine.Config{Only: []string{"syntax/*", "verify/*"}})
			if isValid(doc) {
				trials = append(trials, trialsOf(path, doc.File())...)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return trials
}

func trialsOf(path string, file *ir.File) (trials []trial) {
	for _, m := range file.Modules() {
		for _, c := range m.Chunks() {
			tokens := slices.Collect(c.Span().Tokens())
			for i, token := range tokens {
				if kind := kindOf(m, token, tokens[min(i+1, len(tokens)-1)]); kind != "" {
					start, _ := file.Offset(token.Span)
					trials = append(trials, trial{path, kind, file.Text(), ide.Range{Start: start, End: start + len(token.Text())}})
				}
			}
		}
	}
	return trials
}

// kindOf is "" for punctuation, numbers, strings, comments, words of one letter, names where they are defined, and
// the entries of a ThinLTO summary.
func kindOf(m *ir.Module, t, next ir.Token) string {
	defined := next.Text() == "=" && t.Kind != ir.TokenWord
	if defined || len(t.Text()) == 1 || strings.HasPrefix(t.Line().Text(), "^") {
		return ""
	}
	switch t.Kind {
	case ir.TokenWord:
		return kindOfWord(t)
	case ir.TokenLocal:
		return kindOfLocal(m, t)
	case ir.TokenGlobal:
		g := m.Global(t.Name())
		if g != nil && g.NameSpan() == t.Span {
			return ""
		} else if g.IsVariable() {
			return "global variable"
		}
		return "function"
	case ir.TokenLabel:
		if f := t.Chunk.FunctionAt(t.Start); f != nil && f.Lookup(t.Name()).NameSpan() == t.Span {
			return ""
		}
		return "field"
	}
	return map[ir.TokenKind]string{
		ir.TokenMetadataID: "numbered node", ir.TokenMetadataName: "kind of node or attachment", ir.TokenRecord: "opcode",
		ir.TokenGroupID: "attribute group", ir.TokenComdat: "comdat",
	}[t.Kind]
}

func kindOfWord(t ir.Token) string {
	switch {
	case t.Class&ir.OpcodeWord != 0:
		return "opcode"
	case t.Class&ir.TypeWord != 0:
		return "type"
	case t.Class&ir.AttributeWord != 0:
		return "attribute"
	case t.Class == 0 && t.Text() != strings.ToLower(t.Text()):
		return "enumerator"
	}
	return "keyword"
}

func kindOfLocal(m *ir.Module, t ir.Token) string {
	var local ir.Local
	if f := t.Chunk.FunctionAt(t.Start); f != nil {
		local = f.Lookup(t.Name())
	}
	switch {
	case local.Block().Valid():
		return "block"
	case local.Valid() && local.NameSpan() != t.Span:
		return "local"
	case !local.Valid() && m.NamedType(t.Name()) != nil:
		return "named type"
	}
	return "" // a parameter
}

// BenchmarkComplete asks at the middle of the file that LLEGAL_COMPLETE names, or of an example.
func BenchmarkComplete(b *testing.B) {
	content, err := os.ReadFile(cmp.Or(os.Getenv("LLEGAL_COMPLETE"), "../../ir/testdata/grammar.ll"))
	if err != nil {
		b.Fatal(err)
	}
	text := string(content)
	view := ide.Of(engine.Open(text, engine.Config{}))
	for _, before := range []string{" = l", "ptr %", "label %", "call void @", "ptr @", "!dbg !"} {
		from := len(text) / 2
		if !strings.Contains(text[from:], before) {
			from = 0
		}
		if at := strings.Index(text[from:], before); at >= 0 {
			b.Run(fmt.Sprintf("%q", before), func(b *testing.B) {
				for b.Loop() {
					view.Complete(from + at + len(before))
				}
			})
		}
	}
}
