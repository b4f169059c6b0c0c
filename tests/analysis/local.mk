c_tests += %D%/test_review %D%/test_review_exact
c_tests += %D%/test_lessons
c_tests += %D%/test_puzzles
