noinst_LIBRARIES += %D%/libwords.a
%C%_libwords_a_SOURCES = \
	%D%/crypt_words.c %D%/crypt_words.h \
	%D%/news.h \
	%D%/sketch.c %D%/sketch.h \
	%D%/words.c %D%/words.h
include %D%/tower/local.mk
