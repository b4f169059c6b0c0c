noinst_LIBRARIES += %D%/libbots.a
%C%_libbots_a_SOURCES =
