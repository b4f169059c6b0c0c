index_test_helpers = %D%/asking.c %D%/asking.h $(store_test_player)

c_tests += %D%/test_index %D%/test_recovery
%C%_test_index_SOURCES = %D%/test_index.c $(index_test_helpers)
%C%_test_recovery_SOURCES = %D%/test_recovery.c $(index_test_helpers)
