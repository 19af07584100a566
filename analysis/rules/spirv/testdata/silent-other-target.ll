; rules: spirv/wide-integer, spirv/float-type, spirv/vector-type, spirv/zero-length-array, spirv/bool-operation, spirv/aggregate-merge, spirv/array-alloca, spirv/function-pointer, spirv/inline-asm, spirv/variadic-function, spirv/call-signature, spirv/entry-point, spirv/address-space, spirv/address-space-cast, spirv/read-only-store, spirv/atomic-operation, spirv/unsupported-intrinsic, spirv/pointer-integer-cast, spirv/variable-pointer, spirv/missing-gep, spirv/type-punning, spirv/memory-intrinsic, spirv/external-linkage, spirv/recursion, spirv/irreducible-loop, spirv/workgroup-initializer, spirv/odd-integer, spirv/private-global, spirv/pointer-arithmetic
; No SPIR-V rule applies to another target.
target triple = "x86_64-unknown-linux-gnu"

define i128 @anything(ptr %f, i32 %n, i1 %c) {
  %buffer = alloca i24, i32 %n
  %real = alloca float
  %p = select i1 %c, ptr %buffer, ptr %real
  %r = call i128 %f(ptr %p)
  ret i128 %r
}
