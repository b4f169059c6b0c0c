c_tests += %D%/test_crypt_turn %D%/test_crypt_deal %D%/test_crypt_search %D%/test_shared
c_tests += %D%/test_library
%C%_test_library_SOURCES = %D%/test_library.c
%C%_test_library_LDADD = src/engine/libshufflecrypt.la $(LDADD)
