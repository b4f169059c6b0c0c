c_tests += %D%/test_words
