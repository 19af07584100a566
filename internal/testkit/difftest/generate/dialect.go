package generate

// A dialect is a target with the parts that suit it.
type dialect struct {
	// triple is "" for a module that names no target.
	triple string
	// stated is the module's own data layout, if any. layout is the one in force.
	stated, layout string
	// release is the one that the module names, if any.
	release string
	// old is LLVM 3.7: typed pointers, and none of the later instructions, flags and constants.
	old   bool
	parts []func(*builder, int)
}

const (
	dxilScalars  = "i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64"
	spirvScalars = "i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
	spirvLayout  = "e-" + spirvScalars
	// paddedSpace has pointers that take less room as lanes than as elements.
	paddedSpace = 5
	paddedDXIL  = "-p5:32:64-" + dxilScalars
)

var (
	dxilParts = []func(*builder, int){
		narrowIntegers, narrowIntegers, vectorArithmetic, vectorArithmetic, memoryAccesses, memoryAccesses, memoryAccesses,
		mergedElements, memoryIntrinsics, memoryIntrinsics, integerIntrinsics, negations, undefinedValues, coveredSwitch, dxilCorners,
		splitVariables, punnedBytes, byteRanges,
		missingIntrinsics,
	}
	kernelParts = []func(*builder, int){
		booleans, aggregateSelects, arrayAllocas, pointerMeetings, pointerRoundTrips, privateSelects, adjacentLoads, narrowIntegers,
		emptyMemset, strayRoundTrip,
		aggregateWebs, emptyArrays, boundedAllocas, truncatedExtensions,
		maskBitcasts, missingIntrinsics, branchingExpansions, groupCopies,
	}
	loadParts = []func(*builder, int){adjacentLoads, adjacentLoads, paddedFields, nullBases}

	packed = &dialect{
		triple: "dxil-pc-shadermodel6.3-library", layout: "e-p:32:32-" + dxilScalars + "-v48:16:16-v96:32:32-v192:64:64", parts: dxilParts,
	}
	// padded has the layout of LLVM 21, in which a vector of three lanes takes the room of four.
	padded = stating("dxil-pc-shadermodel6.6-library", "e-p:32:32"+paddedDXIL, dxilParts)
	// bigDXIL is no real target. Its byte order and 64-bit offsets show what a fix takes for granted.
	bigDXIL = stating("dxil-pc-shadermodel6.6-library", "E"+paddedDXIL, dxilParts)
	// directX21 gets the fixes that only LLVM 21 needs.
	directX21 = &dialect{
		triple: padded.triple, stated: padded.stated, layout: padded.layout, release: "21", parts: []func(*builder, int){
			firstElements, splitVariables, splitVariables, mergedPointers, endlessLoop, passedPointers, foreignConstants, spaceCasts, memoryAccesses,
		},
	}
	// computeShader names LLVM 21 for its fixes, and 22 for the signature of a binding.
	computeShader = &dialect{
		triple: "dxil-pc-shadermodel6.6-compute", stated: padded.stated, layout: padded.layout, release: "21,22", parts: []func(*builder, int){
			chosenResources, chosenResources, handleVariables, handleVariables, bufferMembers, bufferMembers, constantLanes, shortVectors,
			undefinedLanes, bufferBits, computeEntry,
		},
	}
	vulkanResources = &dialect{triple: shader.triple, layout: spirvLayout, parts: []func(*builder, int){vulkanHandles, vulkanHandles, vulkanHandles, convergentAccess}}
	// vectorDXIL keeps its vectors, so the other fixes meet them whole.
	vectorDXIL = &dialect{triple: "dxil-pc-shadermodel6.9-library", layout: packed.layout, parts: dxilParts}
	finalDXIL  = &dialect{
		triple: "dxil-ms-dx", stated: "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64",
		layout: "e-p:32:32-i1:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64", old: true,
		parts: []func(*builder, int){narrowIntegers, memoryAccesses, memoryAccesses, mergedElements, undefinedValues, typedPointerCasts},
	}
	kernel     = &dialect{triple: "spirv64-unknown-unknown", layout: spirvLayout, parts: kernelParts}
	kernel32   = &dialect{triple: "spirv32-unknown-unknown", layout: "e-p:32:32-" + spirvScalars, parts: loadParts}
	translated = &dialect{
		triple: "spir64-unknown-unknown", layout: spirvLayout, parts: []func(*builder, int){
			lateAllocas, spaceCasts, constantMemsets, aggregateWebs, tangle, hintedLoop, privateFunction,
		},
	}
	shader = &dialect{
		triple: "spirv-unknown-vulkan1.3-library", layout: spirvLayout,
		parts: []func(*builder, int){
			booleans, aggregateSelects, arrayAllocas, leadingMembers, punnedScalars, steppedPointers, steppedPointers, aggregateStores,
			selectedLoads, memoryAccesses, narrowIntegers, shaderCorners, tangle, tangle,
			punnedBytes, punnedBytes, byteRanges, byteRanges, mergedPointers, mergedPointers, pointerHelpers, countedElements,
			maskBitcasts, missingIntrinsics, relaxedAtomics,
		},
	}

	// These layouts differ from the real ones only in types that loadParts do not use, so that all share a run of lli.
	bigStated  = stating("powerpc64-unknown-linux-gnu", "E-"+spirvScalars, loadParts)
	bigByName  = &dialect{triple: "powerpc64-unknown-linux-gnu", layout: "E-" + spirvScalars, parts: loadParts}
	hostByName = &dialect{triple: "x86_64-unknown-linux-gnu", layout: spirvLayout, parts: loadParts}
	// A module with no target may be compiled for any.
	unnamed = &dialect{layout: "E-" + spirvScalars, parts: loadParts}

	// dialects repeats some, to weight them.
	dialects = []*dialect{
		numbers,
		packed, padded, kernel, bigDXIL, padded, shader, finalDXIL, packed, bigStated, kernel32, padded, kernel, vectorDXIL,
		packed, bigDXIL, kernel, shader, finalDXIL, hostByName, shader, kernel, bigByName, padded, unnamed, packed,
		translated,
		directX21,
		shaderValues,
		computeShader, computeShader, vulkanResources,
	}
)

func stating(triple, layout string, parts []func(*builder, int)) *dialect {
	return &dialect{triple: triple, stated: layout, layout: layout, parts: parts}
}
