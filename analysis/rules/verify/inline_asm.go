package verify

import (
	"iter"
	"strconv"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/base/rare"
	"github.com/llegal/llegal/internal/facts/reading"
	"github.com/llegal/llegal/internal/llvm/construct"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

var inlineAsm = &analysis.Analyzer{
	ID:       "verify/inline-asm",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "Inline assembly whose constraints do not match its call.",
		Detail: "Outputs come first, then inputs, then clobbers such as `~{memory}`. Each input and indirect output " +
			"takes an argument, and the other outputs make up the result: one a value, several a struct. An indirect " +
			"operand is a pointer with an `elementtype`. A number ties an input to an earlier output, and `callbr` has a `!i` for " +
			"each indirect destination.",
		Example: "define void @f(i32 %x) {\n  call void asm \"mov $0, $1\", \"r,r\"(i32 %x)\n  ret void\n}\n",
	},
	Function: onlyWith(rare.InlineAsm, eachInstr(checkInlineAsm, ir.Call, ir.Invoke, ir.CallBr)),
}

func checkInlineAsm(pass *analysis.Pass, in ir.Instr) *fault {
	if in.Callee().Kind() != ir.InlineAsm {
		return nil
	}
	list, span := in.Callee().Constraints()
	switch {
	case in.StatedType().IsVariadic():
		return faultf(in.StatedTypeSpan(), "inline assembly cannot be variadic")
	case in.Op() == ir.CallBr && in.Callee().MayUnwind():
		return faultf(in.Callee().Span(), "the inline assembly of callbr cannot unwind")
	}
	if f := checkConstraints(in, list, span); f != nil {
		return f
	}
	return worst(checkAsmArguments(pass, in, list), checkAsmLabels(pass, in, list, span))
}

// checkAsmArguments checks a call whose constraints match the number of its arguments.
func checkAsmArguments(pass *analysis.Pass, in ir.Instr, list string) *fault {
	next := 0
	for constraint := range constraints(list) {
		indirect := strings.HasPrefix(strings.TrimPrefix(constraint, "="), "*")
		if !indirect && strings.Contains("~=!", constraint[:1]) {
			continue
		}
		arg := in.Arg(next)
		next++
		switch attr, typed := arg.Attrs().Find("elementtype"); {
		case indirect && known(arg.Type()) && !arg.Type().IsPointer():
			return faultf(arg.FullSpan(), "constraint %s is indirect, so it needs a pointer, not %s", ir.Quote(constraint), arg.Type()).since(pass, release.Oldest)
		case indirect && !typed && reading.Modern(pass):
			return faultf(arg.FullSpan(), "constraint %s is indirect, so its argument needs an elementtype", ir.Quote(constraint)).asConstruct(pass, construct.UntypedAsmOperand)
		case typed && !indirect:
			return badAttribute(attr, "constraint %s is not indirect, so its argument takes no elementtype", ir.Quote(constraint))
		}
	}
	return nil
}

// indirectCount is the number of a callbr's destinations other than the first.
func indirectCount(in ir.Instr) (count int) {
	for i := in.NumOperands() - 2; in.Op() == ir.CallBr && i > in.NumArgs() && in.Operand(i).Type() == ir.Label; i-- {
		count++
	}
	return count
}

func checkAsmLabels(pass *analysis.Pass, in ir.Instr, list string, span ir.Span) *fault {
	labels, wanted := strings.Count(","+list, ",!"), indirectCount(in)
	switch {
	case labels == wanted && (labels == 0 || !reading.Named(pass)):
		return nil
	case labels == wanted:
		return faultf(span, "the constraints list %s", printable.Plural(labels, "label")).asConstruct(pass, construct.LabelConstraint)
	case labels == 0 && reading.Modern(pass):
		return faultf(span, "the constraints list no label").asConstruct(pass, construct.UnlistedAsmLabel)
	case labels == 0:
		return nil
	}
	return faultf(span, "the constraints list %s, but this %s has %s", printable.Plural(labels, "label"), in.Op(), printable.Plural(wanted, "indirect destination"))
}

func checkConstraints(in ir.Instr, list string, span ir.Span) *fault {
	outputs, arguments := 0, 0
	var earlier []string
	tied := map[string]bool{}
	sawInput, sawClobber := false, false
	for constraint := range constraints(list) {
		if why := constraintObstacle(constraint, earlier, tied); why != "" {
			return faultf(span, "%s %s", ir.Quote(constraint), why)
		}
		earlier = append(earlier, constraint)
		switch {
		case constraint[0] == '~':
			sawClobber = true
		case sawClobber || sawInput && constraint[0] == '=':
			return faultf(span, "constraint %s is out of order: outputs come first, then inputs, then clobbers", ir.Quote(constraint))
		case constraint[0] == '!':
			sawInput = true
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

// constraintObstacle says what is wrong with one constraint, or gives "". It adds the output that one is tied to to tied.
func constraintObstacle(constraint string, earlier []string, tied map[string]bool) string {
	rest := constraint
	if rest != "" && strings.Contains("~=!", rest[:1]) {
		rest = rest[1:]
	}
	rest = strings.TrimPrefix(rest, "*")
	codes := strings.TrimLeft(rest, "&%")
	switch {
	case codes == "" || codes[0] == '*' || codes[0] == '#' || constraint[0] == '~' && !strings.HasPrefix(constraint, "~{"):
		return "is not a constraint"
	case strings.LastIndexByte(codes, '{') > strings.LastIndexByte(codes, '}'):
		return "lacks the '}' after its register"
	case strings.Contains(rest[:len(rest)-len(codes)], "&") && constraint[0] != '=':
		return "is no output, so it cannot be clobbered early"
	}
	output, err := strconv.ParseUint(codes, 10, 31)
	switch {
	case err != nil:
	case output >= uint64(len(earlier)) || earlier[output][0] != '=' || constraint[0] == '=':
		return "can only tie an input to an earlier output"
	case tied[codes]:
		return "ties a second input to one output"
	default:
		tied[codes] = true
	}
	return ""
}

func constraints(list string) iter.Seq[string] {
	if list == "" {
		return func(func(string) bool) {}
	}
	return strings.SplitSeq(list, ",")
}
