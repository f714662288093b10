
; ---- Playing the table

; The figure. A game may set any of these.
@x:
	dc.w	@start_x
@y:
	dc.w	@start_y
@step:
	dc.w	0
@shown:
	dc.w	0	; VBLs since the step began

; Gives a0, d0 and d1 for @draw. Changes d2.
@pose:
	movem.w	@x(pc),d0-d2
	mulu	#6,d2
	movea.l	#@anim+4,a0
	adda.l	d2,a0
	movea.l	(a0),a0
	rts

; Call this once a VBL. A step's move is made as it begins, and the figure
; wraps round once it is out of sight. Changes d0-d4, a0 and a1.
@tick:
	lea	@x(pc),a1
	movem.w	(a1),d0-d3
	move.w	d2,d4
	mulu	#6,d4
	movea.l	#@anim+2,a0
	adda.l	d4,a0
	addq.w	#1,d3
	cmp.w	(a0),d3
	bcs.s	@tick_done
	addq.w	#1,d2
	cmpi.w	#@steps,d2
	bcs.s	@tick_move
	ifne	@loops
	moveq	#0,d2
	else
	rts	; the last step stays
	endc
@tick_move:
	moveq	#0,d3
	move.w	d2,d4
	lsl.w	#2,d4
	movea.l	#@moves,a0
	adda.w	d4,a0
	add.w	(a0)+,d0
	add.w	(a0),d1
	cmpi.w	#@range_left,d0
	bge.s	@tick_right
	addi.w	#@range_width,d0
@tick_right:
	cmpi.w	#@range_left+@range_width,d0
	blt.s	@tick_top
	subi.w	#@range_width,d0
@tick_top:
	cmpi.w	#@range_top,d1
	bge.s	@tick_bottom
	addi.w	#@range_height,d1
@tick_bottom:
	cmpi.w	#@range_top+@range_height,d1
	blt.s	@tick_done
	subi.w	#@range_height,d1
@tick_done:
	movem.w	d0-d3,(a1)
	rts
