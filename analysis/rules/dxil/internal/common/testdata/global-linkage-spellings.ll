; rules: dxil/global-linkage
; fix: unsafe
; Internal linkage allows neither a visibility nor a storage class.
target triple = "dxil-pc-shadermodel6.3-library"

@plain = global i32 1 ; want error dxil/global-linkage "@plain has external linkage"
@dressed = weak_odr dso_local protected dllexport local_unnamed_addr global i32 2 ; want error dxil/global-linkage "@dressed.*weak_odr"

define void @copy() {
  %x = load i32, ptr @plain, align 4
  store i32 %x, ptr @dressed, align 4
  ret void
}
