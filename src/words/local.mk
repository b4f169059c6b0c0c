noinst_LIBRARIES += %D%/libwords.a
%C%_libwords_a_SOURCES =
include %D%/tower/local.mk
