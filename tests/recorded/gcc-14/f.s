	.file	"f.c"
	.text
	.p2align 4
	.globl	f
	.type	f, @function
f:
.LFB0:
	.cfi_startproc
	testl	%edi, %edi	# 12	[c=4 l=2]  *cmpsi_ccno_1/0
	jle	.L4	# 13	[c=13 l=2]  *jcc
	xorl	%edx, %edx	# 51	[c=4 l=2]  *movdi_xor
	movl	$1, %eax	# 6	[c=4 l=5]  *movsi_internal/0
	.p2align 4
	.p2align 4
	.p2align 3
.L3:
	imull	%esi, %eax	# 15	[c=12 l=3]  *mulsi3_1/2
	addl	%edx, %eax	# 16	[c=4 l=2]  *addsi_1/0
	addl	$1, %edx	# 17	[c=4 l=3]  *addsi_1/0
	cmpl	%edx, %edi	# 19	[c=4 l=2]  *cmpsi_1/0
	jne	.L3	# 20	[c=13 l=2]  *jcc
	ret		# 41	[c=0 l=1]  simple_return_internal
	.p2align 4,,10
	.p2align 3
.L4:
	movl	$1, %eax	# 7	[c=4 l=5]  *movsi_internal/0
	ret		# 46	[c=0 l=1]  simple_return_internal
	.cfi_endproc
.LFE0:
	.size	f, .-f
	.ident	"GCC: (conda-forge gcc 14.4.0-7) 14.4.0"
	.section	.note.GNU-stack,"",@progbits
