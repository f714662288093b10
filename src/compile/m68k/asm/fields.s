
; The fields of a bank entry, after the address of its data.
@width	equ	4
@height	equ	6
@anchor_x	equ	8
@anchor_y	equ	10
@row	equ	12	; bytes from one row to the next

; The fields of a band, after its top row.
@bottom	equ	2
@speed	equ	4
@scrolled	equ	6
@band_size	equ	8
