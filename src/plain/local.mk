noinst_LIBRARIES += %D%/libplain.a
%C%_libplain_a_SOURCES =
