// Package dxil lists the rules for two dialects: the input of LLVM's DirectX back end, and the final DXIL that DXC prints.
// The packages backend, final and common below it hold the rules for the one, the other and both.
package dxil

import "github.com/llegal/llegal/analysis"

// Rules lists the family.
func Rules() []*analysis.Analyzer {
	return []*analysis.Analyzer{
		// Memory.
		missingGEP, nestedArray, gepShape, accessType, pointerMerge, globalLinkage,
		vectorData, memcpy, memset, lifetimeMarker, atomicOp,
		// Values.
		vectorOp, dynamicVectorIndex, i64VectorIndex,
		i8Value, integerWidth, freezeInstr, undefOperand, fnegInstr, switchDefault,
		expandedIntrinsic, intrinsicOverload, unsupportedIntrinsic, intrinsicStage,
		// Structure.
		instruction, unsupportedType, recursion, indirectCall, irreducibleLoop, loopHint,
		entryPoint, numthreads, wavesize, groupsharedSize,
		bindingOverlap, counterDirection, ambiguousResource,
		// What only final DXIL has.
		metadataShape, versionRule, unknownMetadata, resourceRecord, signatureElement, signaturePacking, stageState,
		opCode, opOverload, opSignature, opShaderModel, opStage, opConstant, opOperand, barrierMode,
		handleSource, handleRange, resourceKind, resourceCoordinates, textureOffset, storeMask,
		signatureAccess, unwrittenOutput, finalBitcast, outOfBounds, divisionByZero, infiniteLoop,
		externalFunction, unusedDeclaration, shaderFlags,
	}
}
