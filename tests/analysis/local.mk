c_tests += %D%/test_review_exact
