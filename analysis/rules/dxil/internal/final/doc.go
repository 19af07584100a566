// Package final holds the rules for final DXIL, as DXC prints it and its validator judges it.
package final
