package spirv

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/ir"
)

// builtinFamilies are the builtins for which llc 22 wants an extension, by the start of their names. The names after
// "__spirv_" are the instructions that the Khronos grammar gives to that extension, apart from Intel's joint matrices
// and predicated accesses, which it lacks. A builtin that llc does not know becomes an ordinary import, and passes.
var builtinFamilies = []struct {
	extension string
	prefixes  []string
}{
	{extBitInstructions, []string{
		"__spirv_BitFieldInsert", "__spirv_BitFieldSExtract", "__spirv_BitFieldUExtract", "__spirv_BitReverse",
		"bit_reverse", "bitfield_insert", "bitfield_extract_signed", "bitfield_extract_unsigned",
	}},
	{extCooperativeMatrix, []string{
		"__spirv_CooperativeMatrixLoadKHR", "__spirv_CooperativeMatrixStoreKHR",
		"__spirv_CooperativeMatrixMulAddKHR", "__spirv_CooperativeMatrixLengthKHR",
	}},
	{"SPV_KHR_shader_clock", []string{
		"__spirv_ReadClockKHR", "clock_read_device", "clock_read_work_group", "clock_read_sub_group",
		"clock_read_hilo_device", "clock_read_hilo_work_group", "clock_read_hilo_sub_group",
	}},
	{"SPV_KHR_subgroup_rotate", []string{"sub_group_rotate", "sub_group_clustered_rotate"}},
	{"SPV_KHR_uniform_group_instructions", []string{
		"__spirv_GroupIMulKHR", "__spirv_GroupFMulKHR", "__spirv_GroupBitwiseAndKHR", "__spirv_GroupBitwiseOrKHR",
		"__spirv_GroupBitwiseXorKHR", "__spirv_GroupLogicalAndKHR", "__spirv_GroupLogicalOrKHR",
		"__spirv_GroupLogicalXorKHR",
	}},
	{extFloatAdd, []string{"__spirv_AtomicFAddEXT"}},
	{extFloatMinMax, []string{"__spirv_AtomicFMinEXT", "__spirv_AtomicFMaxEXT"}},
	{"SPV_INTEL_2d_block_io", []string{
		"__spirv_Subgroup2DBlockLoadINTEL", "__spirv_Subgroup2DBlockLoadTransformINTEL",
		"__spirv_Subgroup2DBlockLoadTransposeINTEL", "__spirv_Subgroup2DBlockPrefetchINTEL",
		"__spirv_Subgroup2DBlockStoreINTEL",
	}},
	{"SPV_INTEL_bfloat16_conversion", []string{
		"__spirv_ConvertFToBF16INTEL", "__spirv_ConvertBF16ToFINTEL", "intel_convert_bfloat16",
		"intel_convert_as_bfloat16",
	}},
	{"SPV_INTEL_bindless_images", []string{
		"__spirv_ConvertHandleToImageINTEL", "__spirv_ConvertHandleToSamplerINTEL",
		"__spirv_ConvertHandleToSampledImageINTEL",
	}},
	{extJointMatrix, []string{
		"__spirv_CooperativeMatrixConstructCheckedINTEL", "__spirv_CooperativeMatrixGetElementCoordINTEL",
		"__spirv_CooperativeMatrixLoadCheckedINTEL", "__spirv_CooperativeMatrixStoreCheckedINTEL",
		"__spirv_CooperativeMatrixPrefetchINTEL",
	}},
	{"SPV_INTEL_media_block_io", []string{
		"__spirv_SubgroupImageMediaBlockReadINTEL", "__spirv_SubgroupImageMediaBlockWriteINTEL",
		"intel_sub_group_media_block_read", "intel_sub_group_media_block_write",
	}},
	{"SPV_INTEL_predicated_io", []string{"__spirv_PredicatedLoadINTEL", "__spirv_PredicatedStoreINTEL"}},
	{"SPV_INTEL_split_barrier", []string{
		"__spirv_ControlBarrierArriveINTEL", "__spirv_ControlBarrierWaitINTEL", "intel_work_group_barrier_arrive",
		"intel_work_group_barrier_wait",
	}},
	{"SPV_INTEL_subgroup_matrix_multiply_accumulate", []string{"__spirv_SubgroupMatrixMultiplyAccumulateINTEL"}},
	{"SPV_INTEL_subgroups", []string{
		"__spirv_SubgroupShuffleINTEL", "__spirv_SubgroupShuffleDownINTEL", "__spirv_SubgroupShuffleUpINTEL",
		"__spirv_SubgroupShuffleXorINTEL", "__spirv_SubgroupBlockReadINTEL", "__spirv_SubgroupBlockWriteINTEL",
		"__spirv_SubgroupImageBlockReadINTEL", "__spirv_SubgroupImageBlockWriteINTEL", "intel_sub_group_shuffle",
		"intel_sub_group_block_read", "intel_sub_group_block_write",
	}},
	{"SPV_INTEL_tensor_float32_conversion", []string{
		"__spirv_RoundFToTF32INTEL", "intel_round_tensor_float32", "intel_round_as_tensor_float32",
	}},
	{"SPV_INTEL_ternary_bitwise_function", []string{"__spirv_BitwiseFunctionINTEL"}},
	{"SPV_ALTERA_arbitrary_precision_fixed_point", []string{
		"__spirv_FixedSqrtINTEL", "__spirv_FixedRecipINTEL", "__spirv_FixedRsqrtINTEL", "__spirv_FixedSinINTEL",
		"__spirv_FixedCosINTEL", "__spirv_FixedSinCosINTEL", "__spirv_FixedSinPiINTEL", "__spirv_FixedCosPiINTEL",
		"__spirv_FixedSinCosPiINTEL", "__spirv_FixedLogINTEL", "__spirv_FixedExpINTEL",
	}},
	{"SPV_ALTERA_blocking_pipes", []string{"__spirv_ReadPipeBlockingINTEL", "__spirv_WritePipeBlockingINTEL"}},
}

const extJointMatrix = "SPV_INTEL_joint_matrix"

// matrixAccesses name those builtins of Intel's that also need Khronos's matrices.
var matrixAccesses = []string{"Load", "Store", "Prefetch"}

// builtinExtensions are those that a declared function needs.
func builtinExtensions(name string, signature *ir.Type) []string {
	for _, family := range builtinFamilies {
		// Vendors' names go on with a type or a length. Khronos's OpenCL names are whole, and plain enough to start a user's.
		if slices.ContainsFunc(family.prefixes, func(prefix string) bool {
			return name == prefix || strings.HasPrefix(name, prefix) && (strings.HasPrefix(name, "__") || strings.HasPrefix(name, "intel_"))
		}) {
			if family.extension == extFloatAdd || family.extension == extFloatMinMax {
				return floatAtomicExtensions(family.extension, signature.Result())
			}
			if family.extension == extJointMatrix && slices.ContainsFunc(matrixAccesses, func(word string) bool { return strings.Contains(name, word) }) {
				return []string{extCooperativeMatrix, extJointMatrix}
			}
			return []string{family.extension}
		}
	}
	// OpenCL overloads its integer atomics for floats.
	if name = strings.TrimSuffix(name, "_explicit"); signature.Result().IsFloat() && (name == "atomic_fetch_add" || name == "atomic_fetch_sub") {
		return floatAtomicExtensions(extFloatAdd, signature.Result())
	}
	return nil
}
