; What LLVM 14 reads and 22 does not: typed pointers and the wider set of constant expressions.
%list = type { i32, %list* }
%word = type i32

@x = global i32 0
@local = addrspace(3) global [4 x float] undef
@half = global i64 udiv (i64 ptrtoint (i32* @x to i64), i64 2)
@either = global i32 select (i1 icmp eq (i32* @x, i32* null), i32 1, i32 zext (i1 fcmp olt (float 1.0, float 2.0) to i32))
@member = global i32 extractvalue ({ i32, i8 } insertvalue ({ i32, i8 } undef, i32 1, 0), 0)
@lanes = global <2 x i8> shufflevector (<2 x i8> <i8 1, i8 2>, <2 x i8> undef, <2 x i32> <i32 1, i32 0>)
@folded = global %list** getelementptr (%list, %list* null, i32 0, i32 add (i32 0, i32 1))
@bytes = alias i8, bitcast (i32* @x to i8*)

declare i32 @print(i8* nocapture readonly, ...) argmemonly

define %word @walk(%list* %head, i32 (i32)* %visit) {
  %at = getelementptr %list, %list* %head, i32 0, i32 1
  %next = load %list*, %list** %at
  %value = bitcast %list* %next to i32*
  %1 = load i32, i32* %value
  %2 = call i32 %visit(i32 %1)
  call i32 (i8*, ...) @print(i8* @bytes, i32 %2)
  store float 0.0, float addrspace(3)* getelementptr inbounds ([4 x float], [4 x float] addrspace(3)* @local, i32 0, i32 1)
  br label %4

; <label>:4
  ret i32 %3
}

!entry = !{!0}
!0 = !{i32 (%list*, i32 (i32)*)* @walk}
