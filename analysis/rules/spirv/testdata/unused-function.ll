; rules: spirv/inline-asm
; fix: unsafe
; unforeseen: llvm-spirv
; The fault goes with its function, and with the unused function that calls that one.
target triple = "spirv64-unknown-unknown"

define internal void @wait() {
  call void asm sideeffect "nop", ""() ; want error spirv/inline-asm "inline assembly"
  ret void
}

define linkonce_odr void @caller() {
  call void @wait()
  call void @innocent()
  ret void
}

define internal void @innocent() {
  ret void
}

define spir_kernel void @run() {
  ret void
}

!notes = !{!0}
!0 = !{ptr @caller, ptr @innocent}
