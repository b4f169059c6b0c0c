noinst_LIBRARIES += %D%/libanalysis.a
%C%_libanalysis_a_SOURCES = \
	%D%/goal.c %D%/goal.h \
	%D%/notes.c %D%/notes.h \
	%D%/notes_tower.c \
	%D%/timeline.c %D%/timeline.h
