package lit

import (
	"bytes"
	"path"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/llegal/llegal/ir"
)

// A Pipeline is commands of which each reads the output of the one before.
type Pipeline []Command

// A Command is one program with its arguments, which have lost their quotes.
type Command struct {
	Args []Word
	// Negated says that "not" wants it to fail.
	Negated bool
	// Stdin and Stdout are the files that they are redirected to, if any.
	Stdin, Stdout string

	program Word    // what follows any "not" and "env"
	line    ir.Span // the first of its RUN command
}

// Tool is the program's name with no folder, and no mark of a substitution.
func (c Command) Tool() string {
	return strings.TrimSuffix(strings.Trim(path.Base(c.program.Text), "%{}"), ".exe")
}

type shell struct {
	parser *syntax.Parser
	line   Word
	start  ir.Span
}

func newShell() *shell { return &shell{parser: syntax.NewParser()} }

func (s *shell) pipelines(line Word, start ir.Span) (list []Pipeline, err error) {
	s.line, s.start = line, start
	file, err := s.parser.Parse(bytes.NewReader(forBash(line.Text)), "")
	if err != nil {
		return nil, err
	}
	syntax.Walk(file, func(node syntax.Node) bool {
		statement, ok := node.(*syntax.Stmt)
		if !ok {
			return true
		}
		pipeline, simple := s.appendStages(nil, statement)
		if len(pipeline) > 0 {
			list = append(list, pipeline)
		}
		return !simple
	})
	return list, nil
}

// forBash hides the bytes that are ordinary in lit's own shell and not in bash: "#", what is not ASCII, and the
// parentheses within a word, as in -passes=loop(licm). Offsets stay the same, and words are read from the line itself.
func forBash(line string) []byte {
	masked, open := []byte(line), 0
	for i, c := range masked {
		switch {
		case c == '(' && i > 0 && isWordByte(masked[i-1]):
			masked[i], open = '_', open+1
		case c == ')' && open > 0:
			masked[i], open = '_', open-1
		case c == '#' || c == 0 || c >= 0x80:
			masked[i] = '_'
		}
	}
	return masked
}

// appendStages reports false for a statement that only holds others, as "a && b" does.
func (s *shell) appendStages(pipeline Pipeline, statement *syntax.Stmt) (_ Pipeline, simple bool) {
	switch node := statement.Cmd.(type) {
	case *syntax.CallExpr:
		return append(pipeline, s.command(statement, node)), true
	case *syntax.BinaryCmd:
		if node.Op == syntax.Pipe || node.Op == syntax.PipeAll {
			for _, side := range []*syntax.Stmt{node.X, node.Y} {
				pipeline = s.appendSide(pipeline, side)
			}
			return pipeline, true
		}
	}
	return pipeline, false
}

// appendSide takes the commands of a group within a pipeline, as in "(a; b) | c", for stages of it.
func (s *shell) appendSide(pipeline Pipeline, side *syntax.Stmt) Pipeline {
	syntax.Walk(side, func(node syntax.Node) bool {
		simple := false
		if statement, ok := node.(*syntax.Stmt); ok {
			pipeline, simple = s.appendStages(pipeline, statement)
		}
		return !simple
	})
	return pipeline
}

func (s *shell) command(statement *syntax.Stmt, call *syntax.CallExpr) Command {
	c := Command{Negated: statement.Negated, line: s.start}
	for _, arg := range call.Args {
		word := s.unquote(arg)
		switch {
		case c.program.Text != "":
			c.Args = append(c.Args, word)
		case word.Text == "not":
			c.Negated = !c.Negated
		case word.Text != "env" && !strings.HasPrefix(word.Text, "-") && !strings.Contains(word.Text, "="):
			c.program = word
		}
	}
	for _, redirect := range statement.Redirs {
		switch {
		case redirect.Op == syntax.RdrIn:
			c.Stdin = s.unquote(redirect.Word).Text
		case redirect.N != nil && redirect.N.Value != "1":
		case redirect.Op == syntax.RdrOut || redirect.Op == syntax.AppOut || redirect.Op == syntax.RdrAll:
			c.Stdout = s.unquote(redirect.Word).Text
		}
	}
	return c
}

func (s *shell) unquote(word *syntax.Word) Word {
	var out builder
	for _, part := range word.Parts {
		end := min(int(part.End().Offset()), len(s.line.Text))
		text := s.line.slice(min(int(part.Pos().Offset()), end), end)
		switch part.(type) {
		case *syntax.SglQuoted:
			out.add(between(text, "'"))
		case *syntax.DblQuoted:
			addUnescaped(&out, between(text, `"`), func(c byte) bool { return c == '"' || c == '\\' })
		default:
			addUnescaped(&out, text, func(byte) bool { return true })
		}
	}
	return out.word()
}

func between(text Word, quote string) Word {
	_, text, _ = text.cut(quote)
	return text.slice(0, max(0, len(text.Text)-1))
}

func addUnescaped(out *builder, text Word, escapes func(byte) bool) {
	for {
		at := strings.IndexByte(text.Text, '\\')
		if at < 0 || at+1 == len(text.Text) {
			out.add(text)
			return
		}
		out.add(text.slice(0, at))
		if !escapes(text.Text[at+1]) {
			out.add(text.slice(at, at+1))
		}
		out.add(text.slice(at+1, at+2))
		text = text.after(at + 2)
	}
}
