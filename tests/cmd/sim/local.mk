c_tests += %D%/test_commands %D%/test_audit %D%/test_estimate %D%/test_keys %D%/test_limits \
	%D%/test_tower_json
