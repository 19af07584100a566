; rules: verify/intrinsic
; llegal: llvm 22

define void @ok(<4 x i32> %v, <vscale x 4 x i32> %s, ptr %p) {
  call <2 x i32> @llvm.vector.extract.v2i32.v4i32(<4 x i32> %v, i64 2)
  call <4 x i32> @llvm.vector.extract.v4i32.nxv4i32(<vscale x 4 x i32> %s, i64 8)
  call <4 x i32> @llvm.matrix.multiply.v4i32.v4i32.v4i32(<4 x i32> %v, <4 x i32> %v, i32 2, i32 2, i32 2)
  call <4 x i32> @llvm.vector.splice.v4i32(<4 x i32> %v, <4 x i32> %v, i32 -4)
  call <2 x i8> @llvm.masked.gather.v2i8.v2p0(<2 x ptr> poison, i32 0, <2 x i1> poison, <2 x i8> poison)
  ret void
}

define void @scaled(<vscale x 4 x i32> %s) vscale_range(2, 4) {
  call <vscale x 4 x i32> @llvm.vector.splice.nxv4i32(<vscale x 4 x i32> %s, <vscale x 4 x i32> %s, i32 7)
  ret void
}

define void @alignment(ptr %p) {
  call <2 x i8> @llvm.masked.load.v2i8.p0(ptr %p, i32 3, <2 x i1> poison, <2 x i8> poison) ; want error verify/intrinsic "power of two"
  ret void
}

define void @no_alignment(ptr %p) {
  call void @llvm.masked.store.v2i8.p0(<2 x i8> poison, ptr %p, i32 0, <2 x i1> poison) ; want error verify/intrinsic "power of two"
  ret void
}

define void @unaligned_part(<4 x i32> %v) {
  call <2 x i32> @llvm.vector.extract.v2i32.v4i32(<4 x i32> %v, i64 1) ; want error verify/intrinsic "multiple of 2"
  ret void
}

define void @overrun(<4 x i32> %v) {
  call <4 x i32> @llvm.vector.insert.v4i32.v2i32(<4 x i32> %v, <2 x i32> poison, i64 4) ; want error verify/intrinsic "lane 4"
  ret void
}

define void @other_lanes(<4 x i32> %v) {
  call <2 x i8> @llvm.experimental.vector.extract.v2i8.v4i32(<4 x i32> %v, i64 0) ; want error verify/intrinsic "<2 x i8> differs"
  ret void
}

define void @splice(<4 x i32> %v) {
  call <4 x i32> @llvm.vector.splice.v4i32(<4 x i32> %v, <4 x i32> %v, i32 4) ; want error verify/intrinsic "-4 to 3"
  ret void
}

define void @splice_left(<4 x i32> %v) {
  call <4 x i32> @llvm.vector.splice.left.v4i32(<4 x i32> %v, <4 x i32> %v, i32 4) ; want error verify/intrinsic "0 to 3"
  ret void
}

define void @splice_right(<4 x i32> %v) {
  call <4 x i32> @llvm.vector.splice.right.v4i32(<4 x i32> %v, <4 x i32> %v, i32 5) ; want error verify/intrinsic "0 to 4"
  ret void
}

define void @splice_some(<4 x i32> %v) {
  call <4 x i32> @llvm.experimental.vp.splice.v4i32(<4 x i32> %v, <4 x i32> %v, i32 -5, <4 x i1> poison, i32 4, i32 4) ; want error verify/intrinsic "-4 to 3"
  ret void
}

define void @match(<4 x i32> %v) {
  call <4 x i1> @llvm.experimental.vector.match.v4i32.v2i8(<4 x i32> %v, <2 x i8> poison, <4 x i1> poison) ; want error verify/intrinsic "vector of i32"
  ret void
}

define void @partial(<4 x i32> %v) {
  call <3 x i32> @llvm.vector.partial.reduce.add.v3i32.v4i32(<3 x i32> poison, <4 x i32> %v) ; want error verify/intrinsic "multiple"
  ret void
}

define void @steps() {
  call <4 x i1> @llvm.stepvector.v4i1() ; want error verify/intrinsic "8 bits"
  ret void
}

define void @lane_mask() {
  call <4 x i32> @llvm.get.active.lane.mask.v4i32.i32(i32 0, i32 3) ; want error verify/intrinsic "vector of i1"
  ret void
}

define void @length() {
  call i32 @llvm.experimental.get.vector.length.i32(i32 8, i32 0, i1 true) ; want error verify/intrinsic "positive"
  ret void
}

define void @shape(<4 x i32> %v) {
  call <4 x i32> @llvm.matrix.transpose.v4i32(<4 x i32> %v, i32 2, i32 3) ; want error verify/intrinsic "6 lanes"
  ret void
}

define void @product(<4 x i32> %v) {
  call <4 x i32> @llvm.matrix.multiply.v4i32.v4i32.v4f32(<4 x i32> %v, <4 x float> poison, i32 2, i32 2, i32 2) ; want error verify/intrinsic "not of float"
  ret void
}

define void @stride(ptr %p) {
  call <4 x i32> @llvm.matrix.column.major.load.v4i32.i64(ptr %p, i64 1, i1 false, i32 2, i32 2) ; want error verify/intrinsic "at least 2"
  ret void
}
