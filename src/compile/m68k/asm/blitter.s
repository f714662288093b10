
; ---- The blitter's routine, for supervisor mode

@blitter	equ	$ffff8a00
@source_steps	equ	$20	; to the next word, and to the next row
@source	equ	$24
@end_masks	equ	$28	; the first word's, the middle's, the last's
@target_steps	equ	$2e
@target	equ	$32
@x_count	equ	$36
@y_count	equ	$38
@operation	equ	$3a
@control	equ	$3c	; and the skew in its low byte

@source_and	equ	$0201
@source_or	equ	$0207
@read_ahead	equ	$80	; FXSR
	ifne	@scrolls
@go	equ	$8000	; share the bus, for the interrupts' sake
	else
@go	equ	$c000	; keep the bus
	endc

; The skew may spill into one more word a row. Whatever that word reads
; beyond the sprite is hidden by the end masks.
@draw_slice:
	move.l	a4,-(sp)
	lea	(@blitter).w,a4
	mulu	@entry_row(a0),d4
	movea.l	(a0),a6
	adda.l	d4,a6
	move.w	d3,@x_count(a4)

	moveq	#-1,d4	; the last word's mask
	move.w	d6,d7
	add.w	@entry_width(a0),d7
	cmpi.w	#16*@line_groups,d7
	bge.s	@blit_steps	; cut off at the right
	neg.w	d7
	andi.w	#15,d7
	lsl.w	d7,d4
@blit_steps:
	move.w	d4,@end_masks+4(a4)
	subq.w	#1,d3
	beq.s	@blit_target	; a lone word has both ends
	moveq	#-1,d4
@blit_target:
	move.w	#-1,@end_masks+2(a4)
	move.w	d3,d7
	lsl.w	#3,d7
	neg.w	d7
	addi.w	#@line,d7
	move.w	#8,@target_steps(a4)
	move.w	d7,@target_steps+2(a4)

	andi.w	#15,d6	; the skew
	moveq	#-1,d7
	subq.w	#1,d5
	bmi.s	@blit_whole
	mulu	#10,d5	; cut off at the left: start a word early
	adda.w	d5,a6
	addq.w	#1,d3
	ori.w	#@read_ahead,d6
	bra.s	@blit_source
@blit_whole:
	lsr.w	d6,d7
@blit_source:
	and.w	d4,d7
	move.w	d7,@end_masks(a4)
	mulu	#10,d3
	neg.w	d3
	add.w	@entry_row(a0),d3
	move.w	#10,@source_steps(a4)
	move.w	d3,@source_steps+2(a4)
	ori.w	#@go,d6

	move.w	#@source_and,@operation(a4)
	moveq	#0,d5	; the one mask, into each plane
	bsr.s	@blit_planes
	subq.l	#8,a5
	move.w	#@source_or,@operation(a4)
	moveq	#2,d5	; then the planes that follow it
	bsr.s	@blit_planes
	movea.l	(sp)+,a4
	rts

@blit_planes:
	moveq	#3,d7
@blit_plane:
	adda.w	d5,a6
	move.l	a6,@source(a4)
	move.l	a5,@target(a4)
	move.w	d2,@y_count(a4)
@blit_on:
	move.w	d6,@control(a4)	; starts it, or gives it the bus again
	tst.w	@y_count(a4)
	bne.s	@blit_on
	addq.l	#2,a5
	dbra	d7,@blit_plane
	rts
