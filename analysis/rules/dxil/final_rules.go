package dxil

import "github.com/llegal/llegal/analysis"

func finalRules() []*analysis.Analyzer {
	return []*analysis.Analyzer{
		metadataShape, versionRule, unknownMetadata, resourceRecord, signatureElement, signaturePacking, stageState,
		opCode, opOverload, opSignature, opShaderModel, opStage, opConstant, opOperand, barrierMode,
		handleSource, handleRange, resourceKind, resourceCoordinates, textureOffset, storeMask,
		signatureAccess, unwrittenOutput, finalBitcast, outOfBounds, divisionByZero, infiniteLoop,
		externalFunction, unusedDeclaration, shaderFlags,
	}
}
