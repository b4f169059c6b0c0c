c_tests += %D%/test_pace %D%/test_parser %D%/test_probe
