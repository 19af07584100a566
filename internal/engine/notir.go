package engine

import (
	"regexp"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/syntax"
	"github.com/llegal/llegal/ir"
)

const flexSource = "a Flex source"

var flexLine = regexp.MustCompile(`(?m)^(%\{|%%|%option\b.*|%top\{)[ \t]*\r?$`)

// IsFlex reports whether a file is a lexer for Flex, which also uses the extension .ll.
func IsFlex(text string) bool {
	head := text[:min(len(text), 1<<14)]
	return (strings.Contains(head, "%{") || strings.Contains(head, "%%") || strings.Contains(head, "%option")) &&
		flexLine.MatchString(head) && !strings.Contains(head, "\ndefine ")
}

// IsDump guesses from its start whether a text is a pass dump.
func IsDump(text string) bool { return strings.Contains(text[:min(len(text), 1<<20)], "*** IR Dump ") }

// notIR says what a buffer is, if it is plainly not LLVM IR text. An editor has replaced bytes that are not UTF-8.
func notIR(text *ir.Text) string {
	head := text.Slice(0, min(text.Len(), 1<<14))
	startsWith := func(magic string) bool {
		return strings.HasPrefix(head, magic) || strings.HasPrefix(head, strings.Map(func(r rune) rune { return r }, magic))
	}
	switch {
	case startsWith("BC\xc0\xde") || startsWith("\xde\xc0\x17\x0b"):
		return "LLVM bitcode; llvm-dis turns it into text"
	case startsWith("DXBC"):
		return "a DXIL container; dxc -dumpbin turns it into text"
	case startsWith("\x03\x02\x23\x07"):
		return "a SPIR-V binary; llvm-spirv -r turns it into LLVM bitcode"
	case strings.Count(head, "\x00") > len(head)/8+1:
		return "binary data, or UTF-16 or UTF-32 text that was read as UTF-8"
	case IsFlex(head):
		return flexSource
	}
	return ""
}

func notIRDiagnostic(file *ir.File, what string) *analysis.Diagnostic {
	start, _ := file.At(0)
	return &analysis.Diagnostic{Rule: syntax.NotIR, Span: start, Severity: syntax.NotIR.Severity, Message: "this is not LLVM IR text but " + what}
}
