
; The fields of a bank entry, after the address of its data.
@entry_width	equ	4
@entry_height	equ	6
@entry_anchor_x	equ	8
@entry_anchor_y	equ	10
@entry_row	equ	12	; bytes from one row to the next

; The fields of a band, after its top row.
@band_bottom	equ	2
@band_speed	equ	4
@band_scrolled	equ	6
@band_size	equ	8
