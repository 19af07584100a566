package main

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
)

func checkedIn(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("../../facts/dxilmodule/dxil-ops.json")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestTableIsAsGenerated(t *testing.T) {
	header, body, _ := strings.Cut(checkedIn(t), "\n")
	if !strings.HasSuffix(header, seal(body)) {
		t.Error("dxil-ops.json was edited; change the generator, and run make dxil-ops DXC=CHECKOUT")
	}
}

func TestTableIsCurrent(t *testing.T) {
	checkout := os.Getenv("DXC")
	if checkout == "" {
		t.Skip("skipped because DXC does not name a checkout of the DirectX Shader Compiler, which no package supplies")
	}
	table, err := generate(checkout)
	if err != nil || table != checkedIn(t) {
		t.Errorf("dxil-ops.json is not what that checkout gives (%v); run make dxil-ops DXC=CHECKOUT", err)
	}
}

func TestRow(t *testing.T) {
	const dump = `{"enums":{"Way":[{"name":"Up","value":3}],"Unused":[]},"ops":[{"dxil_opid":2147483649,"name":"Spin","dxil_class":"CBufferSpin",
		"oload_types":"if<h,o","fn_attr":"ro","shader_model":[6,9],"shader_stages":["pixel","mesh"],"is_wave":true,"ops":[{"llvm_type":"$vec9"},
		{"llvm_type":"i32"},{"name":"x","llvm_type":"$x1"},{"name":"way","llvm_type":"u8","is_const":true,"enum_name":"Way"}]}]}`
	const wanted = `"enums":{"Way":{"Up":3}},
"ops":[
{"op":2147483649,"name":"Spin","fn":"dx.op.cbufferSpin","overloads":[["f32","i32","vf16"],["object"]],"ret":"<9 x $0>",` +
		`"params":[["x","$1"],["way","i8"]],"const":[1],"enums":{"way":"Way"},"sm":[6,9],"stages":["mesh","pixel"],"attr":"readonly","flags":["wave","experimental"]}
]}
`
	var db database
	if err := json.Unmarshal([]byte(dump), &db); err != nil {
		t.Fatal(err)
	}
	if got, err := db.table(); got != wanted {
		t.Errorf("got %s, %v", got, err)
	}
	db.Ops[0].Ops[2].Type = "quaternion"
	if _, err := db.table(); err == nil {
		t.Error("a type that is new is not refused")
	}
}
