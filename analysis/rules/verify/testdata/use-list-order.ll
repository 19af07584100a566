; rules: verify/use-list-order

@x = global i32 0
@p = global ptr @x

define i32 @stale(i32 %x) {
  ret i32 %x
  uselistorder i32 %x, { 1, 0 } ; want error verify/use-list-order "this order has 2 indices, but %x has 1 use"
}

uselistorder ptr @x, { 1, 0 } ; want error verify/use-list-order "this order has 2 indices, but @x has 1 use"

uselistorder_bb @x, %b, { 1, 0 } ; want error verify/use-list-order "@x is not a function with a body, so it has no"
