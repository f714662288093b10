
; ---- Drawing, saving and restoring

; Copies what @draw would cover to a2, which has @save_size bytes.
; Otherwise as @draw.
@save:
	lea	@save_slice(pc),a3
	bsr.s	@slices
	clr.l	(a2)	; no more slices
	rts

; Draws the bank entry a0 on the screen a1, with its anchor at d0.w,d1.w.
; Any place will do. Keeps those four registers, and no others.
@draw:
	lea	@draw_slice(pc),a3

; Calls a3 for the sprite's part of each band, with
;   a5  its first group on the screen     d6  the sprite's left edge
;   d2  its rows                          d4  the rows cut off above
;   d3  its groups of 16 pixels           d5  the groups cut off at the left
@slices:
	lea	@bands(pc),a4
@slice:
	move.w	d1,d4
	sub.w	@entry_anchor_y(a0),d4	; the sprite's top
	move.w	d4,d2
	add.w	@entry_height(a0),d2
	cmp.w	@band_bottom(a4),d2
	ble.s	@slice_top
	move.w	@band_bottom(a4),d2
@slice_top:
	move.w	(a4),d7
	cmp.w	d4,d7
	bge.s	@slice_rows
	move.w	d4,d7	; the slice's top
@slice_rows:
	sub.w	d7,d2
	ble.s	@slice_done	; above or below this band
	neg.w	d4
	add.w	d7,d4
	mulu	#@line,d7
	movea.l	a1,a5
	adda.l	d7,a5

	move.w	@band_scrolled(a4),d6	; the band's offset keeps the sprite still
	lsr.w	#4,d6
	add.w	d0,d6
	sub.w	@entry_anchor_x(a0),d6
	moveq	#15,d3
	add.w	d6,d3
	add.w	@entry_width(a0),d3
	asr.w	#4,d3	; the group after its last
	cmpi.w	#@line_groups,d3
	ble.s	@slice_left
	moveq	#@line_groups,d3
@slice_left:
	moveq	#0,d5
	move.w	d6,d7
	asr.w	#4,d7	; its first group
	bpl.s	@slice_groups
	sub.w	d7,d5
	moveq	#0,d7
@slice_groups:
	sub.w	d7,d3
	ble.s	@slice_done	; off the left or the right
	lsl.w	#3,d7
	adda.w	d7,a5
	jsr	(a3)
@slice_done:
	addq.l	#@band_size,a4
	tst.w	(a4)
	bpl.s	@slice
	rts

; A saved slice is its address, its rows less one, its longs times two,
; and those longs. Each takes two bytes of the unrolled copy.
@save_slice:
	subq.w	#1,d2
	lsl.w	#2,d3
	move.l	a5,(a2)+
	move.w	d2,(a2)+
	move.w	d3,(a2)+
	lea	@row_saved(pc),a6
	suba.w	d3,a6
	move.w	#@line,d7
	sub.w	d3,d7
	sub.w	d3,d7
@save_row:
	jmp	(a6)
	rept	2*@span
	move.l	(a5)+,(a2)+
	endr
@row_saved:
	adda.w	d7,a5
	dbra	d2,@save_row
	rts

; Puts back what @save left at a2. If its first long is 0, there is nothing.
; Changes d2, d3, d7, a2, a5 and a6.
@restore:
	move.l	(a2)+,d2
	bne.s	@restore_slice
	rts
@restore_slice:
	movea.l	d2,a5
	move.w	(a2)+,d2
	move.w	(a2)+,d3
	lea	@row_restored(pc),a6
	suba.w	d3,a6
	move.w	#@line,d7
	sub.w	d3,d7
	sub.w	d3,d7
@restore_row:
	jmp	(a6)
	rept	2*@span
	move.l	(a2)+,(a5)+
	endr
@row_restored:
	adda.w	d7,a5
	dbra	d2,@restore_row
	bra.s	@restore
