package lit

import (
	"iter"
	"math/bits"
	"slices"
	"strings"

	"github.com/llegal/llegal/ir"
)

// DefaultPrefix is that of a FileCheck that is given none.
const DefaultPrefix = "CHECK"

// A Checker is one FileCheck of the script that takes its directives from the test itself. The ways that %if can
// spell it make one Checker, with the prefixes of them all.
type Checker struct {
	// Line is the first of its RUN command, and Program is where it is named.
	Line, Program ir.Span
	// Part is the part of a split-file test that it reads, or "" for the whole file.
	Part     string
	Prefixes []Name
	// Defined are the variables that -D gives.
	Defined []Name
	// Defaulted says that it may be given no prefix, and so use [DefaultPrefix].
	Defaulted bool
	// Scoped says that a LABEL directive forgets the variables whose names have no "$".
	Scoped bool
	// Negated says that "not" wants it to fail.
	Negated bool
	// Open says that lit's configuration may give it more prefixes or variables.
	Open bool

	commentPrefixes []Name
	forbidden       []Name // the patterns of --implicit-check-not
}

// A Name is a prefix or a variable on a command line. Its Span is not valid if substitutions put it together.
type Name struct {
	Text string
	Span ir.Span
}

// A Checkers is a set of positions in [Test.Checkers].
type Checkers uint64

func (set Checkers) first() int { return bits.TrailingZeros64(uint64(set)) }

func (set Checkers) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for ; set != 0 && yield(set.first()); set &= set - 1 {
		}
	}
}

// maxCheckers leaves the last bit for the directives that no checker reads.
const maxCheckers = 63

// checkers also reports whether something that it cannot read may run FileCheck on the test.
func (s *Script) checkers(parts []string) (list []Checker, hidden bool) {
	files := newCopies(parts)
	for _, pipeline := range s.Pipelines {
		for _, c := range pipeline {
			files.follow(c, nil)
			if !strings.Contains(strings.ToLower(c.Tool()), "filecheck") {
				hidden = hidden || c.mayHideChecker()
				continue
			}
			checker, file := s.readChecker(c)
			read := files.partsIn(file)
			if len(read) == 0 {
				hidden = hidden || !strings.HasPrefix(file, "%S/") && !strings.HasPrefix(file, "%p/") // it may have been made of the test
				continue
			}
			checker.Part = read[0]
			same := slices.IndexFunc(list, func(other Checker) bool {
				return other.Line == checker.Line && other.Program == checker.Program && other.Part == checker.Part
			})
			switch {
			case same >= 0:
				list[same].merge(checker)
			case len(list) < maxCheckers:
				list = append(list, checker)
			default:
				hidden = true
			}
		}
	}
	return list, hidden || s.Incomplete
}

// mayHideChecker recognizes a wrapper, such as "%check_foo %s" or "bash -c '... | FileCheck %s'".
func (c Command) mayHideChecker() bool {
	return strings.Contains(strings.ToLower(c.Tool()), "check") || slices.ContainsFunc(c.Args, func(arg Word) bool {
		return strings.Contains(arg.Text, "FileCheck") || strings.Contains(arg.Text, "check-prefix")
	})
}

func (s *Script) readChecker(command Command) (c Checker, file string) {
	c.Negated, c.Line, c.Program = command.Negated, command.line, s.spanOf(command.program)
	for args := command.Args; len(args) > 0; args = args[1:] {
		arg := args[0]
		flag := arg.after(len(arg.Text) - len(strings.TrimLeft(arg.Text, "-")))
		name, value, joined := flag.cut("=")
		if strings.HasPrefix(flag.Text, "D") && len(flag.Text) > 1 {
			name, value, joined = flag.slice(0, 1), flag.after(1), true
		}
		isFlag := flag.Text != arg.Text
		if isFlag && !joined && len(args) > 1 && slices.Contains(flagsWithValue, name.Text) {
			args = args[1:]
			value = args[0]
		}
		switch {
		case !isFlag && file == "" && (arg.Text == ThisFile || !isUnknown(arg.Text)):
			file = arg.Text
		case !isFlag:
			c.Open = true
		case name.Text == "check-prefix" || name.Text == "check-prefixes":
			c.Prefixes = append(c.Prefixes, s.names(value)...)
		case name.Text == "comment-prefixes":
			c.commentPrefixes = append(c.commentPrefixes, s.names(value)...)
		case name.Text == "implicit-check-not":
			c.forbidden = append(c.forbidden, Name{value.Text, s.spanOf(value)})
		case name.Text == "D":
			c.Defined = append(c.Defined, s.definedName(value))
		case name.Text == "enable-var-scope":
			c.Scoped = value.Text != "false" && value.Text != "0"
		}
	}
	c.Defaulted = len(c.Prefixes) == 0
	c.Open = c.Open || slices.ContainsFunc(slices.Concat(c.Prefixes, c.Defined), func(n Name) bool { return strings.Contains(n.Text, "%") })
	return c, file
}

var flagsWithValue = []string{
	"check-prefix", "check-prefixes", "comment-prefixes", "D", "input-file", "implicit-check-not", "dump-input", "dump-input-context", "dump-input-filter",
}

// isUnknown reports whether an argument is a substitution of the configuration's, and no path.
func isUnknown(arg string) bool {
	return strings.HasPrefix(arg, "%") && !strings.HasPrefix(arg, "%t") && !strings.ContainsAny(arg, "./")
}

func (s *Script) names(list Word) (names []Name) {
	for more := true; more; {
		var item Word
		item, list, more = list.cut(",")
		if item.Text != "" {
			names = append(names, Name{item.Text, s.spanOf(item)})
		}
	}
	return names
}

// definedName reads "NAME=text", "#NAME=1" or "#%x,NAME=1".
func (s *Script) definedName(definition Word) Name {
	name, _, _ := definition.cut("=")
	name = name.after(strings.LastIndexAny(name.Text, "#,") + 1).trim()
	return Name{name.Text, s.spanOf(name)}
}

func (c *Checker) merge(other Checker) {
	union := func(names, more []Name) []Name {
		known := make(map[Name]bool, len(names))
		for _, name := range names {
			known[name] = true
		}
		return append(names, slices.DeleteFunc(more, func(name Name) bool { return known[name] })...)
	}
	c.Prefixes, c.Defined = union(c.Prefixes, other.Prefixes), union(c.Defined, other.Defined)
	c.commentPrefixes, c.forbidden = union(c.commentPrefixes, other.commentPrefixes), union(c.forbidden, other.forbidden)
	c.Defaulted, c.Negated, c.Open = c.Defaulted || other.Defaulted, c.Negated || other.Negated, c.Open || other.Open
	c.Scoped = c.Scoped && other.Scoped
}
