package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// A database is what dump.py prints.
type database struct {
	Ops   []instruction
	Enums map[string][]struct {
		Name  string
		Value int
	}
}

type instruction struct {
	Code         uint32 `json:"dxil_opid"`
	Name         string
	Class        string   `json:"dxil_class"`
	Overloads    string   `json:"oload_types"`
	Attribute    string   `json:"fn_attr"`
	ShaderModel  []int    `json:"shader_model"`
	Stages       []string `json:"shader_stages"`
	IsReserved   bool     `json:"is_reserved"`
	IsGradient   bool     `json:"is_gradient"`
	IsDerivative bool     `json:"is_deriv"`
	IsConvergent bool     `json:"is_convergent"`
	IsFeedback   bool     `json:"is_feedback"`
	IsWave       bool     `json:"is_wave"`
	IsBarrier    bool     `json:"is_barrier"`
	// Ops are the result, the opcode and the parameters.
	Ops []struct {
		Name    string
		Type    string `json:"llvm_type"`
		IsConst bool   `json:"is_const"`
		Enum    string `json:"enum_name"`
	}
}

// A row is an operation as package dxilmodule reads it.
type row struct {
	Op        uint32            `json:"op"`
	Name      string            `json:"name"`
	Reserved  bool              `json:"reserved,omitzero"`
	Function  string            `json:"fn,omitzero"`
	Overloads [][]string        `json:"overloads,omitzero"`
	Result    string            `json:"ret,omitzero"`
	Params    [][2]string       `json:"params,omitzero"`
	Constant  []int             `json:"const,omitzero"`
	Enums     map[string]string `json:"enums,omitempty"`
	Model     []int             `json:"sm,omitzero"`
	Stages    []string          `json:"stages,omitzero"`
	Attribute string            `json:"attr,omitzero"`
	Flags     []string          `json:"flags,omitzero"`
}

// types gives our spelling of each of hctdb's. Those with "$" depend on the overloads: see dxilmodule.Overload.Spell.
var types = map[string]string{
	"v": "void", "i1": "i1", "i8": "i8", "u8": "i8", "i16": "i16", "i32": "i32", "u32": "i32", "i64": "i64",
	"h": "half", "f": "float", "d": "double", "pf32": "float*", "int2": "<2 x i32>",
	"res": "%dx.types.Handle", "dims": "%dx.types.Dimensions", "SamplePos": "%dx.types.SamplePos", "hit_object": "%dx.types.HitObject",
	"i32c": "%dx.types.i32c", "twoi32": "%dx.types.twoi32", "fouri32": "%dx.types.fouri32", "splitdouble": "%dx.types.splitdouble",
	"resproperty": "%dx.types.ResourceProperties", "resbind": "%dx.types.ResBind",
	"nodehandle": "%dx.types.NodeHandle", "noderecordhandle": "%dx.types.NodeRecordHandle",
	"nodeproperty": "%dx.types.NodeInfo", "noderecordproperty": "%dx.types.NodeRecordInfo",
	"$o": "$0", "$udt": "$0", "$obj": "$0", "$x0": "$0", "$x1": "$1", "$x2": "$2", "$x3": "$3", "$x_gs1": "$1 addrspace(3)*",
	"$o_i1": "$like_i1", "$o_i32": "$like_i32", "$elt": "$elem", "$r": "$resret", "$cb": "$cbufret", "$vec4": "$four", "$vec9": "<9 x $0>",
}

var attributes = map[string]string{"": "", "rn": "readnone", "ro": "readonly", "amo": "argmemonly", "nd": "noduplicate", "nr": "noreturn"}

// experimental is the bit of an opcode that puts it in the table of experimental operations.
const experimental = 1 << 31

func (in instruction) row() (row, error) {
	if in.IsReserved {
		return row{Op: in.Code, Name: in.Name, Reserved: true}, nil
	}
	attribute, known := attributes[in.Attribute]
	if !known {
		return row{}, fmt.Errorf("%s has the attribute %q, which is new", in.Name, in.Attribute)
	}
	r := row{
		Op: in.Code, Name: in.Name, Function: functionOf(in.Class), Overloads: overloadsOf(in.Overloads), Params: [][2]string{},
		Enums: map[string]string{}, Model: in.ShaderModel, Stages: slices.Sorted(slices.Values(in.Stages)), Attribute: attribute,
	}
	for i, op := range in.Ops {
		if types[op.Type] == "" {
			return row{}, fmt.Errorf("%s has the type %q, which is new", in.Name, op.Type)
		}
		if i < 2 {
			continue
		}
		if op.IsConst {
			r.Constant = append(r.Constant, len(r.Params))
		}
		if op.Enum != "" {
			r.Enums[op.Name] = op.Enum
		}
		r.Params = append(r.Params, [2]string{op.Name, types[op.Type]})
	}
	r.Result = types[in.Ops[0].Type]
	for i, set := range []bool{in.IsGradient, in.IsDerivative, in.IsConvergent, in.IsFeedback, in.IsWave, in.IsBarrier, in.Code&experimental != 0} {
		if set {
			r.Flags = append(r.Flags, strings.Fields("gradient deriv convergent feedback wave barrier experimental")[i])
		}
	}
	return r, nil
}

// functionOf puts a class's first letter in lower case, or its first two if it is about constant buffers or GS instances.
func functionOf(class string) string {
	lower := 1
	if strings.HasPrefix(class, "CBuffer") || strings.HasPrefix(class, "GSInstance") {
		lower = 2
	}
	return "dx.op." + strings.ToLower(class[:lower]) + class[lower:]
}

// overloadsOf reads lists such as "hf<hf,o", in which the letters after "<" are the lanes of vectors.
func overloadsOf(text string) (lists [][]string) {
	const letters = "hfd18wiluo"
	suffixes := strings.Fields("f16 f32 f64 i1 i8 i16 i32 i64 udt object")
	if text == "v" {
		return nil
	}
	for dimension := range strings.SplitSeq(text, ",") {
		var scalars, vectors []string
		scalarLetters, laneLetters, _ := strings.Cut(dimension, "<")
		for i, letter := range letters {
			if strings.ContainsRune(scalarLetters, letter) {
				scalars = append(scalars, suffixes[i])
			}
			if strings.ContainsRune(laneLetters, letter) {
				vectors = append(vectors, "v"+suffixes[i])
			}
		}
		lists = append(lists, append(scalars, vectors...))
	}
	return lists
}

// table is all but the first line of the file: the enumerations that are used, and then a line for each operation.
func (db database) table() (string, error) {
	enums := map[string]map[string]int{}
	var lines []string
	for _, in := range db.Ops {
		r, err := in.row()
		if err != nil {
			return "", err
		}
		for _, name := range r.Enums {
			enums[name] = map[string]int{}
			for _, member := range db.Enums[name] {
				enums[name][member.Name] = member.Value
			}
		}
		lines = append(lines, line(r))
	}
	return `"enums":` + line(enums) + ",\n\"ops\":[\n" + strings.Join(lines, ",\n") + "\n]}\n", nil
}

func line(value any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // these values always encode
	return strings.TrimSuffix(text.String(), "\n")
}
