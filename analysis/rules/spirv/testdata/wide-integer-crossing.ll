; rules: spirv/wide-integer
; fix: clean
; returns: 9
; A table, a signature and a division by more than half a word.
; With the extension, llc 22 writes a constant of i96 in too many words.
; unforeseen: llc 22
target triple = "spirv64-unknown-unknown"

@table = internal addrspace(1) constant [2 x i96] [i96 1, i96 u0x900000000000000001] ; want error spirv/wide-integer "@table uses i96"

define internal i96 @share(i96 noundef %total) { ; want error spirv/wide-integer "@share uses i96"
  %each = udiv i96 %total, u0xF0000000000000000 ; want error spirv/wide-integer
  ret i96 %each ; want error spirv/wide-integer
}

define i32 @main() {
  %at = getelementptr [2 x i96], ptr addrspace(1) @table, i32 0, i32 1 ; want error spirv/wide-integer
  %total = load i96, ptr addrspace(1) %at ; want error spirv/wide-integer
  %each = call i96 @share(i96 %total) ; want error spirv/wide-integer
  %r = trunc i96 %each to i32 ; want error spirv/wide-integer
  ret i32 %r
}
