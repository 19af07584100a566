; What LLVM 23 adds to grammar.ll.
module asm(target_features: "+sse", target_cpu: "x86-64")
    ".globl foo"
    "foo:"

@bytes = global [2 x b8] c"ab"
@lanes = global <2 x b32> <b32 1, b32 -1>
@address = global b64 bitcast (ptr @bytes to b64)
@floats = global [6 x float] [float 1.000000e-01, float f0x3F333333, float -0x1.8p+1, float +inf, float -qnan, float +snan(0x1)]
@wide = global { half, fp128, x86_fp80 } { half f0x3C00, fp128 1.500000e+00, x86_fp80 f0x3FFF8000000000000000 }

declare void @takes(b8 zeroext, ptr dead_on_return(4)) noipa denormal_fpenv(ieee|dynamic, float: preservesign) prefalign(16)

define float @f(ptr %p, <2 x i32> %v, i32 %i) memory(write, target_mem: none) {
  %word = load atomic b64, ptr %p monotonic, align 8
  %pointer = bitcast b64 %word to ptr
  %halves = bitcast ptr %pointer to <2 x b32>
  %number = bitcast <2 x b32> %halves to double
  %whole = atomicrmw add ptr %p, <2 x i32> %v monotonic
  %each = atomicrmw volatile elementwise xchg ptr %p, <2 x i32> %v monotonic
  %slot = call elementtype(ptr addrspace(11)) ptr @llvm.structured.alloca.p0()
  call void @llvm.lifetime.start.p0(ptr %slot)
  %field = call ptr (ptr, ...) @llvm.structured.gep.p0(ptr elementtype({ i32, float }) %p, i32 1)
  %real = sitofp nnan i32 %i to float
  ret float %real
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, dialect: DW_LLVM_LANG_DIALECT_simt)
!1 = !DIFile(filename: "a.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
