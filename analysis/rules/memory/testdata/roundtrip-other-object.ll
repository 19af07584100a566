; rules: addrspace/int-roundtrip
; fix: none
; The address of @b is reached from @a, so only the pointer that is made from the integer may access it.
target triple = "spirv64-unknown-unknown"

@a = global i16 0
@b = global i16 1

define void @direct(ptr %slot) {
  %distance = sub i64 ptrtoint (ptr @b to i64), ptrtoint (ptr @a to i64)
  %stray = getelementptr i8, ptr @a, i64 %distance
  %i = ptrtoint ptr %stray to i64
  %p = inttoptr i64 %i to ptr ; want hint addrspace/int-roundtrip "%p.*%stray.*i64"
  store i16 40, ptr %p
  call void @passed(ptr %stray)
  %loaded = load ptr, ptr %slot
  %j = ptrtoint ptr %loaded to i64
  %q = inttoptr i64 %j to ptr ; want hint addrspace/int-roundtrip "%q.*%loaded.*i64"
  store i16 41, ptr %q
  ret void
}

define void @passed(ptr %stray) {
  %i = ptrtoint ptr %stray to i64
  %p = inttoptr i64 %i to ptr ; want hint addrspace/int-roundtrip "%p.*%stray.*i64"
  store i16 42, ptr %p
  ret void
}
