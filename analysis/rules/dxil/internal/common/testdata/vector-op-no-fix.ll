; rules: dxil/vector-op, dxil/dynamic-vector-index
; fix: none
; Accesses that must stay whole, lanes without addresses, and a vector too long to spell out. Scalable ones are silent.
target triple = "dxil-pc-shadermodel6.3-library"

define void @whole(ptr %p, <4000000000 x i32> %long, <vscale x 2 x i32> %scalable, i32 %i) {
  %watched = load volatile <2 x i32>, ptr %p, align 8 ; want error dxil/vector-op "%watched.*<2 x i32>"
  store <8 x i1> zeroinitializer, ptr %p, align 1 ; want error dxil/vector-op "store works on <8 x i1>, but DXIL"
  %packed = load <2 x i24>, ptr %p, align 8 ; want error dxil/vector-op "%packed.*<2 x i24>"
  %sum = add <4000000000 x i32> %long, %long ; want warning dxil/vector-op "%sum.*<4000000000 x i32>"
  %lane = extractelement <4000000000 x i32> %long, i32 %i ; want warning dxil/dynamic-vector-index "%lane.*<4000000000 x i32>.*%i"
  %twice = add <vscale x 2 x i32> %scalable, %scalable
  %other = extractelement <vscale x 2 x i32> %scalable, i32 %i
  ret void
}
