//! Every function of three inputs that is 0 when they all are, in the fewest two-input gates.
//!
//! The formulas come from an exhaustive search, and have 2.3 gates on average, counting AND NOT as
//! one. For AVX-512 the compiler fuses each into one instruction.

use crate::isa::Isa;

/// Applies a formula to two sets of inputs `[a, b, c]`. Its truth table, whose entry is
/// `4a + 2b + c`, is twice its number.
#[inline(always)]
pub(super) fn apply<I: Isa>(isa: I, number: u8, inputs: [[I::V; 3]; 2]) -> [I::V; 2] {
    macro_rules! choose {
        ($a:ident $b:ident $c:ident: $($number:literal => $formula:expr;)+) => {
            match number % 128 {
                $(#[allow(unused_variables)]
                $number => [
                    { let [$a, $b, $c] = inputs[0]; $formula },
                    { let [$a, $b, $c] = inputs[1]; $formula },
                ],)+
                // A constant would be set up before every jump, and not only for this one.
_ => [core::hint::black_box(isa.splat(0)); 2],
            }
        };
    }
    choose! { a b c:
        1 => c & !(a | b); 2 => b & !(a | c); 3 => (b ^ c) & !a; 4 => b & (c & !a); 5 => c & !a;
        6 => b & !a; 7 => (b | c) & !a; 8 => a & !(b | c); 9 => (a ^ c) & !b; 10 => (a ^ b) & !c;
        11 => a ^ ((a & b) | (b ^ c)); 12 => (a ^ b) & (a ^ c); 13 => a ^ (c | (a & b));
        14 => a ^ (b | (a & c)); 15 => a ^ (b | c); 16 => a & (c & !b); 17 => c & !b;
        18 => (a ^ b) & (b ^ c); 19 => b ^ (c | (a & b)); 20 => c & (a ^ b); 21 => c & !(a & b);
        22 => b ^ (a & (b | c)); 23 => a ^ (b | (a ^ c)); 24 => a & !b; 25 => (a | c) & !b;
        26 => b ^ (a | (b & c)); 27 => b ^ (a | c); 28 => a ^ (b & (a | c));
        29 => b ^ (a | (b ^ c)); 30 => a ^ b; 31 => a ^ (b | (c & !a)); 32 => a & (b & !c);
        33 => (a ^ c) & (b ^ c); 34 => b & !c; 35 => c ^ (b | (a & c)); 36 => b & (a ^ c);
        37 => c ^ (a & (b | c)); 38 => b & !(a & c); 39 => a ^ (c | (a ^ b)); 40 => a & !c;
        41 => c ^ (a | (b & c)); 42 => (a | b) & !c; 43 => c ^ (a | b); 44 => a ^ (c & (a | b));
        45 => a ^ c; 46 => c ^ (a | (b ^ c)); 47 => a ^ (c | (b & !a)); 48 => a & (b ^ c);
        49 => c ^ (b & (a | c)); 50 => b ^ (c & (a | b)); 51 => b ^ c;
        52 => (a & b) ^ (c & (a | b)); 53 => c ^ (a & b); 54 => b ^ (a & c);
        55 => (b & !a) | (b ^ c); 56 => a & !(b & c); 57 => b ^ (c | (a ^ b));
        58 => c ^ (b | (a ^ c)); 59 => b ^ (c | (a & !b)); 60 => a ^ (b & c);
        61 => (a & !b) | (a ^ c); 62 => (a ^ b) | (a & !c); 63 => (a ^ b) | (a ^ c);
        64 => a & (b & c); 65 => c & !(a ^ b); 66 => b & !(a ^ c); 67 => b ^ (c ^ (a & (b | c)));
        68 => b & c; 69 => c & !(a & !b); 70 => b & !(a & !c); 71 => a ^ ((a ^ b) | (a ^ c));
        72 => a & !(b ^ c); 73 => a ^ (c ^ (b & (a | c))); 74 => a ^ (b ^ (c & (a | b)));
        75 => a ^ (b ^ c); 76 => b ^ ((a | b) & !c); 77 => c ^ (a & !b); 78 => b ^ (a & !c);
        79 => b ^ (c ^ (a | (b & c))); 80 => a & c; 81 => c & !(b & !a); 82 => a ^ ((a | b) & !c);
        83 => c ^ (b & !a); 84 => c & (a | b); 85 => c; 86 => b ^ (a & (b ^ c));
        87 => c | (b & !a); 88 => a & !(b & !c); 89 => a ^ ((a ^ c) & (b ^ c)); 90 => a ^ (b & !c);
        91 => a ^ (c ^ (b | (a & c))); 92 => a ^ (b & (a ^ c)); 93 => c | (a & !b);
        94 => (a ^ b) | (a & c); 95 => c | (a ^ b); 96 => a & b; 97 => a ^ ((a | c) & !b);
        98 => b & !(c & !a); 99 => b ^ (c & !a); 100 => b & (a | c); 101 => c ^ (a & (b ^ c));
        102 => b; 103 => b | (c & !a); 104 => a & !(c & !b); 105 => a ^ (c & !b);
        106 => a ^ ((a ^ b) & (b ^ c)); 107 => a ^ (b ^ (c | (a & b))); 108 => a ^ (c & (a ^ b));
        109 => (a & b) | (a ^ c); 110 => b | (a & !c); 111 => b | (a ^ c); 112 => a & (b | c);
        113 => c ^ (b & (a ^ c)); 114 => b ^ (c & (a ^ b)); 115 => (a & b) | (b ^ c);
        116 => a ^ ((a ^ b) & (a ^ c)); 117 => c | (a & b); 118 => b | (a & c); 119 => b | c;
        120 => a; 121 => a | (c & !b); 122 => a | (b & !c); 123 => a | (b ^ c); 124 => a | (b & c);
        125 => a | c; 126 => a | b; 127 => a | (b | c);
    }
}
