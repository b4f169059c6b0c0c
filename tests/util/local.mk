c_tests += %D%/test_util
