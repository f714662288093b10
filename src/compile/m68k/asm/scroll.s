
; Call this once a VBL too: it turns the bands. Changes d0 and a0.
@scroll:
	lea	@bands(pc),a0
@scroll_band:
	move.w	@band_scrolled(a0),d0
	add.w	@band_speed(a0),d0
	bpl.s	@scroll_left
	addi.w	#320*16,d0
@scroll_left:
	cmpi.w	#320*16,d0
	blt.s	@scroll_done
	subi.w	#320*16,d0
@scroll_done:
	move.w	d0,@band_scrolled(a0)
	addq.l	#@band_size,a0
	tst.w	(a0)
	bpl.s	@scroll_band
	rts
