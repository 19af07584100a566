; rules: spirv/aggregate-merge
; fix: clean
; A freeze of a loaded struct stops llc, although it is only taken apart.
target triple = "spirv64-unknown-unknown"

define i32 @second(ptr %p) {
  %x = load { i32, i32 }, ptr %p
  %pinned = freeze { i32, i32 } %x ; want warning spirv/aggregate-merge "%pinned.*i32"
  %r = extractvalue { i32, i32 } %pinned, 1
  ret i32 %r
}
