noinst_LIBRARIES += %D%/libpresent.a
%C%_libpresent_a_SOURCES = \
	%D%/ink.h \
	%D%/look.c %D%/look.h \
	%D%/presenter.c %D%/presenter.h \
	%D%/scene.h \
	%D%/sketch.c %D%/sketch.h \
	%D%/words.c %D%/words.h
include %D%/crypt/local.mk
include %D%/tower/local.mk
