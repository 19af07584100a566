; rules: verify/use-list-order

@x = global i32 0
@p = global ptr @x

define i32 @stale(i32 %x) {
  ret i32 %x
  uselistorder i32 %x, { 1, 0 } ; want verify/use-list-order
}

uselistorder ptr @x, { 1, 0 } ; want verify/use-list-order

uselistorder_bb @x, %b, { 1, 0 } ; want verify/use-list-order
