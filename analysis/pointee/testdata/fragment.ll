; Instructions with no function around them, and names that nothing defines.
  %p = alloca i32 ; %p: i32
  %q = select i1 %c, ptr %elsewhere, ptr %p ; %q: i32
  %r = call ptr @unknown(ptr %q) ; %r: default
