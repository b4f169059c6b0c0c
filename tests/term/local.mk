c_tests += %D%/test_inquiry %D%/test_pace %D%/test_parser
