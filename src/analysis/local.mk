noinst_LIBRARIES += %D%/libanalysis.a
%C%_libanalysis_a_SOURCES = \
	%D%/goal.c %D%/goal.h \
	%D%/hold.c %D%/hold.h \
	%D%/mistake.c \
	%D%/notes.c %D%/notes.h \
	%D%/notes_tower.c \
	%D%/review.c %D%/review.h \
	%D%/review_modes.c \
	%D%/timeline.c %D%/timeline.h
