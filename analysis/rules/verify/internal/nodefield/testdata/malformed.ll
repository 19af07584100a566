; rules: syntax/malformed
!0 = !{}

!1 = !DIArgList(i32 0) ; want error syntax/malformed "can only be an operand"

!named = !{!DIFile(filename: "a", directory: "")} ; want error syntax/malformed "expected a reference"

@text = global i32 0, !note !"text" ; want error syntax/malformed "expected a metadata node"

define void @list(i32 %x) {
    #dbg_value(!DIArgList(!0), !0, !0, !0) ; want error syntax/malformed "expected a value with its type"
  ret void
}

define void @local(i32 %x) {
  ret void, !note !DISubrange(count: i32 %x) ; want error syntax/malformed "cannot hold the local value"
}
