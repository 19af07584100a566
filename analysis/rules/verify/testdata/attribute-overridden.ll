; rules: verify/attribute verify/attribute-value
; llegal: llvm 22
attributes #0 = { "frame-pointer"="all" }

declare void @in_line() "frame-pointer"="wrong" "frame-pointer"="all"
declare void @escaped() "frame-pointer"="wrong" "frame\2Dpointer"="all"
declare void @by_group() #0 "frame-pointer"="wrong"
declare void @keywords(i32) vscale_range(3, 1) vscale_range(1, 2) allocsize(3) allocsize(0)
declare void @format(i32) "modular-format"="short" "modular-format"="printf,1,1,a,b"
declare void @writes(ptr writable) memory(none) memory(readwrite)

declare void @within_group() #1
attributes #1 = { "frame-pointer"="wrong" "frame-pointer"="all" }

define void @by_later_group(ptr %p) #2 #0 {
  call void %p() #2 #0
  ret void
}
attributes #2 = { "frame-pointer"="wrong" }

declare void @by_later_definition() #3
attributes #3 = { "frame-pointer"="wrong" optnone }
attributes #3 = { "frame-pointer"="all" }

declare void @last() "frame-pointer"="all" "frame-pointer"="wrong" ; want error verify/attribute-value "wrong"

declare void @group_wins() #4 "frame-pointer"="all"
attributes #4 = { "frame-pointer"="wrong" } ; want error verify/attribute-value "wrong"

define void @one_user_keeps_it(ptr %p) #5 #0 {
  call void %p() #0 #5
  ret void
}
attributes #5 = { "frame-pointer"="wrong" } ; want error verify/attribute-value "wrong"

declare void @cannot_write(ptr writable) memory(readwrite) #6 ; want error verify/attribute "writable"
attributes #6 = { memory(none) }
