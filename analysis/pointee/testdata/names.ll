; What the names of callees say. llc 22 agrees on each of these.
target triple = "spirv64-unknown-unknown"

define spir_func void @caller(ptr %p) { ; %p: i32
  %array = alloca [4 x half] ; %array: [4 x half]
  call spir_func void @_Z4keepPi(ptr %p)
  call spir_func void @_Z5spillPf(ptr %array)
  ret void
}

define spir_func void @_Z4keepPi(ptr %data) { ; %data: i32
  ret void
}

define spir_func void @_Z5spillPf(ptr %data) { ; %data: float
  %slot = alloca ptr ; %slot: float*
  store ptr %data, ptr %slot
  ret void
}

define spir_func void @_Z8uncalledPi(ptr %data) { ; %data: default
  ret void
}

declare spir_func ptr @to_global_index(ptr)

define spir_func void @no_cast() {
  %a = alloca i16
  %r = call spir_func ptr @to_global_index(ptr %a) ; %r: default
  ret void
}
