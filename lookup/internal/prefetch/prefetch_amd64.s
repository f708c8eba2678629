#include "textflag.h"

// func Start(tables *Tables, entries []Entry)
TEXT ·Start(SB), NOSPLIT, $0-32
	MOVQ tables+0(FP), DI
	MOVQ entries_base+8(FP), SI
	MOVQ entries_len+16(FP), CX
	TESTQ CX, CX
	JZ   done

next:
	MOVL 4(SI), AX       // Table
	ANDL $15, AX
	LEAQ (AX)(AX*2), AX  // a slice is three words
	MOVQ (DI)(AX*8), AX
	MOVL (SI), DX        // Bit
	SHRL $3, DX
	PREFETCHT0 (AX)(DX*1)
	ADDQ $8, SI
	DECQ CX
	JNZ  next

done:
	RET
