; rules: verify/alias

declare void @declared()
@x = global i32 0
@weak = weak alias i32, ptr @x

@to_declaration = alias void (), ptr @declared ; want error verify/alias "@to_declaration leads to @declared"

@to_weak = alias i32, ptr @weak ; want error verify/alias "@to_weak leads to the weak alias @weak"

@to_null = alias i32, ptr null ; want error verify/alias "the target of @to_null must be the address"

@cycle = alias i32, ptr @cycle ; want error verify/alias "alias @cycle leads back to itself"

@resolved = ifunc void (), ptr @x ; want error verify/alias "the resolver of @resolved must be a function"
