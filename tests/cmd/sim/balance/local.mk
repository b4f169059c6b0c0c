c_tests += %D%/test_balance %D%/test_estimate
