c_tests += %D%/test_commands %D%/test_audit
