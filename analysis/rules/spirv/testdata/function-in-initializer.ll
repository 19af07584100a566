; rules: spirv/function-pointer, spirv/address-initializer
; One finding for each kind of address. A lone address of a variable passes.
target triple = "spirv64-unknown-unknown"

@cell = addrspace(1) global i32 0
@lone = addrspace(1) global ptr addrspace(1) @cell
@cells = addrspace(1) global { i32, ptr addrspace(1) } { i32 1, ptr addrspace(1) @cell } ; want warning spirv/address-initializer "@cells.*@cell"
@table = addrspace(1) global [1 x ptr] [ptr @run] ; want error spirv/function-pointer "@table.*@run"

define void @run() {
  ret void
}
