
	section	bss
@front:
	ds.l	1	; the page that is shown
@back:
	ds.l	1
@next_split:
	ds.l	1
@owed:
	ds.w	1	; VBLs that have passed and are not yet played
@refused:
	ds.w	1
@pages:
	ds.b	2*@page_size
@screens:
	ds.b	2*@screen_size+256
	ifeq	@blits
@shifted:
	ds.b	@copies_size
	endc
	ds.b	2048
@stack:
	ds.l	1
