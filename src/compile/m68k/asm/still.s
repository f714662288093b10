
@vbl:
	addq.w	#1,@owed
	rte
