noinst_LIBRARIES += %D%/libapp.a
%C%_libapp_a_SOURCES =
include %D%/hosted/local.mk
