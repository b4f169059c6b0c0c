c_tests += %D%/test_balance
