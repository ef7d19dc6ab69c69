// Each error of the attribute and location readers.
// RUN: py-opt %s -split-input-file -verify-diagnostics -allow-unregistered-dialect

"my.op"() {a = 255 : i8} : () -> ()

// -----

// expected-error @below {{integer constant out of range for attribute}}
"my.op"() {a = 256 : i8} : () -> ()

// -----

// expected-error @below {{integer constant out of range for attribute}}
"my.op"() {a = -129 : i8} : () -> ()

// -----

// expected-error @below {{integer constant out of range for attribute}}
"my.op"() {a = 128 : si8} : () -> ()

// -----

// expected-error @below {{negative integer literal not valid for unsigned integer type}}
"my.op"() {a = -1 : ui8} : () -> ()

// -----

// expected-error @below {{unexpected decimal integer literal for a floating point value}}
// expected-note @below {{add a trailing dot to make the literal a float}}
"my.op"() {a = 1 : f32} : () -> ()

// -----

// expected-error @below {{floating point value not valid for specified type}}
"my.op"() {a = 1.0 : i32} : () -> ()

// -----

// expected-error @below {{integer literal not valid for specified type}}
"my.op"() {a = 1 : none} : () -> ()

// -----

// expected-error @below {{hexadecimal float literal should not have a leading minus}}
"my.op"() {a = -0x1 : f32} : () -> ()

// -----

// expected-error @below {{hexadecimal float constant out of range for type}}
"my.op"() {a = 0x1FFFF : f16} : () -> ()

// -----

// expected-error @below {{expected constant integer or floating point value}}
"my.op"() {a = -word} : () -> ()

// -----

// expected-error @below {{expected attribute value}}
"my.op"() {a = word} : () -> ()

// -----

// expected-error @below {{expected ',' or ']'}}
"my.op"() {a = [1 2]} : () -> ()

// -----

// expected-error @below {{duplicate key 'b' in dictionary attribute}}
"my.op"() {a = {b, b}} : () -> ()

// -----

// expected-error @below {{expected valid attribute name}}
"my.op"() {a = {""}} : () -> ()

// -----

// expected-error @below {{expected attribute name}}
"my.op"() {a = {1}} : () -> ()

// -----

// expected-error @below {{expected nested symbol reference identifier}}
"my.op"() {a = @a::b} : () -> ()

// -----

// expected-error @below {{unknown escape in string literal}}
"my.op"() {a = "\q"} : () -> ()

// -----

// expected-error @below {{expected '"' in string literal}}
"my.op"() {a = "open} : () -> ()

// -----

// expected-error @below {{element type bitwidth must be a multiple of 8}}
"my.op"() {a = array<i7>} : () -> ()

// -----

// expected-error @below {{expected integer or float type, got: 'none'}}
"my.op"() {a = array<none>} : () -> ()

// -----

// expected-error @below {{expected ':' after dense array type}}
"my.op"() {a = array<i8 1>} : () -> ()

// -----

// expected-error @below {{integer constant out of range}}
"my.op"() {a = array<i8: 300>} : () -> ()

// -----

// expected-error @below {{expected integer literal}}
"my.op"() {a = array<i8: 1.0>} : () -> ()

// -----

// expected-error @below {{expected i1 type for 'true' or 'false' values}}
"my.op"() {a = array<i8: true>} : () -> ()

// -----

// expected-error @below {{expected floating point literal}}
"my.op"() {a = array<f32: x>} : () -> ()

// -----

// expected-error @below {{expected '>' to close an array attribute}}
"my.op"() {a = array<i8: 1 2>} : () -> ()

// -----

// expected-error @below {{expected a 64-bit signed integer or '?'}}
"my.op"() {a = strided<[x]>} : () -> ()

// -----

// expected-error @below {{expected 'offset' after comma}}
"my.op"() {a = strided<[1], 4>} : () -> ()

// -----

// expected-error @below {{expected ':' after 'offset'}}
"my.op"() {a = strided<[1], offset 4>} : () -> ()

// -----

// expected-error @below {{expected '[' after 'distinct'}}
"my.op"() {a = distinct<1>} : () -> ()

// -----

// expected-error @below {{expected distinct ID}}
"my.op"() {a = distinct[a]<1>} : () -> ()

// -----

// expected-error @below {{referenced attribute does not match previous definition: 1 : i64}}
"my.op"() {a = [distinct[0]<1>, distinct[0]<2>]} : () -> ()

// -----

// expected-error @below {{undefined symbol alias id 'missing'}}
"my.op"() {a = #missing} : () -> ()

// -----

// expected-error @below {{unknown attribute `thing` in dialect `arith`}}
"my.op"() {a = #arith.thing} : () -> ()

// -----

// expected-error @below {{unbalanced '(' character in pretty dialect name}}
"my.op"() {a = #mine.box<(>} : () -> ()

// -----

// expected-error @below {{expected ::mlir::arith::FastMathFlags to be one of: none, reassoc, nnan, ninf, nsz, arcp, contract, afn, fast}}
// expected-error @below {{failed to parse Arith_FastMathAttr parameter 'value' which is to be a `::mlir::arith::FastMathFlags`}}
"my.op"() {a = #arith.fastmath<quick>} : () -> ()

// -----

// expected-error @below {{expected location instance}}
"my.op"() {a = loc(1)} : () -> ()

// -----

// expected-error @below {{expected integer line number in FileLineColRange}}
"my.op"() {a = loc("a":b)} : () -> ()

// -----

// expected-error @below {{expected either integer or `:` post `to` in FileLineColRange}}
"my.op"() {a = loc("a":1:2 to 3)} : () -> ()

// -----

// expected-error @below {{expected 'at' in callsite location}}
"my.op"() {a = loc(callsite("a" "b"))} : () -> ()

// -----

// expected-error @below {{expected ']' in fused location}}
"my.op"() {a = loc(fused["a" "b"])} : () -> ()

// -----

// expected-error @below {{expected ')' after child location of NameLoc}}
"my.op"() {a = loc("a"("b" 1))} : () -> ()

// -----

// expected-error @below {{unexpected character}}
"my.op"() {a = `} : () -> ()

// -----

#a = 1
// expected-error @below {{redefinition of attribute alias id 'a'}}
#a = 2

// -----

// expected-error @below {{operation location alias was never defined}}
"my.op"() : () -> () loc(#never)

// -----

// expected-error @below {{expected location, but found '1 : i64'}}
"my.op"() : () -> () loc(#number)
#number = 1

// -----

// expected-error @below {{expected 'true' or 'false' values for i1 type}}
"my.op"() {a = array<i1: 1>} : () -> ()

// -----

// expected-error @+2 {{expected valid keyword or string}}
// expected-error @below {{failed to parse Arith_FastMathAttr parameter}}
"my.op"() {a = #arith.fastmath<>} : () -> ()
