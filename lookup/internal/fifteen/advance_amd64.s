#include "go_asm.h"
#include "textflag.h"

// The twins of view.move and view.sift in advance.go, whose names the comments use. They check no
// bounds: an index comes from the board and the rows, and never from a table's entries.

// A prefetch.Entry is 8 bytes, as a try is. A state is three words, as a slice is.
#define entry_Bit 0
#define entry_Table 4
#define state_values (state_places+4*const_valuesAt)

// func moveBMI(v *view, tries []try, before, after *state, probes *prefetch.Entry)
TEXT ·moveBMI(SB), NOSPLIT, $16-56
	MOVQ    v+0(FP), DI
	MOVQ    tries_base+8(FP), SI
	MOVQ    tries_len+16(FP), AX
	LEAQ    (SI)(AX*8), AX
	MOVQ    AX, end-8(SP)
	LEAQ    (8*const_lag)(SI), AX
	MOVQ    AX, lagged-16(SP)
	MOVQ    before+32(FP), R8
	MOVQ    after+40(FP), R9           // to
	MOVQ    probes+48(FP), R10
	SUBQ    SI, R10                    // from a try to its probe
	MOVQ    view_index(DI), R11
	MOVBLZX view_stateShift(DI), R12
	ORL     $(const_placeBits<<8), R12 // the bits of a try that place its state

next:
	CMPQ       SI, lagged-16(SP)
	JB         move
	MOVL       (entry_Table-8*const_lag)(R10)(SI*1), AX
	MOVL       (entry_Bit-8*const_lag)(R10)(SI*1), CX
	LEAQ       (AX)(AX*2), AX
	MOVQ       view_entries(DI)(AX*8), AX
	SHRL       $3, CX
	PREFETCHT0 (AX)(CX*1)

move:
	MOVQ   (SI), AX
	BEXTRQ R12, AX, BX
	LEAQ   (BX)(BX*2), BX
	LEAQ   (R8)(BX*8), BX           // from
	ANDL   $127, AX                 // Arc.Exit
	IMUL3L $step__size, AX, AX
	LEAQ   view_steps(DI)(AX*1), AX // step

	// Move the tile.
	MOVQ  state_tiles(BX), DX
	MOVOU state_places(BX), X0
	MOVOU X0, state_places(R9)
	MOVL  step_toShift(AX), R13 // and above it between and rowShift
	SHRXQ R13, DX, CX
	ANDL  $15, CX               // tile
	MOVQ  step_cells(AX), R14
	IMULQ CX, R14
	XORQ  DX, R14
	MOVQ  R14, state_tiles(R9)
	SHRL  $8, R13
	SHRXQ R13, DX, DX
	ANDL  step_passed(AX), DX   // passed

	// Change its pattern's place. The order is the low half.
	MOVBLZX index_patternOf(R11)(CX*1), R15 // p
	SHLL    $5, CX
	ADDQ    step_passing(AX), CX            // gain
	MOVL    state_places(BX)(R15*4), BX
	XORL    step_covered(AX), BX            // place
	MOVL    BX, AX
	MOVL    DX, R14
	ANDL    $15, R14
	ADDW    (CX)(R14*2), BX
	MOVBLZX DX, R14
	SHRL    $4, R14
	ADDW    (CX)(R14*2), BX
	SHRL    $8, DX
	ADDW    (CX)(DX*2), BX
	MOVL    BX, state_places(R9)(R15*4)

	// index.rowSet
	SHRL    $16, AX // the cells covered
	MOVBLZX AX, CX
	SHRL    $8, AX
	MOVL    R15, DX
	SHLL    $8, DX
	ADDL    DX, AX
	MOVWLZX index_highRank(R11)(AX*2), AX
	ADDW    index_lowRank(R11)(CX*2), AX

	// rowSet.at
	SHRL    $8, R13
	SHRXQ   R13, index_rowSets(R11)(AX*8), CX
	ANDL    $7, CX
	MOVWLZX (index_rowSets+6)(R11)(AX*8), AX
	ADDL    CX, AX // row

	IMULL   view_rowBits(DI)(R15*4), AX
	MOVWLZX BX, BX
	ADDL    BX, AX
	MOVL    AX, entry_Bit(R10)(SI*1)
	MOVL    R15, entry_Table(R10)(SI*1)

	ADDQ $state__size, R9
	ADDQ $8, SI
	CMPQ SI, end-8(SP)
	JB   next
	RET

// func siftBMI(v *view, tries []try, after *state, probes *prefetch.Entry) int
TEXT ·siftBMI(SB), NOSPLIT, $0-56
	MOVQ    v+0(FP), DI
	MOVQ    tries_base+8(FP), SI
	MOVQ    tries_len+16(FP), R8
	MOVQ    after+32(FP), R9
	MOVQ    probes+40(FP), R10
	MOVBLZX view_stateShift(DI), CX
	MOVL    $1, R11
	SHLQ    CX, R11  // one
	MOVL    $const_placeMask, R12
	SHLQ    CX, R12  // placeMask * one
	XORL    CX, CX   // i
	XORL    R13, R13 // i * one
	XORL    R14, R14 // kept

next:
	// Load the entry, from four bytes: a table is in whole words.
	MOVL  entry_Bit(R10)(CX*8), AX
	MOVL  entry_Table(R10)(CX*8), BX
	LEAQ  (BX)(BX*2), DX
	MOVQ  view_entries(DI)(DX*8), DX
	MOVL  AX, R15
	SHRL  $5, R15
	SHRXL AX, (DX)(R15*4), AX

	// Change the values.
	MOVBLZX state_values(R9)(BX*1), DX
	SHRL    $1, DX
	XORL    DX, AX
	ANDL    $1, AX // fell
	LEAL    (AX)(BX*2), AX
	MOVL    state_values(R9), DX
	ADDL    view_valueChanges(DI)(AX*4), DX
	MOVL    DX, state_values(R9)

	// Keep the try, unless the top bit of the values says that the bound is broken.
	ANDNQ (SI)(CX*8), R12, AX
	ORQ   R13, AX
	MOVQ  AX, (SI)(R14*8)
	CMPL  DX, $0x80000000
	ADCQ  $0, R14

	ADDQ R11, R13
	ADDQ $state__size, R9
	INCQ CX
	CMPQ CX, R8
	JB   next
	MOVQ R14, ret+48(FP)
	RET
