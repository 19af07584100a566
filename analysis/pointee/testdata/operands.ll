; Pointees flow from operands to results, through calls, slots and cycles.
@shared = global ptr null ; @shared: half*

declare ptr addrspace(1) @__to_global(ptr addrspace(4))

define void @caller(i32 %n, i1 %c) {
entry:
  %i = call ptr @later(i1 %c) ; %i: i32
  %f = alloca float
  %g = addrspacecast ptr %f to ptr addrspace(4) ; %g: float
  %back = call ptr addrspace(1) @__to_global(ptr addrspace(4) %g) ; %back: float
  store i8 0, ptr addrspace(4) %g
  %s = select i1 %c, ptr null, ptr %f ; %s: float
  switch i32 %n, label %a [ i32 1, label %b
                            i32 2, label %join ]
a:
  br label %join
b:
  br label %join
join:
  %most = phi ptr [ %i, %entry ], [ %f, %a ], [ %s, %b ] ; %most: float
  %tie = phi ptr [ null, %entry ], [ %i, %a ], [ %f, %b ] ; %tie: i32
  br label %loop
loop:
  %round = phi ptr [ %next, %loop ], [ %i, %join ] ; %round: i32
  %next = freeze ptr %round ; %next: i32
  br label %loop
}

define ptr @later(i1 %c) { ; return: i32
  br i1 %c, label %none, label %more
none:
  ret ptr null
more:
  %deeper = call ptr @later(i1 true) ; %deeper: i32
  br i1 %c, label %pass, label %own
pass:
  ret ptr %deeper
own:
  %p = alloca i32
  ret ptr %p
}

define void @a_reader() {
  %h = load ptr, ptr @shared ; %h: half
  ret void
}

define void @slots() {
  %h = alloca half
  store ptr %h, ptr @shared
  %slot = alloca ptr ; %slot: half*
  %early = load ptr, ptr %slot ; %early: half
  store ptr null, ptr %slot
  store ptr %h, ptr %slot
  %outer = alloca ptr ; %outer: half**
  %generic = addrspacecast ptr %outer to ptr addrspace(4) ; %generic: half**
  store ptr %slot, ptr addrspace(4) %generic
  %self = alloca ptr ; %self: ptr
  store ptr %self, ptr %self
  ret void
}
