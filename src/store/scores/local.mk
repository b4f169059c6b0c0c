src_store_libstore_a_SOURCES += \
	%D%/board.c \
	%D%/score.c %D%/score.h \
	%D%/scores.c %D%/scores.h \
	%D%/scoring_crypt.c \
	%D%/scoring_tower.c
