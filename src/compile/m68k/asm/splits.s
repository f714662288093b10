
; ---- Scrolling each band in the STE's hardware

; A split is six bytes: three of the address of the band's first group, its
; fine scroll, the words that follow each line, and its rows less one.
; This plans those of the page a2.
@plan_splits:
	lea	@bands(pc),a0
	lea	@page_splits(a2),a1
@plan_split:
	move.w	(a0),d0
	mulu	#@line,d0
	add.l	(a2),d0
	moveq	#0,d1
	move.b	@band_scrolled(a0),d1	; its high byte counts groups
	lsl.w	#3,d1
	add.l	d1,d0
	move.w	@band_scrolled(a0),d1
	lsr.b	#4,d1
	lsl.l	#8,d0
	move.b	d1,d0
	move.l	d0,(a1)+
	moveq	#80,d0
	tst.b	d1
	beq.s	@plan_rows
	subq.w	#4,d0	; a fine scroll reads one more group
@plan_rows:
	move.b	d0,(a1)+
	move.w	@band_bottom(a0),d0
	sub.w	(a0),d0
	subq.w	#1,d0
	move.b	d0,(a1)+
	addq.l	#@band_size,a0
	tst.w	(a0)
	bpl.s	@plan_split
	move.b	#255,-(a1)	; no split follows the last
	rts

@vbl:
	ifne	@blits
	bclr	#7,(@any_blitter).w	; it waits for @blit_on
	endc
	movem.l	d0/a0,-(sp)
	addq.w	#1,@owed
	movea.l	@front,a0
	addq.l	#@page_splits,a0
	bra.s	@split

; A split has to be made in the border, and an interrupt may be too late for
; that. So timer B interrupts a line early, and we watch that line end.
@timer:
	ifne	@blits
	bclr	#7,(@any_blitter).w
	endc
	movem.l	d0/a0,-(sp)
	movea.l	@next_split,a0
@split_ahead:
	move.b	(@timer_count).w,d0
@split_wait:
	cmp.b	(@timer_count).w,d0
	beq.s	@split_wait
@split:
	move.b	(a0)+,(@video_counter).w
	move.b	(a0)+,(@video_counter+2).w
	move.b	(a0)+,(@video_counter+4).w
	move.b	(a0)+,(@ste_scroll).w
	move.b	(a0)+,(@ste_line_skip).w
	clr.b	(@timer_control).w
	move.b	(a0),(@timer_count).w
	move.b	#8,(@timer_control).w	; count lines
	move.b	#255,(@timer_count).w	; and after those, go on counting
	tst.b	(a0)+
	beq.s	@split_ahead	; a band of one row
	move.l	a0,@next_split
	movem.l	(sp)+,d0/a0
	rte
