package verify

import (
	"iter"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/facts/reading"
	"github.com/llegal/llegal/internal/llvm/construct"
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

func checkInlineAsm(pass *analysis.Pass, in ir.Instr) *fault {
	if in.Callee().Kind() != ir.InlineAsm {
		return nil
	}
	if f := checkConstraints(in); f != nil || !reading.Named(pass) {
		return f
	}
	return checkAsmForRelease(pass, in)
}

// checkAsmForRelease checks the forms that changed, in a call whose constraints match its arguments.
func checkAsmForRelease(pass *analysis.Pass, in ir.Instr) *fault {
	span := constraintSpan(in)
	argument, labels := 0, 0
	for constraint := range constraints(ir.Unquote(span.Text())) {
		indirect := strings.HasPrefix(strings.TrimPrefix(constraint, "="), "*")
		switch {
		case constraint[0] == '!':
			labels++
		case indirect && !in.Arg(argument).Attrs().Has("elementtype"):
			return faultf(in.Arg(argument).FullSpan(), "constraint %s is indirect", ir.Quote(constraint)).asConstruct(pass, construct.UntypedAsmOperand)
		case indirect || constraint[0] != '~' && constraint[0] != '=':
			argument++
		}
	}
	switch {
	case labels > 0:
		return faultf(span, "the constraints list %s", printable.Plural(labels, "label")).asConstruct(pass, construct.LabelConstraint)
	case in.Op() == ir.CallBr && in.Operand(in.NumOperands()-2).Type() == ir.Label:
		return faultf(span, "the constraints list no label").asConstruct(pass, construct.UnlistedAsmLabel)
	}
	return nil
}

// constraintSpan is the second string of a call's inline assembly.
func constraintSpan(in ir.Instr) (span ir.Span) {
	for t := range in.Callee().Span().Tokens() {
		span = t.Span
	}
	return span
}

func checkConstraints(in ir.Instr) *fault {
	span := constraintSpan(in)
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
