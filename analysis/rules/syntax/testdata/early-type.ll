; rules: syntax/early-type

declare void @declared(i32 %late)
define i32 @value(i32 %late) {
  %slot = alloca %lanes ; want error syntax/early-type "%lanes is no struct"
  ret i32 %late
}
@g = external global %wide ; want error syntax/early-type "%wide is no struct"

%pair = type { %word, %word, %list } ; want error syntax/early-type "%word is no struct"
%word = type i32
%rows = type [2 x %rows] ; want error syntax/early-type "%rows is no struct"
%late = type i8
%lanes = type <2 x %late>
%wide = type i64
%list = type { %late, %list* }
