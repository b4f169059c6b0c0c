c_tests += %D%/test_key %D%/test_parser
