; rules: verify/special-type, verify/constant
; llegal: llvm 22
%pair = type { <vscale x 1 x i32>, <vscale x 1 x i32> }
%mixed = type { i32, <vscale x 1 x i32> }

define void @ok(ptr %p) {
  %a = alloca %pair
  load %pair, ptr %a
  getelementptr <vscale x 1 x i32>, ptr %p, i32 1
  alloca target("spirv.Event")
  store target("spirv.Event") zeroinitializer, ptr %p
  ret void
}

@nested = external global [2 x %pair] ; want error verify/special-type "vscale"

@unknown = external global target("own") ; want error verify/special-type "own"

@count = external global { target("aarch64.svcount") } ; want error verify/special-type "svcount"

declare void @shape(target("aarch64.svcount", i32)) ; want error verify/special-type "no parameter"

declare void @tuple(target("riscv.vector.tuple", 2)) ; want error verify/special-type "one type"

declare void @lanes(<2 x target("spirv.Event")>) ; want error verify/special-type "lane"

define void @unsized_elements() {
  alloca [2 x %mixed] ; want error verify/special-type "%mixed"
  ret void
}

define void @steps(ptr %p) {
  getelementptr %pair, ptr %p, i32 1 ; want error verify/special-type "%pair"
  ret void
}

define void @unsized(ptr %p) {
  load %mixed, ptr %p ; want error verify/special-type "%mixed"
  ret void
}

define void @unsized_target(ptr %p) {
  load target("own"), ptr %p ; want error verify/special-type "own"
  ret void
}

define void @literal(ptr %p) {
  load target("spirv.Literal", 1), ptr %p ; want error verify/special-type "Literal"
  ret void
}

define void @count_in_memory(ptr %p) {
  store target("aarch64.svcount") zeroinitializer, ptr %p
  ret void
}

define void @barrier() {
  alloca target("amdgcn.named.barrier", 0) ; want error verify/special-type "stack"
  ret void
}

define void @no_zero() {
  freeze target("own") zeroinitializer ; want error verify/constant "own"
  ret void
}

define void @no_image() {
  freeze target("spirv.Image") zeroinitializer ; want error verify/constant "Image"
  ret void
}

define void @no_wasm(ptr %p) {
  load target("wasm.externref"), ptr %p ; want error verify/special-type "wasm"
  ret void
}

define void @padding() {
  alloca { float, target("dx.Padding", 12) } ; want error verify/special-type "stack"
  ret void
}

define void @no_padding() {
  freeze target("spirv.Padding", 4) zeroinitializer ; want error verify/constant "Padding"
  ret void
}
