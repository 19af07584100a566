; rules: dxil/instruction
; fix: clean
; returns: 7
; llegal: llvm 21
; A pair that a helper returns is inlined and split; one from an intrinsic stays whole where it is made.
target triple = "dxil-pc-shadermodel6.3-library"

define internal { i32, i1 } @pair(i32 %x) {
  %p = insertvalue { i32, i1 } zeroinitializer, i32 %x, 0 ; want error dxil/instruction "insertvalue"
  ret { i32, i1 } %p
}

define i32 @main() {
entry:
  %small = call { i32, i1 } @pair(i32 7)
  %sum = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 -1, i32 5)
  %carry = extractvalue { i32, i1 } %sum, 1
  %chosen = select i1 %carry, { i32, i1 } %small, { i32, i1 } %sum
  %r = extractvalue { i32, i1 } %chosen, 0 ; want error dxil/instruction "extractvalue from %chosen"
  ret i32 %r

dead:
  unreachable ; want error dxil/instruction "unreachable"
}

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}
