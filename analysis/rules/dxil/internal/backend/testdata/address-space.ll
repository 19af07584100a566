; rules: dxil/address-space, dxil/instruction
; fix: unsafe
target triple = "dxil-pc-shadermodel6.6-library"

@table = internal addrspace(1) constant [2 x i32] [i32 3, i32 4]
@count = internal addrspace(5) global i32 0
@tile = internal addrspace(3) global [8 x i32] undef

define i32 @gather(i32 %i) {
  %p = getelementptr inbounds [2 x i32], ptr addrspace(1) @table, i32 0, i32 %i ; want error dxil/address-space "@table is in address space 1"
  %x = load i32, ptr addrspace(1) %p
  store i32 %x, ptr addrspace(5) @count ; want error dxil/address-space "@count is in address space 5"
  %q = getelementptr [8 x i32], ptr addrspacecast (ptr addrspace(3) @tile to ptr), i32 0, i32 %i ; want error dxil/address-space "@tile is cast"
  store i32 %x, ptr %q
  %cell = getelementptr [8 x i32], ptr addrspace(3) @tile, i32 0, i32 %x
  %flat = addrspacecast ptr addrspace(3) %cell to ptr ; want error dxil/instruction "%cell from space 3 to 0"
  %y = load i32, ptr %flat
  ret i32 %y
}
