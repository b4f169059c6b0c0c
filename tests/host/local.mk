check_LIBRARIES += %D%/librig.a
%C%_librig_a_SOURCES = \
	%D%/rig/isolation.c %D%/rig/isolation.h \
	%D%/rig/refusals.c %D%/rig/refusals.h \
	%D%/rig/script.c %D%/rig/script.h \
	%D%/rig/server.c %D%/rig/server.h

c_tests += %D%/test_files %D%/test_request %D%/test_servers
%C%_test_files_LDADD = %D%/librig.a $(LDADD)
%C%_test_request_LDADD = src/host/libhost.a $(LDADD)
%C%_test_servers_LDADD = %D%/librig.a $(LDADD)
