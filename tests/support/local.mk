check_LIBRARIES += %D%/libsupport.a
%C%_libsupport_a_SOURCES = \
	%D%/crypt_scene.c %D%/crypt_scene.h \
	%D%/folder.c %D%/folder.h \
	%D%/looks.c %D%/looks.h \
	%D%/plain_search.c %D%/plain_search.h \
	%D%/process.c %D%/process.h \
	%D%/scores.c %D%/scores.h \
	%D%/test.c %D%/test.h
include %D%/terminal/local.mk
