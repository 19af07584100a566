package verify

import (
	"iter"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/ir"
)

var inlineAsm = &analysis.Analyzer{
	ID:       "verify/inline-asm",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "Inline assembly whose constraints do not match its call.",
		Detail: "Outputs come first, then inputs, then clobbers such as `~{memory}`. Each input and indirect output " +
			"takes an argument, and the other outputs make up the result: one a value, several a struct.",
		Example: "define void @f(i32 %x) {\n  call void asm \"mov $0, $1\", \"r,r\"(i32 %x)\n  ret void\n}\n",
	},
	Function: eachInstr(checkInlineAsm, ir.Call, ir.Invoke, ir.CallBr),
}

func checkInlineAsm(_ *analysis.Pass, in ir.Instr) *fault {
	if in.Callee().Kind() != ir.InlineAsm {
		return nil
	}
	return checkConstraints(in)
}

func checkConstraints(in ir.Instr) *fault {
	var span ir.Span
	for t := range in.Callee().Span().Tokens() {
		span = t.Span
	}
	outputs, arguments := 0, 0
	sawInput, sawClobber := false, false
	for constraint := range constraints(ir.Unquote(span.Text())) {
		switch {
		case constraint == "" || constraint[0] == '~' && !strings.HasPrefix(constraint, "~{"):
			return faultf(span, "%s is not a constraint", ir.Quote(constraint))
		case constraint[0] == '~':
			sawClobber = true
		case sawClobber || sawInput && constraint[0] == '=':
			return faultf(span, "constraint %s is out of order: outputs come first, then inputs, then clobbers", ir.Quote(constraint))
		case constraint[0] == '!':
		case constraint[0] == '=' && !strings.HasPrefix(constraint, "=*"):
			outputs++
		default:
			arguments++
			sawInput = constraint[0] != '='
		}
	}
	result := in.Type()
	if outputs == 0 && result != ir.Void || outputs == 1 && result.IsStruct() || outputs > 1 && (!result.IsStruct() || result.Len() != uint64(outputs)) {
		return faultf(span, "the constraints have %s, but the call returns %s", printable.Plural(outputs, "output"), result)
	} else if arguments != in.NumArgs() {
		return faultf(span, "the constraints take %s, but the call passes %d", printable.Plural(arguments, "argument"), in.NumArgs())
	}
	return nil
}

func constraints(list string) iter.Seq[string] {
	if list == "" {
		return func(func(string) bool) {}
	}
	return strings.SplitSeq(list, ",")
}
