package ir

import "strings"

func (l *lexer) skipDigits(i int) int {
	src := l.src
	for uint(i) < uint(len(src)) && isDigit(src[i]) {
		i++
	}
	return i
}

// scanDigits is skipDigits, and notes their value unless it may be too large.
func (l *lexer) scanDigits(start int) int {
	const safeDigits = 9
	src, i, value := l.src, start, uint32(0)
	for ; uint(i) < uint(len(src)) && isDigit(src[i]); i++ {
		value = value*10 + uint32(src[i]-'0')
	}
	if i-start <= safeDigits {
		l.tok.number = value + 1
	}
	return i
}

func (l *lexer) scanNumber(start int) int {
	digits := start
	if !isDigit(l.src[start]) {
		digits++
	}
	i := l.scanDigits(digits)
	if digits > start {
		l.tok.number = 0
	}
	if c := l.at(i); i > digits && !isNameByte(c) && c != ':' && l.src[start] != '+' {
		l.tok.kind = TokenInt
		return i
	}
	l.tok.number = 0
	if end, ok := l.scanLabel(start); ok {
		return end
	}
	l.tok.kind = TokenFloat
	switch {
	case i == digits:
		return l.scanNamedFloat(i)
	case l.src[digits:i] == "0" && l.at(i) == 'x' && isWordByte(l.at(i+1)):
		for i++; isWordByte(l.at(i)) || l.at(i) == '.' || l.at(i-1)|0x20 == 'p' && (l.at(i) == '-' || l.at(i) == '+'); {
			i++
		}
		if tagged := l.src[digits+2 : i]; strings.IndexByte("HKLMR", tagged[0]) >= 0 && (len(tagged) == 1 || strings.Trim(tagged[1:], hexDigits) != "") {
			l.tok.kind = TokenInvalid
		}
		return i
	case l.at(i) == '.':
		i = l.skipDigits(i + 1)
		if exponent := i + 1; l.at(i)|0x20 == 'e' {
			if l.at(exponent) == '+' || l.at(exponent) == '-' {
				exponent++
			}
			if isDigit(l.at(exponent)) {
				i = l.skipDigits(exponent)
			}
		}
		return i
	}
	l.tok.kind = TokenInt
	if l.src[start] == '+' {
		l.tok.kind = TokenInvalid
	}
	return i
}

const hexDigits = "0123456789abcdefABCDEF"

// scanNamedFloat reads what follows the sign in LLVM 23's +inf, -qnan and +nan(0x1).
func (l *lexer) scanNamedFloat(i int) int {
	end := skipName(l.src, i)
	switch l.src[i:end] {
	case "inf", "qnan":
	case "nan", "snan":
		if payload := skipName(l.src, end+1); l.at(end) == '(' && l.at(payload) == ')' {
			return payload + 1
		}
	default:
		l.tok.kind = TokenInvalid
	}
	return end
}
