noinst_LIBRARIES += %D%/libpresent.a
%C%_libpresent_a_SOURCES = \
	%D%/news.h \
	%D%/sketch.c %D%/sketch.h \
	%D%/words.c %D%/words.h
include %D%/crypt/local.mk
include %D%/tower/local.mk
