c_tests += %D%/test_crypt_help %D%/test_travel
