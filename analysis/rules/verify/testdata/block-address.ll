; rules: verify/block-address

declare void @declared()
define void @f() {
  br label %exit
exit:
  ret void
}
@fine = global ptr blockaddress(@f, %exit)

@missing = global ptr blockaddress(@f, %other) ; want verify/block-address

@bodiless = global ptr blockaddress(@declared, %exit) ; want verify/block-address
