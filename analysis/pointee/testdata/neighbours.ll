; What is still untyped takes the pointee of what it meets.
define ptr @meets(i1 %c, ptr %arm, ptr %compared, ptr %passed, ptr %returned) { ; %arm: i16; %compared: i16; %passed: float; %returned: i16
  %own = alloca i16
  %s = select i1 %c, ptr %arm, ptr %own
  %same = icmp eq ptr %compared, %own
  call void @reads(ptr %passed)
  call void @ignores(ptr %own)
  br i1 %c, label %first, label %second
first:
  ret ptr %returned
second:
  ret ptr %own
}

; A caller never overrides the callee's own first use.
define void @reads(ptr %p) { ; %p: float
  %x = load float, ptr %p
  ret void
}

; Callers are taken in order of name.
define void @ignores(ptr %p) { ; %p: i64
  %slot = alloca ptr ; %slot: i64*
  store ptr %p, ptr %slot
  %again = load ptr, ptr %slot ; %again: i64
  ret void
}

define void @also() {
  %wide = alloca i64
  call void @reads(ptr %wide)
  call void @ignores(ptr %wide)
  ret void
}
