// Package spirv holds the rules for the input of LLVM's SPIR-V back end and of the Khronos translator.
//
// Each says which of the measured toolchains refuse its pattern, and the tests ask those tools. A kernel is compiled for OpenCL, where a pointer is an address. A shader is compiled for Vulkan, where a
// pointer is only a path into one variable.
package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
)

// Rules lists the family.
func Rules() []*analysis.Analyzer {
	return []*analysis.Analyzer{
		// Types.
		wideInteger, oddInteger, floatType, vectorType, zeroLengthArray,
		nestedAggregate,
		lateAlloca,
		truncatedExtension,
		storedHandle,
		missingToken,
		privateFunction,
		loopHint,
		repeatedEdge,
		switchExit,
		unstructuredFlow,
		constantMemset,
		sharedConstantBuffer,
		// Instructions.
		scalarCondition,
		boolOperation, aggregateMerge, arrayAlloca, atomicOperation, unsupportedIntrinsic, inlineAsm,
		relaxedAtomic,
		// Functions and globals.
		functionPointer, variadicFunction, callSignature, entryPoint, kernelSignature, builtinSupport, decorationSupport,
		availableExternally, addressInitializer,
		// Address spaces.
		addressSpace, addressSpaceCast, readOnlyStore, privateGlobal,
		// Logical addressing.
		missingGEP, typePunning, gepType, byteOffset, pointerArithmetic, variablePointer, pointerIntegerCast,
		memoryIntrinsic, aggregateStore,
		argumentPointee,
		parameterAttribute,
		// What llc's own passes do at -O2.
		zeroGEP,
		sunkAddress,
		loopAddress,
		repeatedOperation,
		// The rest of Vulkan.
		resourceHandle, paddedArray, externalLinkage, recursion, irreducibleLoop, workgroupInitializer,
	}
}

var (
	everywhere = target.In(target.Kernel, target.Shader)
	inKernels  = target.In(target.Kernel)
	inShaders  = target.In(target.Shader)
)

// kindOf names the target in a message.
func kindOf(pass *analysis.Pass) string {
	if pass.Target.Family == target.Shader {
		return "shader"
	}
	return "kernel"
}

// The extensions that several rules mention.
const (
	extArbitraryIntegers = "SPV_ALTERA_arbitrary_precision_integers"
	extBitInstructions   = "SPV_KHR_bit_instructions"
	extCooperativeMatrix = "SPV_KHR_cooperative_matrix"
	extFloatAdd          = "SPV_EXT_shader_atomic_float_add"
	extFloatMinMax       = "SPV_EXT_shader_atomic_float_min_max"
	extFunctionPointers  = "SPV_INTEL_function_pointers"
	extInlineAssembly    = "SPV_INTEL_inline_assembly"
	extVariableArrays    = "SPV_INTEL_variable_length_array"
)

// The first and last lines of the rules' examples.
const (
	kernelTriple     = "target triple = \"spirv64-unknown-unknown\"\n"
	translatorTriple = "target triple = \"spir64-unknown-unknown\"\n"
	shaderTriple     = "target triple = \"spirv1.6-unknown-vulkan1.3-compute\"\n"
	computeEntry     = "\nattributes #0 = { \"hlsl.numthreads\"=\"1,1,1\" \"hlsl.shader\"=\"compute\" }\n"
)
