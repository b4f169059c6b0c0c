c_tests += %D%/test_crypt_help %D%/test_tower_help %D%/test_travel
