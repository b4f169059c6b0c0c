c_tests += %D%/test_sitting
