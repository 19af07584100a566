; rules: verify/calling-convention, verify/global-type, verify/musttail, verify/call, verify/memory-access
; llegal: llvm 22
target datalayout = "A5"
target triple = "amdgcn-amd-amdhsa"
declare void @g(ptr)

define amdgpu_kernel void @ok(ptr addrspace(4) byref(i32) %p) {
  %a = alloca i32, addrspace(5)
  ret void
}

define spir_kernel void @by_value(ptr byval(i32) %p) {
  call void @g(ptr %p)
  ret void
}

define tailcc void @pops(ptr byval(i32) %p) {
  musttail call tailcc void @pops(ptr %p)
  ret void
}

declare amdgpu_ps void @on_stack(ptr byval(i32)) ; want error verify/calling-convention "byval"

declare amdgpu_kernel void @stack_reference(ptr addrspace(5) byref(i32)) ; want error verify/calling-convention "byref"

declare spir_kernel void @returns(ptr sret(i32)) ; want error verify/calling-convention "sret"

declare x86_intrcc void @interrupt(ptr) ; want error verify/calling-convention "byval"

declare amdgpu_gfx_whole_wave void @wave(i32) ; want error verify/calling-convention "i1"

declare amdgpu_vs void @variadic(...) ; want error verify/global-type "variadic"

declare amdgpu_cs_chain i32 @chain() ; want error verify/global-type "void"

declare void @tile(x86_amx) ; want error verify/global-type "x86_amx"

declare void @block(label) ; want error verify/global-type "label"

define void @kernel_call(ptr %p) {
  call spir_kernel void %p() ; want error verify/calling-convention "spir_kernel"
  ret void
}

define void @shader_call(ptr %p) {
  call amdgpu_ps void %p() ; want error verify/calling-convention "amdgpu_ps"
  ret void
}

define void @chain_call(ptr %p) {
  call amdgpu_cs_chain void %p() ; want error verify/calling-convention "amdgpu_cs_chain"
  ret void
}

define void @tile_slot() {
  alloca x86_amx, addrspace(5) ; want error verify/memory-access "x86_amx"
  ret void
}

define void @flat() {
  %a = alloca i32 ; want error verify/memory-access `addrspace\(5\)`
  ret void
}

define void @in_register(ptr %p) {
  musttail call void @g(ptr inreg %p) ; want error verify/musttail "inreg"
  ret void
}

define void @realigned(ptr byval(i32) align 4 %p) {
  musttail call void @g(ptr byval(i32) align 8 %p) ; want error verify/musttail "align"
  ret void
}

define tailcc void @pops_register(ptr %p) {
  musttail call tailcc void %p(i32 inreg 0) ; want error verify/musttail "inreg"
  ret void
}

define void @assembly() {
  musttail call void asm "", ""() ; want error verify/musttail "inline assembly"
  ret void
}

define void @makes_token(ptr %p) {
  call token %p() ; want error verify/call "token"
  ret void
}

define void @takes_token(ptr %p) {
  call void %p(token none) ; want error verify/call "token"
  ret void
}

define void @takes_label(ptr %p) {
  br label %next
next:
  call void %p(label %next) ; want error verify/call "label"
  ret void
}

define void @overaligned(ptr %p) {
  call void %p(<2147483648 x i32> poison) ; want error verify/call "4 GiB"
  ret void
}

define void @goto() {
  callbr void @g(ptr null) to label %next [] ; want error verify/call "inline assembly"
next:
  ret void
}
