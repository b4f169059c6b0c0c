c_tests += %D%/test_call %D%/test_util
