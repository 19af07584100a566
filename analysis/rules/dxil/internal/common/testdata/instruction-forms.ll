; rules: dxil/instruction, dxil/indirect-call
; The legal and the illegal forms of addrspacecast, extractvalue, unreachable and call.
target triple = "dxil-pc-shadermodel6.3-library"

@count = internal addrspace(3) global i32 undef, align 4
@other_name = alias void (), ptr @dead_end

define void @dead_end() {
  unreachable ; want error dxil/instruction "the validator refuses unreachable"
}

define void @forms(i32 %k, ptr %p) {
entry:
  %generic = addrspacecast ptr %p to ptr addrspace(4)
  %back = addrspacecast ptr addrspace(4) %generic to ptr
  %shared = addrspacecast ptr %p to ptr addrspace(3) ; want error dxil/instruction "addrspacecast of %p from space 0"
  %made = inttoptr i32 %k to ptr ; want error dxil/instruction "the validator refuses inttoptr"
  %pair = cmpxchg ptr addrspace(3) @count, i32 0, i32 1 monotonic monotonic
  %old = extractvalue { i32, i1 } %pair, 0
  %literal = extractvalue [2 x i32] [i32 1, i32 2], 0 ; want error dxil/instruction `i32.*\[2 x i32\]`
  call void asm sideeffect "", ""() ; want error dxil/indirect-call "call of inline assembly"
  call void @other_name() ; want error dxil/indirect-call "call through @other_name"
  switch i32 %k, label %default [ i32 0, label %again ]

again:
  switch i32 %old, label %also_a_case [ i32 0, label %also_a_case ]

default:
  unreachable

also_a_case:
  unreachable ; want error dxil/instruction "the validator refuses unreachable"

orphan:
  unreachable
}
