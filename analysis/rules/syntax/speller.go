package syntax

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/base/suggest"
	"github.com/llegal/llegal/internal/facts/respell"
	"github.com/llegal/llegal/ir"
)

// A speller remembers, by message, the keywords that it suggested in one chunk.
type speller map[string][]string

// report reports a problem with what its text was likely meant to be, and a fix for each guess.
func (s speller) report(pass *analysis.Pass, problem ir.Problem) *analysis.Diagnostic {
	const longest = 60
	d := pass.Report(problem.Span, "%s", problem.Message)
	var shown []string
	for _, meant := range s.guesses(problem) {
		shown = append(shown, "'"+printable.Short(meant, longest)+"'")
		respell.Syntax(d, meant)
	}
	if shown != nil {
		d.Message += "; did you mean " + strings.Join(shown, " or ") + "?"
	}
	return d
}

func (s speller) guesses(problem ir.Problem) []string {
	const maxSearches = 20
	if problem.Meant != "" {
		return []string{problem.Meant}
	}
	meant, known := s[problem.Message]
	if !known && len(s) < maxSearches && isSuspectWord(problem) {
		meant = nearestKeywords(problem.Text(), keywordsAt(problem))
		s[problem.Message] = meant
	}
	return meant
}

// isSuspectWord reports whether the problem is one word, which is unknown or stands where another kind is expected.
func isSuspectWord(problem ir.Problem) bool {
	for t := range problem.Tokens() {
		isWord := t.Kind == ir.TokenWord || t.Kind == ir.TokenLabel || t.Kind == ir.TokenRecord
		return isWord && t.Span == problem.Span && (t.Class == 0 || problem.Expected != 0)
	}
	return false
}

// keywordsAt lists those that the parser would take in the problem's place.
func keywordsAt(problem ir.Problem) []string {
	const shortConstantOpcode = 4 // most short words are near one, and such constants are rare
	if problem.Expected&(ir.MetadataKindWord|ir.MetadataFieldWord) != 0 {
		return ir.Words(problem.Expected)
	}
	e := problem.Span.Expected()
	list := e.Words
	if e.Roles&ir.TypeRole != 0 {
		list = append(append(list, "i1", "i8", "i16", "i32", "i64"), ir.Words(ir.TypeWord)...)
	}
	if e.Roles&(ir.OpcodeRole|ir.EntityRole) != 0 || e.Roles&ir.ConstantRole != 0 && len(problem.Text()) > shortConstantOpcode {
		list = append(list, ir.Words(ir.OpcodeWord)...)
	}
	return append(list, ir.Words(e.Classes)...)
}

// foreignWords are what other languages call LLVM's keywords, which no distance would find.
var foreignWords = map[string]string{
	"return": "ret", "branch": "br", "jump": "br", "jmp": "br", "goto": "br", "gep": "getelementptr", "alloc": "alloca",
	"div": "sdiv udiv", "rem": "srem urem", "mod": "srem urem", "fmod": "frem", "shr": "lshr ashr", "sar": "ashr",
	"cmp": "icmp fcmp", "neg": "fneg", "ext": "sext zext", "cast": "bitcast", "const": "constant",
	"lt": "slt ult olt", "le": "sle ule ole", "gt": "sgt ugt ogt", "ge": "sge uge oge", "eq": "oeq ueq", "ne": "une one", "neq": "ne une one",
	"bool": "i1", "char": "i8", "byte": "i8", "short": "i16", "int": "i32", "uint": "i32", "long": "i64",
	"u8": "i8", "u16": "i16", "u32": "i32", "u64": "i64", "f16": "half", "f32": "float", "f64": "double", "pointer": "ptr",
	"nullptr": "null", "NULL": "null", "nil": "null", "undefined": "undef", "zero": "zeroinitializer", "extern": "external", "static": "internal",
}

func nearestKeywords(word string, fitting []string) (meant []string) {
	if slices.Contains(fitting, word) {
		return nil
	}
	for _, candidate := range append(strings.Fields(foreignWords[word]), strings.ToLower(word)) {
		if slices.Contains(fitting, candidate) {
			meant = append(meant, candidate)
		}
	}
	if meant != nil {
		return meant
	}
	return strings.Fields(suggest.Keyword(word, slices.Values(fitting)))
}
