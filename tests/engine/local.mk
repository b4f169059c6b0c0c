c_tests += %D%/crypt/test_deal %D%/crypt/test_search %D%/crypt/test_turn
c_tests += %D%/crypt/test_bands %D%/crypt/test_kinds
c_tests += %D%/test_shared
c_tests += %D%/test_library
%C%_test_library_SOURCES = %D%/test_library.c
%C%_test_library_LDADD = src/engine/libshufflecrypt.la $(LDADD)
