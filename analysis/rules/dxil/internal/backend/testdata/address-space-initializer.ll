; rules: dxil/address-space
; An initializer has the variable's address, so no fix can move it.
target triple = "dxil-pc-shadermodel6.6-library"

@count = internal addrspace(5) global i32 0
@where = internal global ptr addrspace(5) @count

define void @reset() {
  store i32 0, ptr addrspace(5) @count ; want error dxil/address-space "@count is in address space 5"
  ret void
}
