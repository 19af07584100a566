; rules: verify/intrinsic
; fix: clean
; returns: 7
; llvm: 22 reads this, and the case is about 19
; llegal: llvm 19

define i32 @main() {
  %a = alloca <2 x i32>, align 8
  %each = getelementptr i32, ptr %a, <2 x i32> <i32 1, i32 0>
  call void @llvm.masked.store.v2i32.p0(<2 x i32> <i32 7, i32 3>, ptr align 8 %a, <2 x i1> <i1 true, i1 true>) ; want error verify/intrinsic "masked.store"
  %v = call <2 x i32> @llvm.masked.load.v2i32.p0(ptr %a, <2 x i1> <i1 true, i1 false>, <2 x i32> zeroinitializer) ; want error verify/intrinsic "masked.load"
  call void @llvm.masked.scatter.v2i32.v2p0(<2 x i32> %v, <2 x ptr> align 4 %each, <2 x i1> <i1 true, i1 false>) ; want error verify/intrinsic "masked.scatter"
  %w = call <2 x i32> @llvm.masked.gather.v2i32.v2p0(<2 x ptr> align(4) %each, <2 x i1> <i1 true, i1 true>, <2 x i32> %v) ; want error verify/intrinsic "masked.gather"
  %r = extractelement <2 x i32> %w, i32 0
  ret i32 %r
}

declare void @llvm.masked.store.v2i32.p0(<2 x i32>, ptr, <2 x i1>)
declare <2 x i32> @llvm.masked.load.v2i32.p0(ptr, <2 x i1>, <2 x i32>)
declare void @llvm.masked.scatter.v2i32.v2p0(<2 x i32>, <2 x ptr>, <2 x i1>)
declare <2 x i32> @llvm.masked.gather.v2i32.v2p0(<2 x ptr>, <2 x i1>, <2 x i32>)
