// Package common holds the rules that judge both the DirectX back end's input and final DXIL.
package common
