c_tests += %D%/test_key %D%/test_pace %D%/test_parser
