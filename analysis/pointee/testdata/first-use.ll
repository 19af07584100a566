; The first use decides, not the majority. An explicit cast counts only if there is no other.
declare float @_Z5fractfPf(float, ptr)
declare void @_Z4keepPU3AS1KDv4_j(ptr addrspace(1))
declare void @_Z4dropPv(ptr)
declare void @_ZN3Box3putEPf(ptr, ptr)
declare ptr @make()

define void @order(ptr %p, ptr %cast, ptr %only, ptr %counter, ptr %stored) { ; %p: i16; %cast: i64; %only: float; %counter: i32; %stored: default
  store i16 0, ptr %p
  store i32 0, ptr %p
  store i32 0, ptr %p
  %a = getelementptr float, ptr %cast, i32 0
  store i64 0, ptr %cast
  %b = getelementptr float, ptr %only, i32 0
  %old = cmpxchg ptr %counter, i32 0, i32 1 monotonic monotonic
  store ptr %stored, ptr %a
  ret void
}

define void @mangled(ptr %f, ptr addrspace(1) %v, ptr %void, ptr %this) { ; %f: float; %v: <4 x i32>; %void: default; %this: default
  %x = call float @_Z5fractfPf(float 1.0, ptr %f)
  call void @_Z4keepPU3AS1KDv4_j(ptr addrspace(1) %v)
  call void @_Z4dropPv(ptr %void)
  call void @_ZN3Box3putEPf(ptr %this, ptr null)
  ret void
}

define void @made(i64 %n) {
  %raw = inttoptr i64 %n to ptr ; %raw: double
  store double 0.0, ptr %raw
  %new = call ptr @make() ; %new: i1
  store i1 true, ptr %new
  ret void
}

; At -O0 a parameter is spilled, and only its reloads are used.
define void @spilled(ptr %p) { ; %p: default
  %slot = alloca ptr ; %slot: ptr
  store ptr %p, ptr %slot
  %again = load ptr, ptr %slot ; %again: i32
  store i32 0, ptr %again
  ret void
}

; The optimizer reaches every field but the first by bytes. That types a parameter, but not a pointer that is loaded or merged.
define void @fields(ptr %param, ptr %list) { ; %param: i8; %list: ptr
  %a = getelementptr i8, ptr %param, i64 4
  store float 0.0, ptr %param
  %node = load ptr, ptr %list ; %node: float
  %b = getelementptr i8, ptr %node, i64 4
  store float 0.0, ptr %node
  %text = load ptr, ptr %list ; %text: i8
  %c = getelementptr i8, ptr %text, i64 4
  ret void
}
