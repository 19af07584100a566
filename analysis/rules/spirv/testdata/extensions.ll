; rules: spirv/wide-integer, spirv/odd-integer, spirv/float-type, spirv/array-alloca, spirv/function-pointer, spirv/inline-asm, spirv/atomic-operation, spirv/unsupported-intrinsic, spirv/variadic-function
; llegal: spirv-ext +SPV_ALTERA_arbitrary_precision_integers,+SPV_KHR_bfloat16,+SPV_INTEL_variable_length_array
; llegal: spirv-ext +SPV_INTEL_function_pointers,+SPV_INTEL_inline_assembly,+SPV_EXT_shader_atomic_float_add
; llegal: spirv-ext +SPV_KHR_bit_instructions,+SPV_EXT_relaxed_printf_string_address_space
; Each line would be reported without its extension.
target triple = "spirv64-unknown-unknown"

declare i32 @printf(ptr addrspace(1), ...)
declare i32 @llvm.bitreverse.i32(i32)

define void @run(ptr addrspace(1) %p, ptr addrspace(1) %format, ptr %callback, i32 %n) {
  %buffer = alloca i32, i32 %n
  %mirror = call i32 @llvm.bitreverse.i32(i32 %n)
  store i32 %mirror, ptr %buffer
  %printed = call i32 (ptr addrspace(1), ...) @printf(ptr addrspace(1) %format)
  store i128 1, ptr addrspace(1) %p
  store i24 1, ptr addrspace(1) %p
  %brain = load bfloat, ptr addrspace(1) %p
  store bfloat %brain, ptr addrspace(1) %p
  %old = atomicrmw fadd ptr addrspace(1) %p, float 1.0 monotonic
  call void %callback()
  call void asm sideeffect "nop", ""()
  ret void
}
