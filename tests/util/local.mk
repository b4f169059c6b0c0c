c_tests += %D%/test_invocation %D%/test_key %D%/test_util
