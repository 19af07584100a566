package final

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/ir"
)

// An opCall is a call of dx.op.*. It has at most one fault of the six basic kinds, and only a call with none is looked
// at by the other rules about operations.
type opCall struct {
	dxilmodule.Call
	fault   opFault
	message string
}

type opFault uint8

const (
	noOpFault opFault = iota
	badOpCode
	badOverload
	badSignature
	badShaderModel
	badStage
	badConstant
)

// opCalls lists a function's calls of dx.op.*, apart from those with a syntax or verify error.
var opCalls = &analysis.Fact[[]opCall]{Compute: func(pass *analysis.Pass, f *ir.Function) (calls []opCall) {
	type use struct {
		callee string
		op     *dxilmodule.Operation
	}
	verdicts := map[use]opCall{}
	for in := range pass.Instrs(f, ir.Call) {
		if !dxilmodule.IsOperation(in) {
			continue
		}
		key := use{in.CalleeName(), dxilmodule.OperationOf(in)}
		call, judged := verdicts[key]
		call.Instr = in
		if !judged || call.fault == badOpCode {
			callee := pass.Global(key.callee)
			if !callee.IsFunction() || callee.Broken || callee.Defined {
				continue
			}
			call.Operation = key.op
			call.fault, call.message = judgeCallee(pass, call.Call, callee)
			verdicts[key] = call
		}
		if call.fault == noOpFault {
			if message := constantFault(call.Call, validatorNeedsLiteral); message != "" {
				call.fault, call.message = badConstant, message+": the validator refuses the call"
			}
		}
		calls = append(calls, call)
	}
	return calls
}}

// judgeCallee finds the first fault that follows from the opcode and the callee alone.
func judgeCallee(pass *analysis.Pass, call dxilmodule.Call, callee *ir.Global) (opFault, string) {
	if message := opCodeFault(call); message != "" {
		return badOpCode, message
	}
	module, profile := dxilmodule.Of(pass), dxilmodule.ProfileOf(pass)
	stage := module.StageOf(call.Function().Name)
	overload, named := call.Operation.OverloadOf(ir.Unquote(callee.Name))
	if !named {
		return badSignature, wrongCallee(call.Operation, callee)
	} else if message := overloadFault(overload); message != "" {
		return badOverload, message
	} else if message := typeFault(overload, callee.ValueType); message != "" {
		return badSignature, message
	} else if message := shaderModelFault(overload, module, profile, stage); message != "" {
		return badShaderModel, message
	} else if message := stageFault(call.Operation, profile, stage); message != "" {
		return badStage, message
	}
	return noOpFault, ""
}

// reportOpFault makes the rule that reports one of the basic faults.
func reportOpFault(fault opFault) func(*analysis.Pass, *ir.Function) {
	return inFinalFunction(func(pass *analysis.Pass, f *ir.Function) {
		for _, call := range opCalls.Of(pass, f) {
			if call.fault == fault {
				pass.Report(call.Span(), "%s", call.message)
			}
		}
	})
}

// eachOperation makes a rule that checks the calls of dx.op.* that have no basic fault.
func eachOperation(check func(*analysis.Pass, *dxilmodule.Module, dxilmodule.Call)) func(*analysis.Pass, *ir.Function) {
	return inFinalFunction(func(pass *analysis.Pass, f *ir.Function) {
		module := dxilmodule.Of(pass)
		for _, call := range opCalls.Of(pass, f) {
			if call.fault == noOpFault {
				check(pass, module, call.Call)
			}
		}
	})
}

// soundOperations is a function's calls of dx.op.*. It is false if a fault elsewhere may hide one, or change one.
func soundOperations(pass *analysis.Pass, f *ir.Function) ([]opCall, bool) {
	calls := opCalls.Of(pass, f)
	for in := range f.Instrs() {
		if pass.Faulty(in) {
			return nil, false
		}
	}
	return calls, !f.Incomplete && !slices.ContainsFunc(calls, func(call opCall) bool {
		return call.fault != noOpFault && call.fault != badShaderModel && call.fault != badStage
	})
}

// makeUndef is a fix that replaces arguments with undef.
func makeUndef(args ...ir.Operand) func(*fixes.Editor) {
	return func(e *fixes.Editor) {
		for _, arg := range args {
			e.Replace(arg, fixes.Const(arg.Type(), "undef"))
		}
	}
}
