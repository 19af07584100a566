; rules: lit/undefined-variable
; RUN: opt -S %s | FileCheck %s --check-prefixes=CHECK,A -DGIVEN=1 -D#%x,NUMBER=2
; RUN: opt -S %s | FileCheck %s --check-prefixes=CHECK,B -D GIVEN=1 -D#NUMBER=2
; RUN: opt -S %s | FileCheck %s --check-prefix=SCOPED --enable-var-scope
; RUN: opt -S %s | not FileCheck %s --check-prefix=FAILS
; CHECK: [[GIVEN]] [[#NUMBER + 0xab]] [[#@LINE]] [[@LINE+1]] [[#]] [[#%.8X,ADDRESS:]] {{[[:space:]]}}
; CHECK: [[#add(ADDRESS, 1)]] [[X:[a-z]+]] [[[X]]]
; CHECK{LITERAL}: [[TEXT]]
; CHECK: [[NOWHERE]] ; want warning lit/undefined-variable "no CHECK line defines NOWHERE,"
; CHECK: [[#min(ADRESS, 1)]] ; want warning lit/undefined-variable "ADRESS; did you mean ADDRESS"
; A: [[ONE:.*]] [[BOTH:.*]]
; B: [[BOTH:.*]]
; A: [[ONE]]
; CHECK: [[BOTH]] [[ONE]] ; want warning lit/undefined-variable "ONE has no value"
; CHECK: [[LATE]] ; want warning lit/undefined-variable "LATE has no value"
; CHECK-NOT: [[LATE]]
; CHECK: [[LATE:.*]]
; SCOPED: [[LOCAL:.*]] [[$GLOBAL:.*]]
; SCOPED: [[LOCAL]]
; SCOPED-LABEL: a
; SCOPED: [[$GLOBAL]] [[LOCAL]] ; want warning lit/undefined-variable "LOCAL has no value"
; FAILS: [[NOWHERE]]
