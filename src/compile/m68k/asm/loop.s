
; ---- The 68000's routine

; Each row of a sprite has 16 copies in a run, one for each shift. A group
; of a copy is the mask word twice and then the planes: three longs.
@entry_copies	equ	14	; in a bank entry: where they are
@entry_size	equ	18

@draw_slice:
	lsl.w	#4,d4
	andi.w	#15,d6
	add.w	d6,d4	; which copy of which row
	move.w	@entry_row(a0),d6
	mulu	d6,d4
	movea.l	@entry_copies(a0),a6
	adda.l	d4,a6
	mulu	#12,d5
	adda.w	d5,a6
	lsl.w	#4,d6	; what each side skips after a row
	move.w	#@line,d7
	lsl.w	#2,d3
	sub.w	d3,d6
	add.w	d3,d3
	sub.w	d3,d6
	sub.w	d3,d7
	move.l	a4,-(sp)
	add.w	d3,d3	; a group takes 16 bytes of code
	lea	@row_drawn(pc),a4
	suba.w	d3,a4
	subq.w	#1,d2
@draw_row:
	jmp	(a4)
	rept	@span
	move.l	(a6)+,d4
	move.l	d4,d5
	and.l	(a5),d4
	or.l	(a6)+,d4
	move.l	d4,(a5)+
	and.l	(a5),d5
	or.l	(a6)+,d5
	move.l	d5,(a5)+
	endr
@row_drawn:
	adda.w	d6,a6
	adda.w	d7,a5
	dbra	d2,@draw_row
	movea.l	(sp)+,a4
	rts

; Call this once, before drawing. It makes the copies at a0, which is even
; and has @copies_size bytes. Changes d0-d7 and a0-a5.
@preshift:
	movea.l	#@bank,a1
	move.w	(a1)+,d7
@preshift_sprite:
	move.l	a0,@entry_copies(a1)
	movea.l	(a1),a2
	move.w	@entry_row(a1),d3
	move.w	@entry_width(a1),d5
	subq.w	#1,d5
	lsr.w	#4,d5	; its groups, less one
	move.w	@entry_height(a1),d6
@preshift_row:
	moveq	#-1,d4	; beside the sprite, the mask keeps all
	bsr.s	@preshift_plane
	bsr.s	@preshift_plane
	moveq	#0,d4	; and the planes are empty
	rept	4
	addq.l	#2,a2
	bsr.s	@preshift_plane
	endr
	lea	-8(a3),a2
	move.w	d3,d0
	lsl.w	#4,d0
	lea	-12(a0),a0
	adda.w	d0,a0
	subq.w	#1,d6
	bne.s	@preshift_row
	lea	@entry_size(a1),a1
	subq.w	#1,d7
	bne.s	@preshift_sprite
	rts

; One plane of the row at a2, between two words of d4, into all the copies.
@preshift_plane:
	movea.l	a2,a3
	movea.l	a0,a4
	addq.l	#2,a0
	move.w	d4,d0
	move.w	d5,d2
@preshift_group:
	swap	d0	; the word before, and this one
	move.w	(a3),d0
	lea	10(a3),a3
	bsr.s	@preshift_word
	dbra	d2,@preshift_group
	swap	d0
	move.w	d4,d0
@preshift_word:
	move.l	d0,d1
	movea.l	a4,a5
	lea	12(a4),a4
	rept	16
	move.w	d1,(a5)
	lsr.l	#1,d1
	adda.w	d3,a5
	endr
	rts
