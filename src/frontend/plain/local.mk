noinst_LIBRARIES += %D%/libplain.a
%C%_libplain_a_SOURCES = \
	%D%/bearings.c %D%/bearings.h \
	%D%/errands.c %D%/errands.h \
	%D%/moves.c %D%/moves.h \
	%D%/obey.c %D%/obey.h \
	%D%/panels.c %D%/panels.h \
	%D%/phrase.c %D%/phrase.h \
	%D%/places.c %D%/places.h \
	%D%/plain.c %D%/plain.h \
	%D%/questions.c %D%/questions.h \
	%D%/talk.h \
	%D%/tell.c %D%/tell.h \
	%D%/voice.c %D%/voice.h
