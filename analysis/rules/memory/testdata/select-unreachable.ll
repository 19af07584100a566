; rules: addrspace/private-select
; fix: none
; A select that is its own arm would be rewritten for ever.
target triple = "spirv64-unknown-unknown"

define void @f(i1 %c, ptr addrspace(1) %g) {
  ret void
cycle:
  %a = addrspacecast ptr addrspace(1) %g to ptr
  %s = select i1 %c, ptr %a, ptr %s
  %p = addrspacecast ptr %s to ptr addrspace(4) ; want warning addrspace/private-select "%p.*%s.*%g"
  ret void
}
