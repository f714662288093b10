
; ---- The program

@bus_error	equ	$8
@vbl_vector	equ	$70
@timer_vector	equ	$120
@video_base	equ	$ffff8200	; its odd bytes are the high and the middle
@video_counter	equ	$ffff8205	; likewise, and then the low
@sync_mode	equ	$ffff820a
@colours	equ	$ffff8240
@resolution	equ	$ffff8260
@mfp_enable_a	equ	$fffffa07
@mfp_mask_a	equ	$fffffa13
@mfp_mask_b	equ	$fffffa15
@mfp_vectors	equ	$fffffa17
@timer_control	equ	$fffffa1b	; of timer B
@timer_count	equ	$fffffa21
@key_status	equ	$fffffc00
@key_data	equ	$fffffc02
@ste_sound	equ	$ffff8900
@ste_line_skip	equ	$ffff820f
@ste_scroll	equ	$ffff8265
@any_blitter	equ	$ffff8a3c

; One page is shown while the other is drawn. A page is the address of its
; screen, a split for each band, and what the figure hides.
@page_splits	equ	4
@page_saved	equ	@page_splits+6*@band_count
@page_size	equ	@page_saved+@save_size
@screen_size	equ	200*@line	; a multiple of 256

@main:
	movea.l	#@stack,sp
	clr.l	-(sp)
	move.w	#$20,-(sp)	; Super
	trap	#1
	move.l	d0,2(sp)	; it is called again with the old stack
	bsr.w	@run
	move.w	d0,@refused
	move.w	#$20,(sp)
	trap	#1
	tst.w	@refused
	beq.s	@exit
	pea	@needs(pc)
	move.w	#9,-(sp)	; Cconws
	trap	#1
@pause:
	move.w	#8,(sp)	; Cnecin
	trap	#1
@exit:
	clr.w	-(sp)	; Pterm0
	trap	#1

; Plays until a key is pressed, and gives 0. On the wrong machine it gives more.
@run:
	moveq	#1,d0
	move.l	(@bus_error).w,d1
	movea.l	sp,a0
	move.l	#@probed,(@bus_error).w
	ifne	@scrolls
	tst.w	(@ste_sound).w
	endc
	ifne	@blits
	tst.b	(@any_blitter).w
	endc
	moveq	#2,d0	; set for the monochrome monitor
	and.b	(@resolution).w,d0
@probed:
	movea.l	a0,sp
	move.l	d1,(@bus_error).w
	tst.w	d0
	beq.s	@borrow
	rts

@borrow:
	moveq	#$12,d0	; the mouse would pass for keys
	bsr.w	@tell_keyboard
	bsr.w	@prepare
	ifne	@scrolls
	movea.l	@front,a2	; the first VBL may come at once
	bsr.w	@plan_splits
	endc
	move.w	sr,-(sp)
	move.w	#$2700,sr
	move.l	(@vbl_vector).w,-(sp)
	move.l	(@timer_vector).w,-(sp)
	move.b	(@mfp_enable_a).w,-(sp)
	move.b	(@mfp_mask_a).w,-(sp)
	move.b	(@mfp_mask_b).w,-(sp)
	move.b	(@mfp_vectors).w,-(sp)
	move.b	(@sync_mode).w,-(sp)
	move.b	(@resolution).w,-(sp)
	movem.l	(@colours).w,d0-d7
	movem.l	d0-d7,-(sp)
	move.b	(@video_base+1).w,-(sp)
	move.b	(@video_base+3).w,-(sp)

	clr.b	(@mfp_mask_a).w
	clr.b	(@mfp_mask_b).w
	move.l	#@vbl,(@vbl_vector).w
	ifne	@scrolls
	clr.b	(@timer_control).w
	move.l	#@timer,(@timer_vector).w
	move.b	#$40,(@mfp_vectors).w	; interrupts end by themselves
	bset	#0,(@mfp_enable_a).w
	bset	#0,(@mfp_mask_a).w
	endc
	move.w	#$2300,sr
	bsr.w	@flip
	move.b	#2,(@sync_mode).w	; 50 Hz
	clr.b	(@resolution).w
	movea.l	#@palette,a0
	movem.l	(a0),d0-d7
	movem.l	d0-d7,(@colours).w
	clr.w	@owed
	bsr.w	@play

	move.b	(sp),(@video_base+3).w
	move.b	2(sp),(@video_base+1).w
	bsr.w	@wait_vbl
	move.w	#$2700,sr
	ifne	@scrolls
	clr.b	(@timer_control).w
	clr.b	(@ste_scroll).w
	clr.b	(@ste_line_skip).w
	move.b	2(sp),(@video_counter).w
	move.b	(sp),(@video_counter+2).w
	clr.b	(@video_counter+4).w
	endc
	addq.l	#4,sp
	movem.l	(sp)+,d0-d7
	movem.l	d0-d7,(@colours).w
	move.b	(sp)+,(@resolution).w
	move.b	(sp)+,(@sync_mode).w
	move.b	(sp)+,(@mfp_vectors).w
	move.b	(sp)+,(@mfp_mask_b).w
	move.b	(sp)+,(@mfp_mask_a).w
	move.b	(sp)+,(@mfp_enable_a).w
	move.l	(sp)+,(@timer_vector).w
	move.l	(sp)+,(@vbl_vector).w
	move.w	(sp)+,sr
	moveq	#$08,d0	; the mouse again
	bsr.s	@tell_keyboard
	moveq	#0,d0
	rts

@tell_keyboard:
	btst	#1,(@key_status).w
	beq.s	@tell_keyboard
	move.b	d0,(@key_data).w
	rts

@prepare:
	ifeq	@blits
	movea.l	#@shifted,a0
	bsr.w	@preshift
	endc
	move.l	#@screens+255,d0
	clr.b	d0	; an ST's screen starts on a multiple of 256
	movea.l	d0,a1
	move.l	#@pages,@front
	move.l	#@pages+@page_size,@back
	movea.l	@front,a2
	bsr.s	@prepare_page
	movea.l	@back,a2

; Gives the page a2 the screen at a1, with the backdrop on it. A screen that
; scrolls has each row twice, so that any 320 pixels are in one piece.
@prepare_page:
	move.l	a1,(a2)
	clr.l	@page_saved(a2)
	movea.l	#@backdrop,a0
	move.w	#200-1,d1
@prepare_row:
	moveq	#40-1,d0
@prepare_long:
	ifne	@scrolls
	move.l	(a0),160(a1)
	endc
	move.l	(a0)+,(a1)+
	dbra	d0,@prepare_long
	ifne	@scrolls
	lea	160(a1),a1
	endc
	dbra	d1,@prepare_row
	rts

; If drawing takes longer than a VBL, pictures are left out and time is kept.
@play:
	movea.l	@back,a2
	lea	@page_saved(a2),a2
	bsr.w	@restore
	movea.l	@back,a2
	movea.l	(a2),a1
	lea	@page_saved(a2),a2
	bsr.w	@pose
	bsr.w	@save
	bsr.w	@draw
	bsr.s	@flip
@catch_up:
	bsr.w	@tick
	ifne	@scrolls
	bsr.w	@scroll
	endc
	subq.w	#1,@owed
	bne.s	@catch_up
	btst	#0,(@key_status).w
	beq.s	@play
	tst.b	(@key_data).w
	ble.s	@play	; only a key that was let go
	rts

; Swaps the pages, and waits until the new front is being shown.
@flip:
	movea.l	@back,a2
	ifne	@scrolls
	bsr.w	@plan_splits
	endc
	move.l	@front,@back
	move.l	a2,@front
	move.l	(a2),d0
	lsr.w	#8,d0
	move.l	d0,(@video_base).w
@flip_wait:
	bsr.s	@wait_vbl
	ifeq	@scrolls
	cmp.b	(@video_counter+2).w,d0
	bne.s	@flip_wait	; the base is read a little before the VBL
	endc
	rts

@wait_vbl:
	move.w	@owed,d1
@waiting:
	cmp.w	@owed,d1
	beq.s	@waiting
	rts
